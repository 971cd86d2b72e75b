import { MAX_SEED } from '../core/dice.ts'
import { InputError } from '../core/errors.ts'
import type { Game } from '../core/game.ts'
import { isLevel, type Level } from '../core/level.ts'
import { MOST_SEATS } from '../core/seats.ts'
import { describeValue } from '../core/text.ts'
import { definitionOf } from './catalogue.ts'
import type { GameDefinition, OptionSpec, OptionValue, Setup, Steering } from './definition.ts'
import type { GameOptions } from './game-options.ts'
import { Versus } from './versus.ts'

const LEVELS_LISTED = 10

export function countLevels({ game, levels, config }: Pick<Setup, 'game' | 'levels' | 'config'>): number {
  return definitionOf(game).lastLevel ?? (levels ?? config?.levels)?.length ?? 1
}

function checkRange(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return
  const valid = least === most ? `${least} here` : `a whole number from ${least} to ${most}`
  throw new InputError(`${name} must be ${valid}, not ${String(value)}`)
}

/** Values are matched as text, so that a flag, a link and a call can all give the same option. */
function resolveOption({ key, choices, default: fallback }: OptionSpec, given: unknown): OptionValue {
  if (given === undefined) return fallback
  const text = typeof given === 'string' ? given.toLowerCase() : JSON.stringify(given)
  const choice = choices.find(({ value }) => String(value) === text)
  if (choice) return choice.value
  throw new InputError(`${key} must be one of ${choices.map(({ value }) => value).join(', ')}, not ${text}`)
}

function takes(definition: GameDefinition, key: string): boolean {
  if (key === 'levels') return definition.builtInLevels !== undefined
  if (key === 'config') return definition.config !== undefined
  if (key === 'steering') return definition.steeredBy !== undefined
  return definition.options.some((option) => option.key === key)
}

function checkedLevels(levels: readonly Level[]): readonly Level[] {
  if (Array.isArray(levels) && levels.every(isLevel)) return levels
  throw new InputError('levels must be a list of levels, each the `level` that parseLevel returns')
}

function checkedSteering({ id, steeredBy = [] }: GameDefinition, steering: Steering): Steering {
  if (!steeredBy.includes(steering.by))
    throw new InputError(`in the ${id} game, steering.by must be one of ${steeredBy.join(', ')}`)
  if (steering.by !== 'people') return { by: steering.by }
  checkRange('players', steering.players, 1, MOST_SEATS)
  return { by: 'people', players: steering.players }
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
  const { game = 'arcade', seed = 1, level = 1, ...given } = options as GameOptions & Record<string, unknown>
  const definition = definitionOf(game)
  const foreign = Object.keys(given).find((key) => given[key] !== undefined && !takes(definition, key))
  if (foreign !== undefined) throw new InputError(`the ${game} game does not take the option "${foreign}"`)
  const levels = given.levels === undefined ? definition.builtInLevels?.() : checkedLevels(given.levels)
  const valueOf = (option: OptionSpec): OptionValue => {
    const value = resolveOption(option, given[option.key])
    return option.yieldsToLevels && levels ? option.baseline : value
  }
  const setup: Setup = {
    rulesVersion: definition.rulesVersion,
    game,
    seed,
    level: 1,
    options: Object.fromEntries(definition.options.map((option) => [option.key, valueOf(option)])),
    ...(levels && { levels }),
    ...(definition.config && { config: definition.config.resolve(given.config ?? definition.config.builtIn) }),
    ...(given.steering && { steering: checkedSteering(definition, given.steering) }),
  }
  if ((levels ?? setup.config?.levels)?.length === 0) throw new InputError('the list of levels is empty')
  checkRange('seed', seed, 0, MAX_SEED)
  const first = levelNumberOf(level, setup)
  return definition.playsOneLevel && levels ? { ...setup, levels: [levels[first - 1]] } : { ...setup, level: first }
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
  const { game, steering } = setup
  const create = (): Game => definitionOf(game).create(setup)
  if (steering?.by !== 'people' || steering.players === 1) return create()
  return new Versus(Array.from({ length: steering.players }, create))
}

export function createGame<Id extends string = 'arcade'>(options: GameOptions<Id> = {}): Game {
  return startGame(resolveSetup(options))
}
