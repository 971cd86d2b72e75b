import { NOWHERE } from '../core/board.ts'
import { Dice } from '../core/dice.ts'
import { type Direction, MOVES, NONE } from '../core/direction.ts'
import { InputError } from '../core/errors.ts'
import type { Events } from '../core/events.ts'
import { type Game, isOver } from '../core/game.ts'
import type { Stop } from '../core/result.ts'
import type { Input } from '../core/seats.ts'
import { Recorder, type Replay } from '../formats/replay/replay.ts'
import type { Setup } from '../games/definition.ts'
import { startGame } from '../games/setup.ts'
import { ANYTHING } from './painter.ts'
import type { Task } from './task.ts'

const STICKY_OUT_OF = 2 ** 30
/** An episode is truncated after this many steps with no dot eaten, or one for each tile if that is more. */
const IDLE_STEPS = 1000

/** All that decides an episode so far, as plain JSON. */
export interface EpisodeState {
  /** A hash of the options. */
  readonly task: string
  readonly seed: number
  /** How many episodes came before it since that seed was given. */
  readonly episode: number
  /** A digit each. */
  readonly actions: string
  /** Where it was given other dice: the number of actions until then, and their seed. */
  readonly reseeds: readonly (readonly [number, number])[]
}

/** A game that goes a bot's turn at a time, with sticky actions, until the task ends it. */
export class Episode {
  readonly setup: Setup
  game: Game
  isTerminated = false
  isTruncated = false
  private eatenTile: number = ANYTHING
  private readonly task: Task
  private readonly seed: number
  private readonly number: number
  private readonly recorder: Recorder | undefined
  private actions: Uint8Array
  private steps: number
  private reseeds: EpisodeState['reseeds'] = []
  private dice: Dice
  private lastMove = NONE
  private idleSteps = 0

  private constructor(task: Task, seed: number, number: number, from?: Episode, isRecorded = false) {
    this.task = task
    this.seed = seed
    this.number = number
    this.dice = from?.dice.clone() ?? Dice.simulated(seed).branch(number)
    this.setup = from?.setup ?? task.drawSetup(seed, number, this.dice)
    this.game = from?.game.clone() ?? startGame(this.setup)
    this.actions = from?.actions.slice() ?? new Uint8Array(64)
    this.steps = from?.steps ?? 0
    this.recorder = isRecorded ? new Recorder(this.setup) : undefined
    if (!from) this.playToTurn()
  }

  static first(task: Task, seed: number): Episode {
    return new Episode(task, seed, 0)
  }

  /** Plays it again from its start. */
  static of(task: Task, { seed, episode: number, actions, reseeds }: EpisodeState, isRecorded = false): Episode {
    const episode = new Episode(task, seed, number, undefined, isRecorded)
    for (let step = 0, reseed = 0; step <= actions.length; step++) {
      for (; reseeds[reseed]?.[0] === step; reseed++) episode.reseed(reseeds[reseed][1])
      if (step === actions.length) break
      if (episode.isOver) throw new InputError('this state is damaged: its actions go on after its episode has ended')
      episode.step(Number(actions[step]))
    }
    return episode
  }

  get isOver(): boolean {
    return this.isTerminated || this.isTruncated
  }

  get isWon(): boolean {
    return this.game.phase === 'won' || (this.task.endsAtLevel && this.game.phase === 'cleared')
  }

  get state(): EpisodeState {
    const { task, seed, number, actions, steps, reseeds } = this
    return { task: task.fingerprint, seed, episode: number, actions: actions.subarray(0, steps).join(''), reseeds }
  }

  next(): Episode {
    return new Episode(this.task, this.seed, this.number + 1)
  }

  clone(): Episode {
    const copy = new Episode(this.task, this.seed, this.number, this)
    copy.isTerminated = this.isTerminated
    copy.isTruncated = this.isTruncated
    copy.reseeds = this.reseeds
    copy.lastMove = this.lastMove
    copy.idleSteps = this.idleSteps
    return copy
  }

  /** What a Painter needs to know of the ticks since the last call. */
  takeEatenTile(): number {
    const { eatenTile } = this
    this.eatenTile = NOWHERE
    return eatenTile
  }

  /** Makes all its future chance different. */
  reseed(seed: number): void {
    this.game = this.game.clone(seed)
    this.dice = Dice.simulated(seed).branch(-1)
    this.reseeds = [...this.reseeds, [this.steps, seed]]
  }

  /** Returns the points scored. */
  step(action: Direction): number {
    const { game, task } = this
    const { score, dotsLeft, level } = game
    const isStuck = this.steps > 0 && this.dice.below(STICKY_OUT_OF) < task.sticky * STICKY_OUT_OF
    if (!isStuck) this.lastMove = action
    this.log(action)
    this.tick(MOVES[this.lastMove])
    this.playToTurn()
    if (game.level !== level) this.eatenTile = ANYTHING
    this.idleSteps = game.dotsLeft === dotsLeft ? this.idleSteps + 1 : 0
    const isIdle = this.idleSteps >= IDLE_STEPS && this.idleSteps >= game.board.size
    this.isTruncated = !this.isTerminated && (isIdle || this.steps >= task.maxSteps)
    return game.score - score
  }

  /** Null if it has had other dice than its seed's, which a replay cannot hold. */
  toReplay(): Replay | null {
    if (this.reseeds.length > 0) return null
    const { recorder, game } = Episode.of(this.task, this.state, true)
    const stop: Stop = { outcome: this.isWon ? 'won' : 'unfinished' }
    return (recorder as Recorder).toReplay(game, stop)
  }

  private log(action: Direction): void {
    const { actions, steps } = this
    if (steps === actions.length) {
      this.actions = new Uint8Array(4 * steps)
      this.actions.set(actions)
    }
    this.actions[this.steps++] = action
  }

  private playToTurn(): void {
    while (!this.isTerminated && !this.game.isTurn) this.tick(null)
  }

  private tick(input: Input): void {
    const { game } = this
    const events = game.step(input)
    this.recorder?.add(input, game)
    if (events.length > 0) this.notice(events)
  }

  /** Every way for an episode to end, and for a level's food to change, comes with an event. */
  private notice(events: Events): void {
    const { game, task } = this
    const isJustFood = events.length === 1 && (events[0].type === 'dot' || events[0].type === 'pellet')
    this.eatenTile = isJustFood && this.eatenTile === NOWHERE ? game.pacmanTile : ANYTHING
    this.isTerminated = isOver(game) || this.isWon || (task.endsAtDeath && game.deaths > 0)
  }
}
