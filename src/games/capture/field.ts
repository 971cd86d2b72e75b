import { Board } from '../../core/board.ts'
import type { Point } from '../../core/direction.ts'
import { InputError } from '../../core/errors.ts'
import { countTiles, type Level } from '../../core/level.ts'
import type { Problem } from '../../core/sketch.ts'
import { oncePerLevel } from '../tile-maze.ts'

export const AGENTS = [0, 1, 2, 3] as const
export const TEAM_NAMES = ['red', 'blue'] as const

/** A level made ready for two teams. It never changes. */
export interface Field {
  readonly level: Level
  readonly board: Board
  readonly rows: readonly string[]
  readonly starts: readonly number[]
  /** For each tile, the team whose half it is in. */
  readonly halves: Uint8Array
  readonly dotsTotal: number
}

/** 0 is red, and 1 blue. */
export const teamOf = (agent: number): number => agent & 1

export const halfOf = (x: number, width: number): number => Number(x >= Math.floor(width / 2))

/** What keeps these from being the four agents' starts. `marked` has the tiles of each one's digit. */
export function startProblems(marked: readonly (readonly Point[])[], width: number): Problem[] {
  return AGENTS.flatMap((agent): Problem[] => {
    const tiles = marked[agent]
    const team = TEAM_NAMES[teamOf(agent)]
    const error = (message: string): Problem[] => [{ severity: 'error', message, tiles }]
    if (tiles.length === 0) return error(`capture needs the digits 1 to 4 as starts, and there is no ${agent + 1}`)
    if (tiles.length > 1) return error(`capture needs each of the digits 1 to 4 once, and ${agent + 1} is repeated`)
    if (halfOf(tiles[0].x, width) === teamOf(agent)) return []
    return error(`${agent + 1} is ${team}, so it must start in the ${team === 'red' ? 'left' : 'right'} half`)
  })
}

export const fieldOf = oncePerLevel((level): Field => {
  const marked = AGENTS.map((agent) => level.ghosts.filter(({ digit = 1 }) => digit === agent + 1))
  const problem = startProblems(marked, level.width).at(0)
  if (problem) throw new InputError(problem.message, { file: level.name })
  const rows = level.tiles.map((row) => row.replaceAll('=', ' '))
  const board = new Board(rows, { wrap: false })
  return {
    level,
    board,
    rows,
    starts: marked.map(([{ x, y }]) => board.tileAt(x, y)),
    halves: Uint8Array.from({ length: board.size }, (_, tile) => halfOf(board.xOf(tile), level.width)),
    dotsTotal: countTiles(rows, '.'),
  }
})
