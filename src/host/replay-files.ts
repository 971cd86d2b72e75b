import { LIMITS } from '../core/limits.ts'
import type { Replay } from '../formats/replay/replay.ts'
import { parseReplay } from '../formats/replay/replay-parser.ts'
import { readText } from './reading.ts'

export function readReplay(file: string): Replay {
  return parseReplay(readText(file, LIMITS.largeFileBytes), file)
}
