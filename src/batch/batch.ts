import type { View } from '../core/view.ts'
import type { Replay } from '../formats/replay/replay.ts'
import type { EpisodeState } from './episode.ts'
import { PLANES } from './planes.ts'
import { type BatchOptions, SparseBatch } from './sparse-batch.ts'
import { StepColumns } from './step-columns.ts'

/** An entry for each game, in arrays that never change afterwards. */
export interface BatchStep extends Omit<StepColumns, 'bytes' | 'enter'> {
  /** Game by game, plane by plane, row by row. */
  readonly observations: Uint8Array
}

/** Many games that step together, a bot's turn at a time, for agents that learn. */
export class Batch {
  readonly count: number
  /** Of one game's observation: planes, rows and columns. */
  readonly shape: readonly [number, number, number]
  private readonly games: SparseBatch
  private readonly scenery: Uint8Array
  private hasStarted = false

  constructor(options: BatchOptions) {
    this.games = new SparseBatch(options)
    this.count = this.games.count
    const [rows, columns] = this.games.task.size
    this.shape = [PLANES.length, rows, columns]
    this.scenery = new Uint8Array(this.count * PLANES.length * rows * columns)
  }

  /**
   * Starts an episode in each game, or in those that the mask marks. One seed counts up from game to game.
   * With none, each goes on to the next episode of its last seed, and at first the seed is 1.
   */
  reset(seed?: number | readonly number[], mask?: ArrayLike<number | boolean>): BatchStep {
    const seeds = this.seedsOf(seed ?? (this.hasStarted ? undefined : 1)) ?? Array<boolean>(this.count).fill(true)
    this.games.reset(seeds.map((start, index) => (mask && !mask[index] ? false : start)))
    return this.collect()
  }

  /** An action is an index into MOVES. */
  step(actions: ArrayLike<number>): BatchStep {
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
  restoreStates(states: readonly (EpisodeState | null)[], seed?: number | readonly number[]): BatchStep {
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

  private collect(): BatchStep {
    const { strokes } = this.games
    const { bytes: _, ...columns } = new StepColumns(this.count, this.games.columns.bytes.slice())
    this.hasStarted = true
    return { observations: strokes.paint(this.scenery), ...columns }
  }
}

export function createBatch<Id extends string = 'arcade'>(options: BatchOptions<Id> = {} as BatchOptions<Id>): Batch {
  return new Batch(options as BatchOptions)
}
