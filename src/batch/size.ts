import { InputError } from '../core/errors.ts'
import type { Game } from '../core/game.ts'
import type { Level } from '../core/level.ts'
import type { Senses } from '../core/senses.ts'
import { definitionOf } from '../games/catalogue.ts'
import { hasEqualTeams, type Setup } from '../games/definition.ts'
import { startGame } from '../games/setup.ts'

/** Rows and columns. */
export type Size = readonly [number, number]

/** Above a level's own limit, to leave room for what a game adds around it. */
const MOST_SIDE = 1024

/** The figures of the status plane lie in its first row. */
export function statusLengthOf(game: string): number {
  return hasEqualTeams(definitionOf(game)) ? 18 : 3
}

export function leastSizeFor(game: string, samples: Iterable<Senses>): Size {
  let [rows, columns] = [1, statusLengthOf(game)]
  for (const { board } of samples) [rows, columns] = [Math.max(rows, board.rows), Math.max(columns, board.columns)]
  return [rows, columns]
}

export function levelsOf(setups: readonly Setup[]): Level[] {
  return [...new Set(setups.flatMap(({ levels = [] }) => levels))]
}

/** A game at the start of each level. */
export function* samplesOf(setup: Setup, levels: readonly Level[]): Generator<Game> {
  for (const level of levels) yield startGame({ ...setup, level: 1, levels: [level] })
  if (setup.levels) return
  // Without files or a config, a game's mazes all have one size.
  for (let level = setup.config?.levels.length ?? 1; level >= 1; level--) yield startGame({ ...setup, level })
}

/**
 * For setups that differ only in their levels: the least size that holds them all, and the default one.
 * That is the same for all of a game's built-in levels, even where each is a game of its own.
 */
export function sizesOf(setups: readonly Setup[]): { readonly least: Size; readonly usual: Size } {
  const [setup] = setups
  const sizeFor = (levels: readonly Level[]): Size => leastSizeFor(setup.game, samplesOf(setup, levels))
  const played = levelsOf(setups)
  const least = sizeFor(played)
  const builtIn = definitionOf(setup.game).builtInLevels?.() ?? []
  const isBuiltIn = ({ tiles }: Level): boolean => builtIn.some((level) => level.tiles.join() === tiles.join())
  return { least, usual: played.length > 0 && played.every(isBuiltIn) ? sizeFor(builtIn) : least }
}

export function checkedSize(size: unknown, least: Size): Size {
  const fits = (side: unknown, axis: number): boolean =>
    Number.isInteger(side) && Number(side) >= least[axis] && Number(side) <= MOST_SIDE
  if (Array.isArray(size) && size.length === 2 && size.every(fits)) return [size[0], size[1]]
  throw new InputError(`size must be rows and columns, from ${least.join(' and ')} for these levels up to ${MOST_SIDE}`)
}
