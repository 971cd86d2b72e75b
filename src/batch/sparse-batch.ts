import { MAX_SEED } from '../core/dice.ts'
import { MOVES } from '../core/direction.ts'
import { InputError } from '../core/errors.ts'
import type { View } from '../core/view.ts'
import type { Replay } from '../formats/replay/replay.ts'
import { Episode, type EpisodeState } from './episode.ts'
import { Painter, Strokes } from './painter.ts'
import { PLANES } from './planes.ts'
import { SavedEpisodes } from './saved-episodes.ts'
import { StepColumns } from './step-columns.ts'
import { isCount, isSeed, refusal, Task, type TaskOptions } from './task.ts'

const MOST_GIGABYTES = 1

export type BatchOptions<Id extends string = string> = TaskOptions<Id> & {
  /** How many games. The default is 1. */
  readonly count?: number
  /** Whether the step after an episode's last starts a new one. It is true by default; else that step throws. */
  readonly autoreset?: boolean
}

/** Many games that step together. Each call that changes a game fills the strokes and the columns anew. */
export class SparseBatch {
  readonly task: Task
  readonly count: number
  readonly strokes = new Strokes()
  readonly columns: StepColumns
  private readonly autoreset: boolean
  private readonly painters: readonly Painter[]
  private readonly saved: SavedEpisodes
  private episodes: Episode[] = []

  constructor({ count = 1, autoreset = true, ...options }: BatchOptions) {
    if (!isCount(count)) throw refusal('the number of games', 'a whole number from 1', count)
    const task = new Task(options)
    const { game, size } = task
    if (count * PLANES.length * size[0] * size[1] > MOST_GIGABYTES * 2 ** 30) {
      throw new InputError(`the planes of ${count} such games are over the limit of ${MOST_GIGABYTES} GB a step`)
    }
    this.task = task
    this.count = count
    this.autoreset = autoreset
    this.columns = new StepColumns(count)
    this.painters = Array.from({ length: count }, (_, index) => new Painter(game, size, index, this.strokes))
    this.saved = new SavedEpisodes(task)
  }

  /** For each game a seed, or true for the next episode of its last seed, or false to leave it as it is. */
  reset(starts: readonly (number | boolean)[]): void {
    this.checkLength('seeds', starts)
    const wrong = starts.findIndex((start) => typeof start !== 'boolean' && !isSeed(start))
    if (wrong >= 0) throw refusal('a seed', `a whole number from 0 to ${MAX_SEED}`, starts[wrong])
    this.episodes = starts.map((start, index) => {
      if (typeof start === 'number') return Episode.first(this.task, start)
      return start ? this.episodeAt(index).next() : this.episodeAt(index)
    })
    this.showAll()
  }

  /** If it throws, no game has moved. */
  step(actions: ArrayLike<number>): void {
    this.checkActions(actions)
    const { count, episodes } = this
    this.strokes.clear()
    for (let index = 0; index < count; index++) {
      if (episodes[index].isOver) {
        episodes[index] = episodes[index].next()
        this.show(index, 0)
      } else this.show(index, episodes[index].step(actions[index]))
    }
  }

  /** Tells the games again as they stand. */
  showAll(): void {
    this.checkStarted()
    this.strokes.clear()
    for (let index = 0; index < this.count; index++) this.show(index, 0)
  }

  view(index: number): View {
    return this.episodeAt(index).game.view()
  }

  cloneState(index: number): EpisodeState {
    return this.saved.save(this.episodeAt(index))
  }

  /** For each game a state, or null to leave it as it is. With a seed, a state's future chance is all different. */
  restoreStates(states: readonly (EpisodeState | null)[], seeds: readonly (number | null)[] = []): void {
    this.checkLength('states', states)
    this.episodes = states.map((state, index) => {
      if (state === null) return this.episodeAt(index)
      const seed = seeds[index] ?? null
      if (seed !== null && !isSeed(seed)) throw refusal('a seed', `a whole number from 0 to ${MAX_SEED}`, seed)
      const episode = this.saved.load(state)
      if (seed !== null) episode.reseed(seed)
      return episode
    })
    this.showAll()
  }

  /** Of a game's episode so far, or of any state's. */
  replay(source: number | EpisodeState): Replay {
    const replay = (typeof source === 'number' ? this.episodeAt(source) : this.saved.load(source)).toReplay()
    if (replay) return replay
    throw new InputError('this episode was restored with a seed, and a replay cannot hold a change of dice')
  }

  private episodeAt(index: number): Episode {
    this.checkStarted()
    if (index in this.episodes) return this.episodes[index]
    throw refusal("a game's index", `from 0 to ${this.count - 1}`, index)
  }

  private checkStarted(): void {
    if (this.episodes.length === 0) throw new InputError('no game has started: call reset first')
  }

  private checkLength(name: string, { length }: ArrayLike<unknown>): void {
    if (length === this.count) return
    throw new InputError(`there must be as many ${name} as games, which is ${this.count}, not ${length}`)
  }

  private checkActions(actions: ArrayLike<number>): void {
    this.checkStarted()
    this.checkLength('actions', actions)
    for (let index = 0; index < this.count; index++) {
      const action = actions[index]
      if (action !== (action | 0) || action < 0 || action >= MOVES.length) {
        throw refusal('an action', `an index into ${MOVES.join(', ')}`, action)
      }
      if (!this.autoreset && this.episodes[index].isOver) {
        throw new InputError('an episode is over: call reset before its next step')
      }
    }
  }

  private show(index: number, reward: number): void {
    const episode = this.episodes[index]
    this.painters[index].draw(episode.game, episode.takeEatenTile())
    this.columns.enter(index, episode, reward)
  }
}
