import { verifyReplay } from '../../formats/replay-verdict.ts'
import { readReplay } from '../../host/replay-files.ts'
import { describeResult } from '../result.ts'
import type { Report } from './report.ts'

export function checkReplay(file: string): Report {
  const replay = readReplay(file)
  const { ok, result, difference } = verifyReplay(replay)
  return {
    file,
    ok,
    error: difference && `${file}: ${difference}`,
    notices: [],
    result,
    lines: [describeResult(replay.setup.game, result)],
  }
}
