import { type Board, NOWHERE, UNREACHABLE } from '../core/board.ts'
import { directionOf, type Heading, headingOf, MOVES, type Move, type Point } from '../core/direction.ts'
import { listExits } from '../core/exits.ts'
import type { View } from '../core/view.ts'
import { boardsOf } from './boards.ts'

let latest: { readonly view: View; readonly tiles: View['tiles']; readonly board: Board } | undefined

/** The maze as the graph that Pac-Man walks. Views with the same walls share one board and its distances. */
export function boardOf(view: View): Board {
  if (latest?.view !== view || latest.tiles !== view.tiles)
    latest = { view, tiles: view.tiles, board: boardsOf(view).pacmanBoard(view) }
  return latest.board
}

/** A ghost's target, for one, can lie off the board. */
function tileOf({ columns, rows, margin }: Board, { x, y }: Point): number {
  const column = x + margin
  const isOnBoard = (x | 0) === x && (y | 0) === y && column >= 0 && column < columns && y >= 0 && y < rows
  return isOnBoard ? (y * columns + column) | 0 : NOWHERE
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
  const steps = start === NOWHERE || end === NOWHERE ? UNREACHABLE : board.sharedDistancesFrom(start)[end]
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
  const { flood } = boardsOf(view)
  let nearest = NOWHERE
  let best = Number.POSITIVE_INFINITY
  flood.startAt(start)
  for (let head = 0; head < flood.length; head++) {
    const tile = flood.tiles[head]
    const steps = flood.steps[head]
    if (nearest !== NOWHERE && steps > flood.steps[head - 1]) break
    // Ties go to the earlier character, and then row by row.
    const character = characters.indexOf(view.tiles[board.yOf(tile)][board.xOf(tile)] ?? '\n')
    const rank = character * board.size + tile
    if (character >= 0 && rank < best) {
      nearest = tile
      best = rank
    }
    for (let direction = 0; direction < 4 && nearest === NOWHERE; direction++) {
      const next = board.step(tile, direction)
      if (!flood.has(next)) flood.add(next, steps + 1)
    }
  }
  return nearest === NOWHERE ? null : board.pointOf(nearest)
}
