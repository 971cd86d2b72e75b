import type { Level } from '../../core/level.ts'
import { FIRST_SEAT, inputAt } from '../../core/seats.ts'
import type { Setup } from '../../games/definition.ts'
import { createScreen } from '../../games/screen/game.ts'
import type { InputLog } from '../replay/input-log.ts'
import { type Happening, happeningsOf, makeResults } from './results.ts'
import { makePoint } from './scanner.ts'
import { makeStep } from './steps.ts'

export interface WrittenRecording {
  readonly level: Level
  readonly steps: string
  readonly results: string
}

/** The recordings of the levels that these inputs to a screen game win or lose. */
export function writeRecordings(setup: Setup, inputs: InputLog): WrittenRecording[] {
  const game = createScreen(setup)
  const fruitPoint = (): string => makePoint(game.maze.board.pointOf(game.fruit.tile))
  const recordings: WrittenRecording[] = []
  let steps: string[] = []
  let results: Happening[] = []
  for (let tick = 0; tick < inputs.length; tick++) {
    if (steps.length === 0 && game.phase === 'ready') steps.push(fruitPoint())
    const t = game.levelTick
    const { events, moves } = game.stepInDetail(inputAt(inputs.at(tick), FIRST_SEAT))
    const happenings = happeningsOf(events, t)
    if (moves) steps.push(makeStep(moves))
    results.push(...happenings)
    const last = happenings.at(-1)
    if (last?.kind === 'C' && !steps.at(-1)?.endsWith(')')) steps.push(fruitPoint())
    if (last === undefined || last.kind === 'C') continue
    recordings.push({ level: game.maze.level, steps: steps.join(''), results: makeResults(results) })
    steps = []
    results = []
  }
  return recordings
}
