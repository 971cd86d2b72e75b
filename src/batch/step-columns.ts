import { MOVES, NONE } from '../core/direction.ts'
import type { Exits } from '../core/exits.ts'
import type { Episode } from './episode.ts'

const BYTES_EACH = 2 * 8 + 4 * 4 + 4 + MOVES.length
const MOST_LIVES = 2 ** 31 - 1

/** All but the observations of a batch's step, with an entry for each game. The columns lie in one buffer, in this order. */
export class StepColumns {
  readonly rewards: Float64Array
  readonly scores: Float64Array
  readonly lives: Int32Array
  readonly levels: Int32Array
  readonly seeds: Uint32Array
  /** Of the episode so far. */
  readonly steps: Uint32Array
  /** The seat whose observation it is: a team's agent, Pac-Man's 0, or a ghost's index plus one. */
  readonly agents: Uint8Array
  /** Flags are 0 or 1. */
  readonly terminated: Uint8Array
  readonly truncated: Uint8Array
  readonly won: Uint8Array
  /** Five flags a game: whether no wall is in the way of each of MOVES. */
  readonly actionMasks: Uint8Array
  readonly bytes: Uint8Array

  constructor(count: number, bytes = new Uint8Array(count * BYTES_EACH)) {
    const { buffer } = bytes
    this.bytes = bytes
    this.rewards = new Float64Array(buffer, 0, count)
    this.scores = new Float64Array(buffer, 8 * count, count)
    this.lives = new Int32Array(buffer, 16 * count, count)
    this.levels = new Int32Array(buffer, 20 * count, count)
    this.seeds = new Uint32Array(buffer, 24 * count, count)
    this.steps = new Uint32Array(buffer, 28 * count, count)
    this.agents = new Uint8Array(buffer, 32 * count, count)
    this.terminated = new Uint8Array(buffer, 33 * count, count)
    this.truncated = new Uint8Array(buffer, 34 * count, count)
    this.won = new Uint8Array(buffer, 35 * count, count)
    this.actionMasks = new Uint8Array(buffer, 36 * count)
  }

  /** All that changes in a step with no event but a dot. */
  enterStep(index: number, episode: Episode, reward: number, seat: number, exits: Exits): void {
    const { actionMasks } = this
    this.rewards[index] = reward
    this.scores[index] = episode.game.score
    this.steps[index] = episode.steps
    this.agents[index] = seat
    this.truncated[index] = episode.isTruncated ? 1 : 0
    for (let move = 0; move <= NONE; move++) actionMasks[index * (NONE + 1) + move] = (exits >> move) & 1
    if (episode.isTerminated) this.won[index] = episode.isWonBy(seat) ? 1 : 0
  }

  /** The rest, before `enterStep`. */
  enterGame(index: number, { game, setup, isTerminated }: Episode): void {
    this.lives[index] = Math.min(game.lives, MOST_LIVES)
    this.levels[index] = game.level
    this.seeds[index] = setup.seed
    this.terminated[index] = isTerminated ? 1 : 0
    this.won[index] = 0
  }
}
