import { NOWHERE } from '../core/board.ts'
import { Dice } from '../core/dice.ts'
import { type Direction, MOVES } from '../core/direction.ts'
import { InputError } from '../core/errors.ts'
import { DOT_EATEN, type Events, type GameEvent, NO_EVENTS } from '../core/events.ts'
import { type Game, isOver } from '../core/game.ts'
import type { Stop } from '../core/result.ts'
import { FIRST_SEAT, type Input, type Inputs, type Team } from '../core/seats.ts'
import { Recorder, type Replay } from '../formats/replay/replay.ts'
import type { Setup } from '../games/definition.ts'
import { startGame } from '../games/setup.ts'
import { ActionLog } from './action-log.ts'
import type { Pick } from './mazes.ts'
import { ALL_BUT_FOOD, ANYTHING, type Onlooker } from './painter.ts'
import { Seating } from './seating.ts'
import { isPacmanAlone, type Side } from './sides.ts'
import type { Task } from './task.ts'

const NO_MOVE = -1
const STICKY_OUT_OF = 2 ** 30
/** An episode is truncated after this many of Pac-Man's turns with no dot eaten, or one for each tile if that is more. */
const IDLE_TURNS = 1000

/** All that decides an episode so far, as plain JSON. */
export interface EpisodeState {
  /** A hash of the options. */
  readonly task: string
  readonly seed: number
  /** How many episodes came before it since that seed was given. */
  readonly episode: number
  /** Present if what it starts on was not drawn. */
  readonly pick?: Pick
  /** A digit each. */
  readonly actions: string
  /** Where it was given other dice: the number of actions until then, and their seed. */
  readonly reseeds: readonly (readonly [number, number])[]
}

const isFood = ({ type }: GameEvent): boolean => type === 'dot' || type === 'pellet'

type Origin = Omit<EpisodeState, 'task' | 'actions' | 'reseeds'>

/** A game that goes a bot's turn at a time, with sticky actions, until the task ends it. */
export class Episode implements Onlooker {
  readonly setup: Setup
  readonly variant: number
  game: Game
  /** The one that is to act, or at the end the last that did. */
  seat = FIRST_SEAT
  isTerminated = false
  isTruncated = false
  private eatenTile: number = ANYTHING
  private readonly task: Task
  private readonly origin: Origin
  private readonly side: Side
  private readonly seating: Seating | null
  private readonly recorder: Recorder | undefined
  private readonly actions: ActionLog
  private reseeds: EpisodeState['reseeds'] = []
  private dice: Dice
  /** Of the seat that is to act. */
  private lastMove = NO_MOVE
  private dotsLeft: number
  private idleTurns = 0

  private constructor(task: Task, origin: Origin, from?: Episode, isRecorded = false) {
    const { sides, mazes } = task
    this.task = task
    this.origin = origin
    this.dice = from?.dice.clone() ?? Dice.simulated(origin.seed).branch(origin.episode)
    this.setup = from?.setup ?? mazes.draw(origin.seed, origin.episode, this.dice, origin.pick)
    this.side = sides[sides.length > 1 ? this.dice.below(sides.length) : 0]
    this.variant = mazes.variantOf(this.setup)
    this.game = from?.game.clone() ?? startGame(this.setup)
    this.dotsLeft = this.game.dotsLeft
    this.actions = from?.actions.clone() ?? new ActionLog()
    this.recorder = isRecorded ? new Recorder(this.setup) : undefined
    this.seating = isPacmanAlone(this.side) ? null : this.takeSeats()
    if (from) return
    this.playToTurn()
    this.isTruncated = this.isIdle
    this.idleTurns = 0
  }

  static first(task: Task, seed: number, pick?: Pick): Episode {
    return new Episode(task, { seed, episode: 0, pick })
  }

  /** Plays it again from its start. */
  static of(task: Task, { seed, episode: number, pick, actions, reseeds }: EpisodeState, isRecorded = false): Episode {
    const episode = new Episode(task, { seed, episode: number, pick: pick ?? undefined }, undefined, isRecorded)
    for (let step = 0, reseed = 0; step <= actions.length; step++) {
      for (; reseeds[reseed]?.[0] === step; reseed++) episode.reseed(reseeds[reseed][1])
      if (step === actions.length) break
      if (episode.isOver) throw new InputError('this state is damaged: its actions go on after its episode has ended')
      episode.step(Number(actions[step]))
    }
    return episode
  }

  get steps(): number {
    return this.actions.length
  }

  get isOver(): boolean {
    return this.isTerminated || this.isTruncated
  }

  /** A bot's memory cannot be copied. */
  get canBeCloned(): boolean {
    return this.seating === null
  }

  get stickyMove(): Direction | undefined {
    return this.task.sticky > 0 && this.lastMove !== NO_MOVE ? this.lastMove : undefined
  }

  get state(): EpisodeState {
    const { seed, episode, pick } = this.origin
    const actions = this.actions.toText()
    const state = { task: this.task.fingerprint, seed, episode, actions, reseeds: this.reseeds }
    return pick === undefined ? state : { ...state, pick }
  }

  isWonBy(seat: number): boolean {
    const { game, task } = this
    if (this.signOf(seat) < 0) return game.phase === 'lost' || (task.endsAtDeath && game.deaths > 0)
    return game.phase === 'won' || (task.endsAtLevel && game.phase === 'cleared')
  }

  next(pick?: Pick): Episode {
    return new Episode(this.task, { seed: this.origin.seed, episode: this.origin.episode + 1, pick })
  }

  clone(): Episode {
    if (!this.canBeCloned) return Episode.of(this.task, this.state)
    const copy = new Episode(this.task, this.origin, this)
    copy.isTerminated = this.isTerminated
    copy.isTruncated = this.isTruncated
    copy.reseeds = this.reseeds
    copy.lastMove = this.lastMove
    copy.idleTurns = this.idleTurns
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
    this.seating?.reseed({ seed })
    this.reseeds = [...this.reseeds, [this.steps, seed]]
  }

  /** Returns the points that have come of it for the team that acted. */
  step(action: Direction): number {
    const { game, task, seat, seating } = this
    const { score, level } = game
    const isStuck = this.lastMove !== NO_MOVE && this.dice.below(STICKY_OUT_OF) < task.sticky * STICKY_OUT_OF
    if (!isStuck) this.lastMove = action
    this.actions.add(action)
    if (seating) seating.answer(this.lastMove)
    else this.tick(MOVES[this.lastMove])
    this.playToTurn()
    if (!seating) this.countTurn()
    if (game.level !== level) this.eatenTile = ANYTHING
    this.isTruncated = !this.isTerminated && (this.isIdle || this.steps >= task.maxSteps)
    return this.signOf(seat) < 0 ? score - game.score : game.score - score
  }

  /** Null if it has had other dice than its seed's, which a replay cannot hold. */
  toReplay(): Replay | null {
    if (this.reseeds.length > 0) return null
    const { recorder, game } = Episode.of(this.task, this.state, true)
    const stop: Stop = { outcome: this.isWonBy(FIRST_SEAT) ? 'won' : 'unfinished' }
    return (recorder as Recorder).toReplay(game, stop)
  }

  private get isIdle(): boolean {
    return this.idleTurns >= IDLE_TURNS && this.idleTurns >= this.game.board.size
  }

  private signOf(seat: number): number {
    if (seat === FIRST_SEAT) return 1
    return (this.task.definition.teams.find(({ seats }) => seats.includes(seat)) as Team).sign
  }

  private takeSeats(): Seating {
    const add = (inputs: Inputs, game: Game, events: Events): void => {
      this.afterTick(inputs, events)
      // Equal teams have a limit of moves, and any of their agents may eat.
      if (this.task.definition.field) this.eatenTile = ANYTHING
      else if (game.isTurn) this.countTurn()
    }
    return new Seating(this.side, this.setup, { add })
  }

  private countTurn(): void {
    this.idleTurns = this.game.dotsLeft === this.dotsLeft ? this.idleTurns + 1 : 0
    this.dotsLeft = this.game.dotsLeft
  }

  private playToTurn(): void {
    const { seating, game } = this
    if (seating) {
      while (!this.isTerminated && !this.isIdle && seating.tick(game));
      this.seat = seating.seat
      this.lastMove = seating.lastMove ?? NO_MOVE
      return
    }
    while (!this.isTerminated && !game.isTurn) {
      // A replay needs each tick.
      if (game.phase !== 'playing' && !this.recorder) game.skipPause?.()
      this.tick(null)
    }
  }

  private tick(input: Input): void {
    this.afterTick(input, this.game.step(input))
  }

  private afterTick(inputs: Inputs, events: Events): void {
    this.recorder?.add(inputs, this.game)
    if (events !== NO_EVENTS) this.notice(events)
  }

  /** Every way for an episode to end, and for a level's food to change, comes with an event. */
  private notice(events: Events): void {
    const { game, task } = this
    const isFirst = this.eatenTile === NOWHERE
    if (events === DOT_EATEN || (events.length === 1 && isFood(events[0])))
      this.eatenTile = isFirst ? game.pacmanTile : ANYTHING
    else if (events.some(isFood)) this.eatenTile = ANYTHING
    else if (this.eatenTile !== ALL_BUT_FOOD) this.eatenTile = isFirst ? ALL_BUT_FOOD : ANYTHING
    this.isTerminated = isOver(game) || this.isWonBy(FIRST_SEAT) || (task.endsAtDeath && game.deaths > 0)
  }
}
