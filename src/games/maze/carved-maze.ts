import { Board } from '../../core/board.ts'
import type { Dice } from '../../core/dice.ts'
import type { Point } from '../../core/direction.ts'
import { Dots } from '../../core/dots.ts'
import type { MazeConfig } from './config.ts'
import { carveMaze, countFood, EAST, hasFood, type MazeSize, mazeDice, SOLID, SOUTH, startCell } from './generator.ts'

/** One level's maze, in tiles: cell (x, y) is tile (2x + 1, 2y + 1). It never changes. */
export interface CarvedMaze {
  readonly tiles: readonly string[]
  readonly board: Board
  readonly fullDots: Dots
  readonly dotsTotal: number
  readonly start: Point
  readonly corners: readonly Point[]
}

function drawTiles(size: MazeSize, masks: readonly (readonly number[])[]): string[] {
  const isCorner = (x: number, y: number): boolean => x % (size.width - 1) === 0 && y % (size.height - 1) === 0
  const centre = (mask: number, x: number, y: number): string =>
    mask === SOLID ? '#' : isCorner(x, y) ? 'o' : hasFood(size, x, y) ? '.' : ' '
  const rows = masks.flatMap((row, y) => [
    `#${row.map((mask, x) => centre(mask, x, y) + (mask & EAST ? '#' : ' ')).join('')}`,
    `#${row.map((mask) => (mask & SOUTH ? '##' : ' #')).join('')}`,
  ])
  return ['#'.repeat(2 * size.width + 1), ...rows]
}

function tileOfCell({ x, y }: Point): Point {
  return { x: 2 * x + 1, y: 2 * y + 1 }
}

/** Undefined where the game's dice draw the maze. */
export function mazeSeedOf(config: MazeConfig, level: number): number | undefined {
  const { seed } = config.levels[level - 1]
  return (seed === undefined && level === 1 ? config.seed : seed) || undefined
}

export function carvedMazeOf(config: MazeConfig, level: number, gameDice: Dice): CarvedMaze {
  const size = config.levels[level - 1]
  const seed = mazeSeedOf(config, level)
  return mazeOfTiles(size, drawTiles(size, carveMaze(size, seed ? mazeDice(seed) : gameDice.branch(level))))
}

export function mazeOfTiles(size: MazeSize, tiles: readonly string[]): CarvedMaze {
  const board = new Board(tiles, { wrap: false })
  const corners = [0, size.height - 1].flatMap((y) => [0, size.width - 1].map((x) => tileOfCell({ x, y })))
  return {
    tiles,
    board,
    fullDots: Dots.fromRows(tiles, board),
    dotsTotal: countFood(size),
    start: tileOfCell(startCell(size)),
    corners,
  }
}
