import { PELLET } from '../../core/dots.ts'
import { isContested, type Situation } from './situation.ts'
import * as WEIGHT from './weights.ts'

const MOST_TILES = 300

/** From 0 to 1, by the best place that can be reached from this next tile whatever the opponents do. */
export function safetyOf(situation: Situation, first: number): number {
  const { terrain, food, own, opponents } = situation
  const { board, flood, isHome, ways } = terrain
  if (isHome[first]) {
    const isPrey = own.frightenedTicks > 0 && opponents.some(({ steps }) => steps[first] <= 1)
    return isPrey ? WEIGHT.CORRIDOR : 1
  }
  let safety = 0.001
  flood.startAt(first)
  for (let head = 0; head < flood.length; head++) {
    const tile = flood.tiles[head]
    const time = flood.steps[head] + 1
    if (isHome[tile] || head > MOST_TILES) return 1
    if (food[tile] === PELLET) return 1
    if (isContested(situation, tile, time)) continue
    safety = Math.max(safety, ways[tile] > 2 ? WEIGHT.JUNCTION : ways[tile] > 1 ? WEIGHT.CORRIDOR : WEIGHT.DEAD_END)
    for (let direction = 0; direction < 4; direction++) {
      const next = board.step(tile, direction)
      if (!flood.has(next)) flood.add(next, time)
    }
  }
  return safety
}
