import type { Log } from '../../bots/driver.ts'
import type { Events } from '../../core/events.ts'
import { type Game, isOver } from '../../core/game.ts'
import type { Ending } from '../../core/result.ts'
import type { Inputs } from '../../core/seats.ts'
import type { Thoughts } from '../../core/thoughts.ts'
import { InputLog } from '../../formats/replay/input-log.ts'
import { Recorder, type Replay } from '../../formats/replay/replay.ts'
import type { ThoughtLog } from '../../formats/replay/thought-log.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { GameDefinition, Setup } from '../../games/definition.ts'
import type { Mode } from '../../games/modes.ts'
import { modeOf, startGame } from '../../games/setup.ts'

const FIRST_SNAPSHOT_GAP = 32
const MOST_SNAPSHOTS = 256
const TAKE_BACK_STRIDE_MS = 100

/** A game with its past: it serves play, recording, seeking, rewind and take-over. */
export class Playthrough implements Log {
  readonly setup: Setup
  readonly definition: GameDefinition
  readonly mode: Mode
  /** Replaced by each `seek`. */
  game: Game
  private readonly recorder: Recorder
  /** The game at tick 0 and every `snapshotGap` ticks after. */
  private snapshots: Game[]
  private snapshotGap = FIRST_SNAPSHOT_GAP

  constructor(setup: Setup, inputs = new InputLog(), start = startGame(setup), thoughts?: ThoughtLog) {
    this.setup = setup
    this.definition = definitionOf(setup.game)
    this.mode = modeOf(setup)
    this.game = start.clone()
    this.recorder = new Recorder(setup, inputs, thoughts)
    this.snapshots = [start]
  }

  /** At its start. The replay itself is never written to. */
  static of({ setup, inputs, thoughts }: Replay): Playthrough {
    return new Playthrough(setup, inputs.slice(inputs.length), startGame(setup), thoughts?.slice(inputs.length))
  }

  /** Every known input, which may run ahead of the game. A live game's are pushed here as they come. */
  get inputs(): InputLog {
    return this.recorder.inputs
  }

  /** What a bot thought of its latest move, or of the one that is due. */
  get thoughts(): Thoughts | null {
    return this.thoughtsAt(this.game.tick)
  }

  get isAtEnd(): boolean {
    return this.game.tick >= this.inputs.length || isOver(this.game)
  }

  thoughtsAt(tick: number): Thoughts | null {
    return this.recorder.thoughts.at(tick)
  }

  /** Notes new inputs that its game has just played, and forgets any future that was known. */
  add(inputs: Inputs): void {
    const before = this.game.tick - 1
    this.inputs.length = before
    this.snapshots.length = Math.floor(before / this.snapshotGap) + 1
    this.keep(inputs)
  }

  addThoughts(tick: number, thoughts: Thoughts | null): void {
    this.recorder.addThoughts(tick, thoughts)
  }

  /** Plays the next known tick. */
  follow(): Events {
    const inputs = this.inputs.at(this.game.tick)
    const events = this.game.step(inputs)
    this.keep(inputs)
    return events
  }

  seek(wanted: number): void {
    const tick = Math.max(0, Math.min(Math.round(wanted), this.inputs.length))
    const nearest = this.snapshotBefore(tick)
    if (tick < this.game.tick || nearest.tick > this.game.tick) this.game = nearest.clone()
    while (this.game.tick < tick && !isOver(this.game)) this.follow()
  }

  /** Goes back by so much play, not counting a death or another pause that it ended in. */
  takeBack(ms: number): void {
    const stride = Math.ceil(TAKE_BACK_STRIDE_MS / this.definition.tickMs)
    while (this.game.tick > 0 && this.game.phase !== 'playing') this.seek(this.game.tick - stride)
    this.seek(this.game.tick - ms / this.definition.tickMs)
  }

  /** A copy of the game at each known tick from this one on. It is one copy that moves on, so it is not to be kept. */
  *momentsFrom(from: number): Generator<Game> {
    for (const game = this.snapshotBefore(from).clone(); ; game.step(this.inputs.at(game.tick))) {
      if (game.tick >= from) yield game
      if (game.tick >= this.inputs.length || isOver(game)) return
    }
  }

  /** A playthrough of its own, which stands at this tick and knows no inputs beyond `length`. */
  branch(tick: number, length = tick): Playthrough {
    const branch = new Playthrough(this.setup, this.inputs.slice(length), this.snapshots[0])
    branch.snapshotGap = this.snapshotGap
    branch.snapshots = this.snapshots.filter((game) => game.tick <= tick)
    branch.seek(tick)
    return branch
  }

  toReplay(ending?: Ending): Replay {
    return this.recorder.toReplay(this.game, ending)
  }

  private snapshotBefore(tick: number): Game {
    return this.snapshots[Math.min(Math.floor(tick / this.snapshotGap), this.snapshots.length - 1)]
  }

  private keep(inputs: Inputs): void {
    const { game } = this
    this.recorder.add(inputs, game)
    if (game.tick === this.snapshots.length * this.snapshotGap) this.snapshots.push(game.clone())
    if (this.snapshots.length > MOST_SNAPSHOTS) {
      this.snapshots = this.snapshots.filter((_, index) => index % 2 === 0)
      this.snapshotGap *= 2
    }
  }
}
