import { WatchScene, watchableOf } from '../app/scenes/watch.ts'
import { describeGhostFailure } from '../core/result.ts'
import { verifyReplay } from '../formats/replay/replay-verdict.ts'
import { readReplay } from '../host/replay-files.ts'
import { say, sayJson, warn } from './output.ts'
import { type DisplayFlags, runInTerminal } from './terminal.ts'
import { describeSetup, verdictLines } from './verdict.ts'

interface ReplayFlags extends DisplayFlags {
  readonly verify?: boolean
  readonly json?: boolean
}

export async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const recorded = readReplay(file)
  if (!flags.verify && !flags.json) {
    return runInTerminal(flags, {
      without: '--verify checks a replay without one',
      scenes: (app) => [new WatchScene(app, [watchableOf(recorded)])],
      quitsAtMenu: true,
    })
  }
  const verdict = verifyReplay(recorded)
  const [outcome, ...details] = verdictLines(recorded.setup, verdict)
  const { ghostFailure } = recorded.result
  if (ghostFailure) details.push(`The file says that the ${describeGhostFailure(recorded.result)}`)
  if (flags.json) sayJson({ ...verdict, ghostFailure, played: describeSetup(recorded.setup) })
  else if (verdict.ok) [`${file}: verified. ${outcome}`, ...details].forEach(say)
  else warn(`${file}: ${verdict.difference}`)
  process.exitCode = verdict.ok ? 0 : 1
}
