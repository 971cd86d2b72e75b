import { reelOf, WatchScene } from '../app/scenes/watch.ts'
import { verifyReplay } from '../formats/replay-verdict.ts'
import { readReplay } from '../host/replay-files.ts'
import { say, sayJson, warn } from './output.ts'
import { describeResult } from './result.ts'
import { type DisplayFlags, runInTerminal } from './terminal.ts'

interface ReplayFlags extends DisplayFlags {
  readonly verify?: boolean
  readonly json?: boolean
}

export async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const recorded = readReplay(file)
  if (!flags.verify && !flags.json) {
    return runInTerminal(flags, {
      without: '--verify checks a replay without one',
      scenes: (app) => [new WatchScene(app, [reelOf(recorded)])],
      quitsAtMenu: true,
    })
  }
  const verdict = verifyReplay(recorded)
  if (flags.json) sayJson(verdict)
  else if (verdict.ok) say(`${file}: verified. ${describeResult(recorded.setup.game, verdict.result)}`)
  else warn(`${file}: ${verdict.difference}`)
  process.exitCode = verdict.ok ? 0 : 1
}
