import { MAX_SEED } from '../../core/dice.ts'
import { InputError } from '../../core/errors.ts'
import type { Level } from '../../core/level.ts'
import { describeValue, wholeNumberOf } from '../../core/text.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { GameDefinition, Setup } from '../../games/definition.ts'
import { ALONE, type Mode, needsUserBot } from '../../games/modes.ts'
import { modeOf, offeredModesOf, resolveSetup } from '../../games/setup.ts'
import type { Content } from './content.ts'

/** The names that a query may use for this game. */
export function queryKeysOf(definition: GameDefinition): string[] {
  return ['game', 'seed', 'secret', 'level', 'only', 'mode', ...definition.options.map(({ key }) => key)]
}

/** The built-in level that is played alone, of a game that has several. */
export function loneLevelOf({ game, levels = [] }: Setup): Level | undefined {
  const builtIn = definitionOf(game).builtInLevels?.() ?? []
  const essenceOf = ({ name, tiles, pacman, ghosts }: Level): string => JSON.stringify([name, tiles, pacman, ghosts])
  const isPlayed = (level: Level): boolean => essenceOf(level) === essenceOf(levels[0])
  return builtIn.length > 1 && levels.length === 1 ? builtIn.find(isPlayed) : undefined
}

/** The levels, unless they are built in, and so can be named by a query. */
export function ownLevelsOf(setup: Setup): readonly Level[] | undefined {
  const { game, levels } = setup
  const builtIn = definitionOf(game).builtInLevels?.()
  const isBuiltIn = levels === builtIn || loneLevelOf(setup) || JSON.stringify(levels) === JSON.stringify(builtIn)
  return isBuiltIn ? undefined : levels
}

function linkedModeOf(mode: Mode): string | undefined {
  return mode === ALONE || needsUserBot(mode) ? undefined : mode.id
}

function modeNamed(definition: GameDefinition, id: string): Mode {
  const modes = offeredModesOf(definition)
  const mode = modes.find((known) => known.id === id)
  if (mode) return mode
  const ids = modes.map((known) => known.id).join(', ')
  throw new InputError(`the ${definition.id} game has no mode called ${describeValue(id)}: choose ${ids}`)
}

/** A player's own levels go in the fragment, and a config is left out. */
export function queryOf(setup: Setup): URLSearchParams {
  const { game, seed, secret, level, options } = setup
  const mode = linkedModeOf(modeOf(setup))
  const only = loneLevelOf(setup)?.name
  const fields = {
    game,
    ...options,
    ...(mode && { mode }),
    ...(only && { only }),
    ...(level > 1 && { level }),
    seed,
    ...(secret && { secret }),
  }
  return new URLSearchParams(Object.entries(fields).map(([key, value]) => [key, String(value)]))
}

export function wholeNumberIn(query: URLSearchParams, key: string, least: number, most: number): number | undefined {
  const text = query.get(key)
  return text === null ? undefined : wholeNumberOf(key, text, least, most)
}

/** Undefined if the query leaves it to chance. */
export function seedIn(query: URLSearchParams): number | undefined {
  return query.get('seed') === 'random' ? undefined : wholeNumberIn(query, 'seed', 0, MAX_SEED)
}

/** Other names in the query are ignored, since hosts and chat programs add their own. */
export function setupOfQuery(query: URLSearchParams, definition: GameDefinition, { levels, config }: Content): Setup {
  const options = Object.fromEntries(definition.options.map(({ key }) => [key, query.get(key) ?? undefined]))
  const mode = query.get('mode')
  const named = (levels ?? definition.builtInLevels?.())?.find(({ name }) => name === query.get('level'))
  const level = named && !/^\d+$/.test(named.name) ? named.name : wholeNumberIn(query, 'level', 1, 9999)
  const only = query.get('only')
  const alone = definition.builtInLevels?.()?.filter(({ name }) => name === only) ?? []
  if (only !== null && alone.length === 0)
    throw new InputError(`the ${definition.id} game has no level called ${describeValue(only)}`)
  return resolveSetup({
    ...options,
    game: definition.id,
    seed: seedIn(query),
    secret: query.get('secret') ?? undefined,
    level,
    levels: only === null ? levels : alone,
    config,
    steering: mode === null ? undefined : modeNamed(definition, mode).steering,
  })
}
