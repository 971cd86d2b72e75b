import { type Dice, MAX_SEED } from '../core/dice.ts'
import { InputError } from '../core/errors.ts'
import { describeValue, hashText } from '../core/text.ts'
import { definitionOf } from '../games/catalogue.ts'
import type { Setup } from '../games/definition.ts'
import { hasEqualTeams } from '../games/definition.ts'
import type { GameOptions } from '../games/game-options.ts'
import { resolveSetup, startGame } from '../games/setup.ts'
import { checkedSize, type Size, sizesOf } from './size.ts'

const EPISODES = ['game', 'level', 'life'] as const
const DEFAULT_STICKY = 0.1
/** Seeds that are drawn start here, so that all lower ones are left for testing. */
const FIRST_DRAWN_SEED = 2 ** 31

export type TaskOptions<Id extends string = string> = Omit<GameOptions<Id>, 'seed' | 'level' | 'steering'> & {
  /** The number or name of the level to start on, or a list from which each episode draws one. */
  readonly level?: number | string | readonly (number | string)[]
  /** Whether each episode draws one of the `levels`, and plays it as a game of its own. */
  readonly suite?: boolean
  /** The game seeds from which each episode draws one. */
  readonly seeds?: readonly number[]
  /** What ends an episode before the game is over: a cleared level, or a death. The default is neither. */
  readonly episode?: (typeof EPISODES)[number]
  /** The chance that the last move is made again in place of the action. The default is 0.1. */
  readonly sticky?: number
  /** Truncates an episode after this many steps. */
  readonly maxEpisodeSteps?: number
  /** The planes' rows and columns. By default they just hold every level. */
  readonly size?: Size
}

export function refusal(name: string, valid: string, given: unknown): InputError {
  return new InputError(`${name} must be ${valid}, not ${describeValue(given)}`)
}

export function isSeed(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MAX_SEED
}

export function isCount(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 1
}

function setupsOf({ level, suite, ...given }: TaskOptions): Setup[] {
  const options = given as GameOptions
  if (options.seed !== undefined) throw new InputError('a seed is not an option: give it to reset')
  if (options.steering !== undefined)
    throw new InputError('a batch does not take steering: its ghosts steer themselves')
  const whole = resolveSetup(options)
  const definition = definitionOf(whole.game)
  if (hasEqualTeams(definition)) throw new InputError(`a batch plays one Pac-Man, and ${whole.game} has two teams`)
  const replaced = definition.options.find(
    ({ key, yieldsToLevels }) => yieldsToLevels && options.levels && Reflect.get(options, key) !== undefined,
  )
  if (replaced) throw new InputError(`${replaced.key} does not go with levels, which are played in its place`)
  if (suite !== undefined && typeof suite !== 'boolean') throw refusal('suite', 'true or false', suite)
  // Where a level is a whole game, all but the first would otherwise go unplayed.
  const isSuite = suite ?? (definition.levelCount === 1 && options.levels && level === undefined)
  const levels = options.levels ?? definition.builtInLevels?.()
  const games = isSuite ? levels?.map((one) => ({ ...options, levels: [one] })) : [options]
  if (!games) throw new InputError('suite needs levels to draw from')
  const starts = [level ?? 1].flat()
  if (starts.length === 0) throw refusal('level', 'a number or a list of some', level)
  return games.flatMap((game) => starts.map((start) => resolveSetup({ ...game, level: start })))
}

/** What every episode of a batch has in common. */
export class Task {
  readonly game: string
  readonly size: Size
  readonly sticky: number
  readonly endsAtDeath: boolean
  readonly endsAtLevel: boolean
  readonly maxSteps: number
  private readonly setups: readonly Setup[]
  private readonly seeds: readonly number[] | undefined
  private hash: string | undefined

  constructor({ seeds, episode = 'game', sticky = DEFAULT_STICKY, maxEpisodeSteps, size, ...game }: TaskOptions) {
    if (!EPISODES.includes(episode)) throw refusal('episode', `one of ${EPISODES.join(', ')}`, episode)
    if (typeof sticky !== 'number' || !(sticky >= 0 && sticky < 1)) {
      throw refusal('sticky', 'a chance from 0 to under 1', sticky)
    }
    if (maxEpisodeSteps !== undefined && !isCount(maxEpisodeSteps)) {
      throw refusal('the most steps of an episode', 'a whole number from 1', maxEpisodeSteps)
    }
    if (seeds !== undefined && !(Array.isArray(seeds) && seeds.length > 0 && seeds.every(isSeed))) {
      throw refusal('seeds', `a list of whole numbers from 0 to ${MAX_SEED}`, seeds)
    }
    this.setups = setupsOf(game)
    this.game = this.setups[0].game
    const { least, usual } = sizesOf(this.setups)
    this.size = checkedSize(size ?? usual, least)
    this.sticky = sticky
    this.endsAtDeath = episode === 'life'
    this.endsAtLevel = episode === 'level'
    this.maxSteps = maxEpisodeSteps ?? Number.POSITIVE_INFINITY
    this.seeds = seeds?.slice()
  }

  /** The same for tasks in which the same seed and actions make the same episode. */
  get fingerprint(): string {
    const { setups, seeds, sticky, endsAtDeath, endsAtLevel, maxSteps } = this
    return (this.hash ??= hashText(JSON.stringify([setups, seeds, sticky, endsAtDeath, endsAtLevel, maxSteps])))
  }

  /** Pac-Man's pace at the start. */
  get ticksPerTile(): number {
    return startGame(this.setups[0]).view().ticksPerTile
  }

  /** A seed's first episode is the game of that seed, as anywhere else in Pacgum, unless `seeds` narrows them. */
  drawSetup(seed: number, episode: number, dice: Dice): Setup {
    const { setups, seeds } = this
    // A limit of 2 ** 31 is no small integer, and would slow every roll of every die.
    const drawn = 2 * dice.below(2 ** 30) + dice.below(2)
    const gameSeed = seeds ? seeds[drawn % seeds.length] : episode === 0 ? seed : FIRST_DRAWN_SEED + drawn
    return { ...setups[dice.below(setups.length)], seed: gameSeed }
  }
}
