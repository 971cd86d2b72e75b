import type { Board } from '../../core/board.ts'
import { opposite } from '../../core/direction.ts'
import { listExits, onwardExits, withoutExit } from '../../core/exits.ts'

/** Each tile's exits, less those that lead only to dead ends. */
export function throughExitsOf(board: Board): Uint8Array {
  const exits = board.exits.slice()
  for (let start = 0; start < board.size; start++) {
    for (let tile = start; listExits(exits[tile]).length === 1; ) {
      const [direction] = listExits(exits[tile])
      exits[tile] = 0
      tile = board.step(tile, direction)
      exits[tile] = withoutExit(exits[tile], opposite(direction))
    }
  }
  return exits
}

/** The length of the corridor that a tile lies in, from junction to junction, as a mean over tiles. */
export function usualCorridorLength(board: Board, throughExits: Uint8Array): number {
  const isJunction = (tile: number): boolean => listExits(throughExits[tile]).length > 2
  let tiles = 0
  let sum = 0
  for (let start = 0; start < board.size; start++) {
    if (!isJunction(start)) continue
    for (let direction of listExits(throughExits[start])) {
      let length = 1
      for (let tile = board.step(start, direction); !isJunction(tile); tile = board.step(tile, direction)) {
        direction = listExits(onwardExits(throughExits[tile], direction))[0]
        length++
      }
      tiles += length
      sum += length * length
    }
  }
  return tiles === 0 ? Number.POSITIVE_INFINITY : sum / tiles
}
