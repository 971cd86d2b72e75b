import type { View } from '../core/view.ts'
import type { Replay } from '../formats/replay/replay.ts'
import type { EpisodeState } from './episode.ts'
import { type BatchOptions, SparseBatch } from './sparse-batch.ts'
import { StepColumns } from './step-columns.ts'
import type { Observations } from './strokes.ts'

/** An entry for each game, in arrays that never change afterwards. */
export interface BatchStep<Values extends Observations = Uint8Array>
  extends Omit<StepColumns, 'bytes' | 'enterStep' | 'enterGame'> {
  /** Game by game, each in the batch's `shape`. */
  readonly observations: Values
  readonly mazes: readonly string[]
}

/** Many games that step together, a bot's turn at a time, for agents that learn. */
export class Batch<Values extends Observations = Uint8Array> {
  readonly count: number
  /** Of one game's observation: planes, rows and columns, or the length of a state. */
  readonly shape: readonly number[]
  private readonly games: SparseBatch
  private hasStarted = false

  constructor(options: BatchOptions) {
    this.games = new SparseBatch(options)
    this.count = this.games.count
    this.shape = this.games.observer.format.shape
  }

  /**
   * Starts an episode in each game, or in those that the mask marks. One seed counts up from game to game.
   * With none, each goes on to the next episode of its last seed, and at first the seed is 1.
   * `mazes` may name, for each game, the maze to start on.
   */
  reset(
    seed?: number | readonly number[],
    mask?: ArrayLike<number | boolean>,
    mazes?: readonly (string | null)[],
  ): BatchStep<Values> {
    const seeds = this.seedsOf(seed ?? (this.hasStarted ? undefined : 1)) ?? Array<boolean>(this.count).fill(true)
    this.games.reset(
      seeds.map((start, index) => (mask && !mask[index] ? false : start)),
      mazes,
    )
    return this.collect()
  }

  /** An action is an index into MOVES. */
  step(actions: ArrayLike<number>): BatchStep<Values> {
    this.games.step(actions)
    return this.collect()
  }

  view(index = 0): View {
    return this.games.view(index)
  }

  cloneState(index = 0): EpisodeState {
    return this.games.cloneState(index)
  }

  /** For each game a state, or null to leave it as it is. With a seed, their future chance is all different. */
  restoreStates(states: readonly (EpisodeState | null)[], seed?: number | readonly number[]): BatchStep<Values> {
    this.games.restoreStates(states, this.seedsOf(seed))
    return this.collect()
  }

  /** Of a game's episode so far, or of any state's. */
  replay(source: number | EpisodeState = 0): Replay {
    return this.games.replay(source)
  }

  private seedsOf(seed: number | readonly number[] | undefined): readonly number[] | undefined {
    if (typeof seed !== 'number') return seed
    return Array.from({ length: this.count }, (_, index) => (index === 0 ? seed : (seed + index) >>> 0))
  }

  private collect(): BatchStep<Values> {
    const { strokes, mazes } = this.games
    const { bytes: _, ...columns } = new StepColumns(this.count, this.games.columns.bytes.slice())
    this.hasStarted = true
    return { observations: strokes.paint() as Values, mazes: mazes.slice(), ...columns }
  }
}

export function createBatch<Id extends string = 'arcade'>(
  options: BatchOptions<Id> & { readonly observation: 'state' },
): Batch<Float32Array>
export function createBatch<Id extends string = 'arcade'>(options?: BatchOptions<Id>): Batch
export function createBatch(options: BatchOptions = {}): Batch<Observations> {
  return new Batch(options)
}
