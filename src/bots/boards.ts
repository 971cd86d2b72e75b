import { Board, OPEN_TO_PACMAN } from '../core/board.ts'
import type { GhostView, View } from '../core/view.ts'
import { Flood } from './flood.ts'

const OPEN_TO_GHOSTS = ' .o=h'
/** Each board bounds its own cache of distances, so this bounds the whole. */
const CACHED_MAZES = 3

function isSameButForFood(known: string, row: string): boolean {
  for (let x = 0; x < row.length; x++) {
    if (known[x] !== row[x] && !(OPEN_TO_PACMAN.includes(known[x]) && OPEN_TO_PACMAN.includes(row[x]))) return false
  }
  return known.length === row.length
}

function hasSameWalls(known: readonly string[], tiles: readonly string[]): boolean {
  if (known === tiles) return true
  if (known.length !== tiles.length) return false
  for (let y = 0; y < tiles.length; y++) {
    if (known[y] !== tiles[y] && !isSameButForFood(known[y], tiles[y])) return false
  }
  return true
}

/** One arrangement of walls, and its boards, which all number their tiles alike. */
export class Boards {
  /** For a search that is over before the next begins. */
  readonly flood: Flood
  private tiles: readonly string[]
  private readonly margin: number
  /** Indexed by whether tunnels are open. */
  private readonly pacmanBoards: Board[] = []
  private readonly ghostBoards: Board[] = []

  constructor({ tiles, tunnelMargin }: View) {
    this.flood = new Flood(tiles.length * (tiles[0].length + 2 * tunnelMargin))
    this.tiles = tiles
    this.margin = tunnelMargin
  }

  matches({ tiles, tunnelMargin }: View): boolean {
    if (tunnelMargin !== this.margin || !hasSameWalls(this.tiles, tiles)) return false
    // The next view will differ from this one in a row at most, which makes the comparison cheap.
    this.tiles = tiles
    return true
  }

  pacmanBoard({ wrap }: View): Board {
    return (this.pacmanBoards[Number(wrap)] ??= new Board(this.tiles, { wrap, margin: this.margin }))
  }

  /** The house included. */
  ghostBoard({ wrap }: GhostView): Board {
    const { tiles, margin } = this
    return (this.ghostBoards[Number(wrap)] ??= new Board(tiles, { wrap, margin, open: OPEN_TO_GHOSTS }))
  }
}

const recent: Boards[] = []

/** Shared among the latest few mazes. A caller that needs the same one for a whole level must keep it. */
export function boardsOf(view: View): Boards {
  for (const boards of recent) if (boards.matches(view)) return boards
  if (recent.unshift(new Boards(view)) > CACHED_MAZES) recent.pop()
  return recent[0]
}
