import { MAX_SEED } from '../core/dice.ts'
import { InputError } from '../core/errors.ts'
import type { Game } from '../core/game.ts'
import { isForTeams, isLevel, type Level } from '../core/level.ts'
import { LIMITS } from '../core/limits.ts'
import { MOST_SEATS } from '../core/seats.ts'
import { describeValue, printable, wholeNumberOf } from '../core/text.ts'
import { definitionOf } from './catalogue.ts'
import type { GameDefinition, OptionSpec, OptionValue, Setup } from './definition.ts'
import type { GameOptions } from './game-options.ts'
import { ALONE, type Mode, needsUserBot, type Steering, seatsOf } from './modes.ts'

const LEVELS_LISTED = 10

/** Those that it can be started on. */
export function countLevels({ game, levels, config }: Pick<Setup, 'game' | 'levels' | 'config'>): number {
  const { levelCount = 1 } = definitionOf(game)
  return levelCount > 1 ? levelCount : ((levels ?? config?.levels)?.length ?? 1)
}

function checkRange(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return
  const valid = least === most ? `${least} here` : `a whole number from ${least} to ${most}`
  throw new InputError(`${name} must be ${valid}, not ${String(value)}`)
}

function checkedSecret(secret: unknown): string {
  const most = LIMITS.secretCharacters
  const isText = typeof secret === 'string' && secret.length <= most && secret === printable(secret)
  if (isText && secret.trim() !== '') return secret
  throw new InputError(`a secret must be 1 to ${most} printable characters, not ${describeValue(secret)}`)
}

/** Values are matched as text, so that a flag, a link and a call can all give the same option. */
export function resolveOption({ key, choices, most, default: fallback }: OptionSpec, given: unknown): OptionValue {
  if (given === undefined) return fallback
  const text = typeof given === 'string' ? given.toLowerCase() : JSON.stringify(given)
  const choice = choices.find(({ value }) => String(value) === text)
  if (choice) return choice.value
  if (most !== undefined) return wholeNumberOf(key, text, 1, most)
  throw new InputError(`${key} must be one of ${choices.map(({ value }) => value).join(', ')}, not ${text}`)
}

function takes(definition: GameDefinition, key: string): boolean {
  if (key === 'levels') return definition.builtInLevels !== undefined
  if (key === 'config') return definition.config !== undefined
  if (key === 'steering') return definition.modes !== undefined
  return definition.options.some((option) => option.key === key)
}

function checkedLevels(levels: readonly Level[], { id, ownLevels }: GameDefinition): readonly Level[] {
  if (!Array.isArray(levels) || !levels.every(isLevel))
    throw new InputError('levels must be a list of levels, each the `level` that parseLevel returns')
  const foreign = ownLevels ? undefined : levels.find(isForTeams)
  if (foreign)
    throw new InputError(`this level is for ${foreign.game}, and ${id} cannot play it`, { file: foreign.name })
  return levels
}

/** Those that a menu or a link can start, with controls for so many people. */
export function offeredModesOf({ modes = [] }: GameDefinition, mostPeople = MOST_SEATS): Mode[] {
  return [ALONE, ...modes].filter((mode) => !needsUserBot(mode) && seatsOf(mode, 'person').length <= mostPeople)
}

/** Undefined if the game has no such mode. */
export function findMode(definition: GameDefinition, steering: Steering | undefined): Mode | undefined {
  const isNamed = ([key, value]: [string, unknown]): boolean => Reflect.get(Object(steering), key) === value
  return steering ? definition.modes?.find((mode) => Object.entries(mode.steering ?? {}).every(isNamed)) : ALONE
}

export function modeOf({ game, steering }: Pick<Setup, 'game' | 'steering'>): Mode {
  const definition = definitionOf(game)
  const mode = findMode(definition, steering)
  if (mode) return mode
  const known = definition.modes?.map((other) => JSON.stringify(other.steering)).join(', ')
  throw new InputError(`in the ${game} game, steering must be one of ${known}, not ${describeValue(steering)}`)
}

/** A level's number from 1. It may be given by its name. */
function levelNumberOf(level: number | string, setup: Pick<Setup, 'game' | 'levels' | 'config'>): number {
  const names = setup.levels?.map(({ name }) => name)
  if (typeof level !== 'string' || !names) {
    checkRange('level', level as number, 1, countLevels(setup))
    return level as number
  }
  if (names.includes(level)) return names.indexOf(level) + 1
  const listed = names.slice(0, LEVELS_LISTED).join(', ') + (names.length > LEVELS_LISTED ? ' and others' : '')
  throw new InputError(`there is no level called ${describeValue(level)}: choose from ${listed}`)
}

/** Checks a game's options and fills in the defaults. */
export function resolveSetup<Id extends string = 'arcade'>(options: GameOptions<Id>): Setup {
  const { game = 'arcade', seed = 1, secret, level = 1, ...given } = options as GameOptions & Record<string, unknown>
  const definition = definitionOf(game)
  const foreign = Object.keys(given).find((key) => given[key] !== undefined && !takes(definition, key))
  if (foreign !== undefined) throw new InputError(`the ${game} game does not take the option "${foreign}"`)
  const levels = given.levels === undefined ? definition.builtInLevels?.() : checkedLevels(given.levels, definition)
  const valueOf = (option: OptionSpec): OptionValue => {
    const value = resolveOption(option, given[option.key])
    return option.yieldsToLevels && levels ? option.baseline : value
  }
  const setup: Setup = {
    rulesVersion: definition.rulesVersion,
    game,
    seed,
    ...(secret !== undefined && { secret: checkedSecret(secret) }),
    level: 1,
    options: Object.fromEntries(definition.options.map((option) => [option.key, valueOf(option)])),
    ...(levels && { levels }),
    ...(definition.config && { config: definition.config.resolve(given.config ?? definition.config.builtIn) }),
    ...(given.steering && { steering: modeOf({ game, steering: given.steering }).steering }),
  }
  if ((levels ?? setup.config?.levels)?.length === 0) throw new InputError('the list of levels is empty')
  checkRange('seed', seed, 0, MAX_SEED)
  const first = levelNumberOf(level, setup)
  return definition.levelCount === 1 && levels ? { ...setup, levels: [levels[first - 1]] } : { ...setup, level: first }
}

/** Checks a setup that some release stored, and keeps what it meant then. */
export function restoreSetup({
  rulesVersion,
  options,
  ...rest
}: Omit<Setup, 'config'> & Pick<GameOptions, 'config'>): Setup {
  const baselines = Object.fromEntries(definitionOf(rest.game).options.map(({ key, baseline }) => [key, baseline]))
  return { ...resolveSetup({ ...baselines, ...options, ...rest }), rulesVersion }
}

export function startGame(setup: Setup): Game {
  return definitionOf(setup.game).create(setup, modeOf(setup)) as Game
}

export function createGame<Id extends string = 'arcade'>(options: GameOptions<Id> = {}): Game {
  return startGame(resolveSetup(options))
}
