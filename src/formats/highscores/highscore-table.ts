import type { Level } from '../../core/level.ts'
import { hashText, lazyPattern } from '../../core/text.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { Setup } from '../../games/definition.ts'
import { ALONE } from '../../games/modes.ts'
import { modeOf } from '../../games/setup.ts'

export const DEFAULT_HIGHSCORE_FILE = 'highscore.json'
export const TABLE_SIZE = 10
export const NAME_LENGTH = 10

export interface Highscore {
  readonly name: string
  readonly score: number
}

/** A highscore table: the file if there is one, else the storage's own table of that name. */
export interface TableId {
  readonly name: string
  readonly file?: string
}

/** The same, and how to name it to a player. */
export interface Table extends TableId {
  readonly title: string
  readonly subtitle: string
}

// Many scripts write a letter as a base and a few marks.
const validName = lazyPattern(String.raw`^(?:\p{L}\p{M}{0,3}|\p{Nd}| ){1,${NAME_LENGTH}}$`)

export function isValidName(name: string): boolean {
  return validName().test(name.normalize())
}

/** Keeps what a name can hold, from the left. */
export function tidyName(text: string): string {
  let name = ''
  for (const character of text.normalize().trimStart()) if (isValidName(name + character)) name += character
  return name
}

/** The place, from 0, that a score would take, or -1. On a tie the older entry keeps its place. */
export function placeOf(entries: readonly Highscore[], score: number): number {
  const place = entries.filter((entry) => entry.score >= score).length
  return place < TABLE_SIZE ? place : -1
}

export function withEntry(entries: readonly Highscore[], entry: Highscore): Highscore[] {
  const place = placeOf(entries, entry.score)
  return place < 0 ? [...entries] : entries.toSpliced(place, 0, entry).slice(0, TABLE_SIZE)
}

export function makeHighscores(entries: readonly Highscore[]): string {
  return `${JSON.stringify(entries, null, 2)}\n`
}

function hashContent({ levels, config }: Pick<Setup, 'levels' | 'config'>): string {
  const essence = ({ tiles, pacman, ghosts }: Level): unknown => [tiles, [pacman, ...ghosts].map(({ x, y }) => [x, y])]
  return hashText(JSON.stringify(levels?.map(essence) ?? config ?? null))
}

/** The name of the table for a game with these options and levels. Stored tables are found by it, so it must not change. */
export function tableNameOf(setup: Setup): string {
  const definition = definitionOf(setup.game)
  const changed = definition.options.filter((option) => setup.options[option.key] !== option.baseline)
  const mode = modeOf(setup)
  const content = hashContent(setup)
  const isBuiltIn =
    content === hashContent({ levels: definition.builtInLevels?.(), config: definition.config?.builtIn })
  return [
    setup.game,
    ...changed.flatMap(({ key }) => [key.toLowerCase(), setup.options[key]]),
    ...(mode === ALONE ? [] : ['against', mode.steering?.by]),
    ...(setup.level === 1 ? [] : ['level', setup.level]),
    ...(isBuiltIn ? [] : [content]),
  ].join('-')
}
