import { verifyReplay } from '../../formats/replay/replay-verdict.ts'
import { readReplay } from '../../host/replay-files.ts'
import { describeSetup, verdictLines } from '../verdict.ts'
import type { Report } from './report.ts'

export function checkReplay(file: string): Report & { readonly played: string } {
  const replay = readReplay(file)
  const verdict = verifyReplay(replay)
  const { difference, ...found } = verdict
  const error = difference && `${file}: ${difference}`
  return {
    file,
    ...found,
    error,
    notices: [],
    played: describeSetup(replay.setup),
    lines: verdictLines(replay.setup, verdict),
  }
}
