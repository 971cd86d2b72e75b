import { type Board, NOWHERE, UNREACHABLE } from '../core/board.ts'
import { directionOf, type Heading, headingOf, MOVES, type Move, type Point } from '../core/direction.ts'
import { listExits } from '../core/exits.ts'
import type { View } from '../core/view.ts'
import { boardsOf } from './boards.ts'

/** The maze as the graph that Pac-Man walks. Views with the same walls share one board and its distances. */
export function boardOf(view: View): Board {
  return boardsOf(view).pacmanBoard(view)
}

/** A ghost's target, for one, can lie off the board. */
function tileOf(board: Board, { x, y }: Point): number {
  const tile = board.tileAt(x, y)
  return tile in board.exits && board.xOf(tile) === x && board.yOf(tile) === y ? tile : NOWHERE
}

/** The directions with no wall in the way. */
export function legalMoves(view: View, from: Point = view.pacman): Heading[] {
  const board = boardOf(view)
  const tile = tileOf(board, from)
  return tile === NOWHERE ? [] : listExits(board.exits[tile]).map(headingOf)
}

/** Where a move leads, through a tunnel too. A move into a wall leads nowhere new. */
export function tileAfter(view: View, move: Move, from: Point = view.pacman): Point {
  const board = boardOf(view)
  const tile = tileOf(board, from)
  return tile === NOWHERE ? { x: from.x, y: from.y } : board.pointOf(board.step(tile, directionOf(move)))
}

/** Pac-Man's steps from one tile to another, or Infinity if there is no way. */
export function mazeDistance(view: View, from: Point, to: Point): number {
  const board = boardOf(view)
  const start = tileOf(board, from)
  const end = tileOf(board, to)
  const steps = start === NOWHERE || end === NOWHERE ? UNREACHABLE : board.distancesFrom(start)[end]
  return steps === UNREACHABLE ? Number.POSITIVE_INFINITY : steps
}

/** The first move of a shortest path, or `stay` if he is there, there is no way, or there is no goal. */
export function moveTowards(view: View, goal: Point | null, from: Point = view.pacman): Move {
  const board = boardOf(view)
  const start = tileOf(board, from)
  const end = goal ? tileOf(board, goal) : NOWHERE
  return start === NOWHERE || end === NOWHERE || start === end ? 'stay' : MOVES[board.directionTowards(start, end)]
}

/** The closest tile by maze distance that shows one of these characters, or null. */
export function nearestTile(view: View, characters = '.o', from: Point = view.pacman): Point | null {
  const board = boardOf(view)
  const start = tileOf(board, from)
  if (start === NOWHERE) return null
  const distances = board.distancesFrom(start)
  let nearest = NOWHERE
  let least = UNREACHABLE
  for (const character of characters) {
    for (let y = 0; y < view.tiles.length; y++) {
      const row = view.tiles[y]
      for (let x = row.indexOf(character); x >= 0; x = row.indexOf(character, x + 1)) {
        const tile = board.tileAt(x, y)
        if (distances[tile] >= least) continue
        nearest = tile
        least = distances[tile]
      }
    }
  }
  return nearest === NOWHERE ? null : board.pointOf(nearest)
}
