import { InputError } from '../core/errors.ts'
import { hashText } from '../core/text.ts'
import { definitionOf } from '../games/catalogue.ts'
import type { GameDefinition, Setup } from '../games/definition.ts'
import type { GameOptions } from '../games/game-options.ts'
import type { Steering } from '../games/modes.ts'
import { resolveSetup, startGame } from '../games/setup.ts'
import { isCount, refusal } from './checks.ts'
import { Mazes } from './mazes.ts'
import { isPacmanAlone, type Side, type SideOptions, sidesOf, steeringOf } from './sides.ts'

const EPISODES = ['game', 'level', 'life'] as const
const DEFAULT_STICKY = 0.1

export type TaskOptions<Id extends string = string> = Omit<GameOptions<Id>, 'seed' | 'level' | 'steering'> &
  SideOptions & {
    /** The number or name of the level to start on, or a list from which each episode draws one. */
    readonly level?: number | string | readonly (number | string)[]
    /** Whether each episode draws one of the `levels`, and plays it as a game of its own. */
    readonly suite?: boolean
    /** The game seeds from which each episode draws one. */
    readonly seeds?: readonly number[]
    /** What ends an episode before the game is over: a cleared level, or a death. The default is neither. */
    readonly episode?: (typeof EPISODES)[number]
    /** The chance that the last move is made again in place of the action. The default is 0.1 for Pac-Man alone, and else 0. */
    readonly sticky?: number
    /** Truncates an episode after this many steps. */
    readonly maxEpisodeSteps?: number
  }

function setupsOf({ level, suite, ...given }: TaskOptions, steering: Steering | undefined): Setup[] {
  const options = { ...(given as GameOptions), steering }
  if (options.seed !== undefined) throw new InputError('a seed is not an option: give it to reset')
  if (Reflect.get(given, 'steering') !== undefined)
    throw new InputError('a batch does not take steering, but ghostBot or team')
  const whole = resolveSetup(options)
  const definition = definitionOf(whole.game)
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
  readonly definition: GameDefinition
  readonly setups: readonly Setup[]
  readonly sides: readonly Side[]
  readonly mazes: Mazes
  readonly sticky: number
  readonly endsAtDeath: boolean
  readonly endsAtLevel: boolean
  readonly maxSteps: number
  private readonly seeds: readonly number[] | undefined
  private hash: string | undefined

  constructor({ seeds, episode = 'game', sticky, maxEpisodeSteps, team, ghostBot, against, ...game }: TaskOptions) {
    if (!EPISODES.includes(episode)) throw refusal('episode', `one of ${EPISODES.join(', ')}`, episode)
    if (sticky !== undefined && (typeof sticky !== 'number' || !(sticky >= 0 && sticky < 1))) {
      throw refusal('sticky', 'a chance from 0 to under 1', sticky)
    }
    if (maxEpisodeSteps !== undefined && !isCount(maxEpisodeSteps)) {
      throw refusal('the most steps of an episode', 'a whole number from 1', maxEpisodeSteps)
    }
    this.definition = definitionOf(game.game ?? 'arcade')
    this.sides = sidesOf(this.definition, { team, ghostBot, against })
    const [side] = this.sides
    this.setups = setupsOf(game, steeringOf(side))
    this.mazes = new Mazes(this.setups, seeds)
    this.sticky = sticky ?? (side.teams.every(({ role }) => role === 'pacman') ? DEFAULT_STICKY : 0)
    this.endsAtDeath = episode === 'life'
    this.endsAtLevel = episode === 'level'
    this.maxSteps = maxEpisodeSteps ?? Number.POSITIVE_INFINITY
    this.seeds = seeds?.slice()
  }

  /** The same for tasks in which the same seed and actions make the same episode. */
  get fingerprint(): string {
    const { setups, seeds, sticky, endsAtDeath, endsAtLevel, maxSteps } = this
    const sides = this.sides.filter((side) => !isPacmanAlone(side))
    return (this.hash ??= hashText(
      JSON.stringify([setups, seeds, sticky, endsAtDeath, endsAtLevel, maxSteps, ...sides]),
    ))
  }

  /** Pac-Man's pace at the start. */
  get ticksPerTile(): number {
    return startGame(this.setups[0]).view().ticksPerTile
  }
}
