import { type Game, type Input, type Result, resultOf, type Stop } from '../core/game.ts'
import { hashText } from '../core/text.ts'
import { definitionOf } from '../games/catalogue.ts'
import type { Setup } from '../games/definition.ts'
import { InputLog } from './input-log.ts'

export const REPLAY_FORMAT = 'pacgum-replay'
export const REPLAY_VERSION = 1
const CHECKPOINT_MS = 10_000

export interface Replay {
  readonly setup: Setup
  readonly inputs: InputLog
  readonly result: Result
  /** A checksum after every so many ticks, and one after the last tick. */
  readonly checkpoints: { readonly every: number; readonly sums: readonly string[] }
}

/** The list of what is summed is part of the format. */
export function checksumOf(game: Game): string {
  const { tick, level, score, lives, dotsLeft, pacman, ghosts } = game.view()
  return hashText([tick, level, score, lives, dotsLeft, ...[pacman, ...ghosts].flatMap(({ x, y }) => [x, y])].join())
}

/** Makes a replay of a game that it is shown tick by tick. The game may go back in time. */
export class Recorder {
  readonly setup: Setup
  readonly inputs: InputLog
  private readonly every: number
  private readonly sums: string[] = []

  constructor(setup: Setup, inputs = new InputLog()) {
    this.setup = setup
    this.inputs = inputs
    this.every = Math.round(CHECKPOINT_MS / definitionOf(setup.game).tickMs)
  }

  /** Call this after each step. */
  add(input: Input, game: Game): void {
    this.inputs.set(game.tick - 1, input)
    if (game.tick % this.every === 0) this.sums[game.tick / this.every - 1] = checksumOf(game)
  }

  /** The replay up to where the game stands. */
  toReplay(game: Game, stop?: Stop): Replay {
    const { setup, every } = this
    const sums = this.sums.slice(0, Math.floor(game.tick / every))
    if (game.tick % every !== 0) sums.push(checksumOf(game))
    const inputs = this.inputs.slice(game.tick)
    return { setup, inputs, result: resultOf(game, setup.seed, stop), checkpoints: { every, sums } }
  }
}

/** JSON, with a line for each field. */
export function makeReplay({ setup, inputs, result, checkpoints }: Replay): string {
  const fields = {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    ...setup,
    result,
    inputs: inputs.toText(),
    checkpoints,
  }
  const lines = Object.entries(fields).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`)
  return `{\n${lines.join(',\n')}\n}\n`
}
