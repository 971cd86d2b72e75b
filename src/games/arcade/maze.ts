import type { Board } from '../../core/board.ts'
import type { Direction, Point } from '../../core/direction.ts'
import type { Dots } from '../../core/dots.ts'
import { TILE_PIXELS, tileOfPixel } from './pixels.ts'

/** A pixel, and the way that an actor faces on it. */
export interface Pose extends Point {
  readonly direction: Direction
}

/** Where one ghost waits, and how it gets in and out. A way is a list of pixels, each reached sideways first. */
export interface Home {
  /** Blinky starts on his doorstep. */
  readonly start: Pose
  /** The heights between which it bobs. */
  readonly top: number
  readonly bottom: number
  /** Where it sets out from, and where its eyes return to. It faces an exit there, or its tile's centre and then one. */
  readonly doorstep: Pose
  readonly wayOut: readonly Point[]
  readonly wayIn: readonly Point[]
  /** Whether it is a spot in the corridors, where Pac-Man can be too, for want of a house. */
  readonly isInOpen: boolean
}

/** Tiles that a tunnel runs on, out of sight, beyond the left and right edges. */
export const TUNNEL_MARGIN = 2

// What a tile does to a ghost, as flags.
/** It is slow here. */
export const SLOW = 1
/** It plans no turn here. */
export const NO_CHOICE = 2
/** It plans no turn here while it hunts, which is why it never turns up from such a stretch. */
export const NO_UP = 4
/** The same, but only for a ghost set that has the lower stretch too. */
export const LOWER_NO_UP = 8

/** All that the arcade's rules know of a maze. It never changes, so games and their clones share one. */
export interface ArcadeMaze {
  /** The corridors, without the house. Its edges and its margin make the tunnels. */
  readonly board: Board
  readonly fullDots: Dots
  readonly dotsTotal: number
  /** For each tile, those of the flags above that hold there. */
  readonly zones: Uint8Array
  /** In pixels. */
  readonly pacmanStart: Pose
  readonly fruit: Point
  /** How many pixels, across and down together, he may be from the fruit to eat it. */
  readonly fruitReach: number
  /** In tiles. */
  readonly bannerAt: Point | null
  readonly legend: Point | null
  /** Whether eyes take a shortest path. The machine's rule, by which they head straight for the door, suits few mazes. */
  readonly eyesFindPaths: boolean
  /** For each of up to four ghosts: its home, and the tile that it scatters to. */
  readonly homes: readonly Home[]
  readonly corners: readonly Point[]
}

const DOTS_IN_1980 = 244

/** A count of the 1980 maze's dots, as the same share of this one's. */
export function shareOfDots({ dotsTotal }: ArcadeMaze, dots: number): number {
  return Math.ceil((dots * dotsTotal) / DOTS_IN_1980) | 0
}

export function tileUnder({ board }: ArcadeMaze, x: number, y: number): number {
  return board.tileAt(tileOfPixel(x), tileOfPixel(y))
}

/** A step off one edge, or off its margin, comes in at the other. */
export function wrapX({ board }: ArcadeMaze, x: number): number {
  return wrap(x + board.margin * TILE_PIXELS, board.columns * TILE_PIXELS) - board.margin * TILE_PIXELS
}

export function wrapY({ board }: ArcadeMaze, y: number): number {
  return wrap(y, board.rows * TILE_PIXELS)
}

function wrap(pixel: number, length: number): number {
  return pixel < 0 ? pixel + length : pixel >= length ? pixel - length : pixel
}
