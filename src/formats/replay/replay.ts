import type { Playable } from '../../core/game.ts'
import { type Ending, type Result, resultOf } from '../../core/result.ts'
import type { Inputs } from '../../core/seats.ts'
import { hashText } from '../../core/text.ts'
import type { Thoughts } from '../../core/thoughts.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { Setup } from '../../games/definition.ts'
import { InputLog } from './input-log.ts'
import { ThoughtLog } from './thought-log.ts'

export const REPLAY_FORMAT = 'pacgum-replay'
export const REPLAY_VERSION = 3
const CHECKPOINT_MS = 10_000

export interface Replay {
  readonly setup: Setup
  readonly inputs: InputLog
  readonly result: Result
  /** A checksum after every so many ticks, and one after the last tick. */
  readonly checkpoints: { readonly every: number; readonly sums: readonly string[] }
  /** Present if a bot played, and told what it thought. */
  readonly thoughts?: ThoughtLog
}

/** The list of what is summed is part of the format. */
export function checksumOf(game: Playable): string {
  const { tick, level, score, lives, dotsLeft, pacman, ghosts, agents } = game.view()
  const actors = agents ?? [pacman, ...ghosts]
  return hashText([tick, level, score, lives, dotsLeft, ...actors.flatMap(({ x, y }) => [x, y])].join())
}

/** Makes a replay of a game that it is shown tick by tick. The game may go back in time. */
export class Recorder {
  readonly setup: Setup
  readonly inputs: InputLog
  readonly thoughts: ThoughtLog
  private readonly every: number
  private readonly sums: string[] = []

  constructor(setup: Setup, inputs = new InputLog(), thoughts = new ThoughtLog()) {
    this.setup = setup
    this.inputs = inputs
    this.thoughts = thoughts
    this.every = Math.round(CHECKPOINT_MS / definitionOf(setup.game).tickMs)
  }

  /** Call this after each step. */
  add(inputs: Inputs, game: Playable): void {
    this.inputs.set(game.tick - 1, inputs)
    if (game.tick % this.every === 0) this.sums[game.tick / this.every - 1] = checksumOf(game)
  }

  /** Call this for each turn, with the tick before its step. */
  addThoughts(tick: number, thoughts: Thoughts | null): void {
    this.thoughts.add(tick, thoughts)
  }

  /** The replay up to where the game stands. */
  toReplay(game: Playable, ending?: Ending): Replay {
    const { setup, every } = this
    const sums = this.sums.slice(0, Math.floor(game.tick / every))
    if (game.tick % every !== 0) sums.push(checksumOf(game))
    const inputs = this.inputs.slice(game.tick)
    const thoughts = this.thoughts.slice(game.tick)
    const result = resultOf(game, setup.seed, ending)
    return { setup, inputs, result, checkpoints: { every, sums }, ...(!thoughts.isEmpty && { thoughts }) }
  }
}

/** JSON, with a line for each field. */
export function makeReplay({ setup, inputs, result, checkpoints, thoughts }: Replay): string {
  const fields = {
    format: REPLAY_FORMAT,
    // The oldest that can hold it, so that it stays open to earlier releases.
    version: setup.secret !== undefined ? 3 : setup.steering ? 2 : 1,
    ...setup,
    result,
    inputs: inputs.toText(),
    checkpoints,
    ...(thoughts && { thoughts }),
  }
  const lines = Object.entries(fields).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`)
  return `{\n${lines.join(',\n')}\n}\n`
}
