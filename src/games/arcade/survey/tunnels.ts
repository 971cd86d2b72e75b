import type { Board } from '../../../core/board.ts'
import { type Direction, DOWN, LEFT, opposite, RIGHT, UP } from '../../../core/direction.ts'
import { listExits, onwardExits } from '../../../core/exits.ts'
import { SLOW } from '../maze.ts'

/** An opening that is wider than this is an open edge, and slows nobody. */
const WIDEST_TUNNEL = 3

/** The runs of tiles along one edge that lead off the board. */
function mouthsOn(board: Board, inwards: Direction): number[][] {
  const width = board.columns - 2 * board.margin
  const isUpright = inwards === LEFT || inwards === RIGHT
  const edge = Array.from({ length: isUpright ? board.rows : width }, (_, at) =>
    isUpright
      ? board.tileAt(inwards === RIGHT ? 0 : width - 1, at)
      : board.tileAt(at, inwards === DOWN ? 0 : board.rows - 1),
  )
  const mouths: number[][] = [[]]
  for (const tile of edge) {
    if (board.isOpen(tile, opposite(inwards))) mouths[mouths.length - 1].push(tile)
    else mouths.push([])
  }
  return mouths.filter(({ length }) => length > 0 && length <= WIDEST_TUNNEL)
}

/** The tiles abreast at each step from a mouth, until the first junction. Without one, only the mouth is tunnel. */
function stepsFrom(board: Board, mouth: readonly number[], inwards: Direction): (readonly number[])[] {
  const steps: (readonly number[])[] = []
  for (let [abreast, heading] = [mouth, inwards]; ; ) {
    if (abreast.length === 1) {
      const exits = board.exits[abreast[0]]
      if (listExits(exits).length > 2) return steps
      if (listExits(exits).length < 2 || (steps.length > 0 && abreast[0] === mouth[0])) return [mouth]
      heading = listExits(onwardExits(exits, heading))[0]
    } else {
      const [before, after] = inwards === LEFT || inwards === RIGHT ? [UP, DOWN] : [LEFT, RIGHT]
      const isWalled = !board.isOpen(abreast[0], before) && !board.isOpen(abreast[abreast.length - 1], after)
      if (!isWalled || !abreast.every((tile) => board.isOpen(tile, inwards))) return steps
      if (steps.length > 0 && abreast[0] === mouth[0]) return [mouth]
    }
    steps.push(abreast)
    abreast = abreast.map((tile) => board.step(tile, heading))
  }
}

/** As on the machine, ghosts are slow from the edge until a tile before the junction, and not while out of sight. */
export function tunnelZones(board: Board): Uint8Array {
  const zones = new Uint8Array(board.size)
  for (const inwards of [UP, LEFT, DOWN, RIGHT]) {
    for (const mouth of mouthsOn(board, inwards)) {
      const steps = stepsFrom(board, mouth, inwards)
      for (const tile of steps.slice(0, Math.max(1, steps.length - 1)).flat()) {
        const x = board.xOf(tile)
        if (x >= 0 && x < board.columns - 2 * board.margin) zones[tile] = SLOW
      }
    }
  }
  return zones
}
