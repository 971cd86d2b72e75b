import type { Board } from '../core/board.ts'
import { InputError } from '../core/errors.ts'
import type { Setup } from '../games/definition.ts'
import { startGame } from '../games/setup.ts'

/** Rows and columns. */
export type Size = readonly [number, number]

/** Above a level's own limit, to leave room for what a game adds around it. */
const MOST_SIDE = 1024
/** For the figures in the status plane. */
const LEAST_COLUMNS = 3

export function leastSizeFor(boards: Iterable<Board>): Size {
  let [rows, columns] = [1, LEAST_COLUMNS]
  for (const board of boards) [rows, columns] = [Math.max(rows, board.rows), Math.max(columns, board.columns)]
  return [rows, columns]
}

/** A board for each of a setup's mazes. Without files or a config, a game's mazes all have one size. */
export function* boardsOf(setup: Setup): Generator<Board> {
  const mazes = (setup.levels ?? setup.config?.levels)?.length ?? 1
  for (let level = 1; level <= mazes; level++) yield startGame({ ...setup, level }).board
}

export function checkedSize(size: unknown, least: Size): Size {
  if (size === undefined) return least
  const fits = (side: unknown, axis: number): boolean =>
    Number.isInteger(side) && Number(side) >= least[axis] && Number(side) <= MOST_SIDE
  if (Array.isArray(size) && size.length === 2 && size.every(fits)) return [size[0], size[1]]
  throw new InputError(`size must be rows and columns, from ${least.join(' and ')} for these levels up to ${MOST_SIDE}`)
}
