import { Board } from '../core/board.ts'
import { DOT, Dots, PELLET } from '../core/dots.ts'
import { type Level, tilesWithoutDoors } from '../core/level.ts'

/** A level made ready to play. It never changes. */
export interface TileMaze {
  readonly level: Level
  /** Pac-Man's board, and the same without tunnels. */
  readonly board: Board
  readonly closedBoard: Board
  readonly wrap: boolean
  readonly fullDots: Dots
  readonly dotCount: number
  readonly pelletCount: number
  readonly pacmanStart: number
  readonly ghostStarts: readonly number[]
}

export function buildTileMaze(level: Level, tiles: readonly string[], wrap: boolean): TileMaze {
  const closedBoard = new Board(tiles, { wrap: false })
  const board = wrap ? new Board(tiles, { wrap }) : closedBoard
  const fullDots = Dots.fromRows(tiles, board)
  return {
    level,
    board,
    closedBoard,
    wrap,
    fullDots,
    dotCount: fullDots.total(DOT),
    pelletCount: fullDots.total(PELLET),
    pacmanStart: board.tileAt(level.pacman.x, level.pacman.y),
    ghostStarts: level.ghosts.map(({ x, y }) => board.tileAt(x, y)),
  }
}

const CACHED_LEVELS = 8

/** Keeps what it builds for the latest levels, so that their games share one set of cached distances. */
export function oncePerLevel<Value>(build: (level: Level) => Value): (level: Level) => Value {
  const built = new Map<Level, Value>()
  return (level) => {
    const known = built.get(level)
    if (known) return known
    const value = build(level)
    if (built.size === CACHED_LEVELS) built.delete(built.keys().next().value as Level)
    built.set(level, value)
    return value
  }
}

/** For games in which a pellet is just a dot. */
export const plainMazeOf = oncePerLevel((level) =>
  buildTileMaze(
    level,
    tilesWithoutDoors(level).map((row) => row.replaceAll('o', '.')),
    true,
  ),
)
