import { Board, NOWHERE, UNREACHABLE } from '../core/board.ts'
import { directionOf, type Heading, headingOf, MOVES, type Move, type Point } from '../core/direction.ts'
import { listExits } from '../core/exits.ts'
import type { GhostView, View } from '../core/view.ts'

const OPEN_TO_GHOSTS = ' .o=h'
const FOOD = /[.o]/g
/** Each board bounds its own cache of distances, so this bounds the whole. */
const CACHED_LAYOUTS = 3

/** One arrangement of walls, and its boards. */
interface Layout {
  tiles: readonly string[]
  readonly margin: number
  /** Indexed by whether tunnels are open. */
  readonly pacmanBoards: Board[]
  readonly ghostBoards: Board[]
}

const layouts: Layout[] = []

function hasSameWalls(known: readonly string[], tiles: readonly string[]): boolean {
  if (known === tiles) return true
  if (known.length !== tiles.length) return false
  for (let y = 0; y < tiles.length; y++) {
    if (known[y] !== tiles[y] && known[y].replace(FOOD, ' ') !== tiles[y].replace(FOOD, ' ')) return false
  }
  return true
}

function layoutOf({ tiles, tunnelMargin: margin }: View): Layout {
  for (const layout of layouts) {
    if (layout.margin !== margin || !hasSameWalls(layout.tiles, tiles)) continue
    // The next view will differ from this one in a row at most, which makes the comparison cheap.
    layout.tiles = tiles
    return layout
  }
  if (layouts.unshift({ tiles, margin, pacmanBoards: [], ghostBoards: [] }) > CACHED_LAYOUTS) layouts.pop()
  return layouts[0]
}

/** The maze as the graph that Pac-Man walks. Views with the same walls share one board and its distances. */
export function boardOf(view: View): Board {
  const { tiles, wrap, tunnelMargin: margin } = view
  return (layoutOf(view).pacmanBoards[Number(wrap)] ??= new Board(tiles, { wrap, margin }))
}

/** The graph that a ghost walks, house included. Its tiles are numbered as on `boardOf`. */
export function ghostBoardOf(view: View, { wrap }: GhostView): Board {
  const { tiles, tunnelMargin: margin } = view
  return (layoutOf(view).ghostBoards[Number(wrap)] ??= new Board(tiles, { wrap, margin, open: OPEN_TO_GHOSTS }))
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
