import type { Board } from '../core/board.ts'
import { InputError } from '../core/errors.ts'
import type { Level } from '../core/level.ts'
import { definitionOf } from '../games/catalogue.ts'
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

function* boardsOf(setup: Setup, levels: readonly Level[]): Generator<Board> {
  for (const level of levels) yield startGame({ ...setup, level: 1, levels: [level] }).board
  if (setup.levels) return
  // Without files or a config, a game's mazes all have one size.
  for (let level = setup.config?.levels.length ?? 1; level >= 1; level--) yield startGame({ ...setup, level }).board
}

/**
 * For setups that differ only in their levels: the least size that holds them all, and the default one.
 * That is the same for all of a game's built-in levels, even where each is a game of its own.
 */
export function sizesOf(setups: readonly Setup[]): { readonly least: Size; readonly usual: Size } {
  const [setup] = setups
  const played = [...new Set(setups.flatMap(({ levels = [] }) => levels))]
  const least = leastSizeFor(boardsOf(setup, played))
  const builtIn = definitionOf(setup.game).builtInLevels?.() ?? []
  const isBuiltIn = ({ tiles }: Level): boolean => builtIn.some((level) => level.tiles.join() === tiles.join())
  return { least, usual: played.length > 0 && played.every(isBuiltIn) ? leastSizeFor(boardsOf(setup, builtIn)) : least }
}

export function checkedSize(size: unknown, least: Size): Size {
  const fits = (side: unknown, axis: number): boolean =>
    Number.isInteger(side) && Number(side) >= least[axis] && Number(side) <= MOST_SIDE
  if (Array.isArray(size) && size.length === 2 && size.every(fits)) return [size[0], size[1]]
  throw new InputError(`size must be rows and columns, from ${least.join(' and ')} for these levels up to ${MOST_SIDE}`)
}
