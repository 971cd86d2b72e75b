import { NOWHERE } from '../core/board.ts'
import { MAX_SEED } from '../core/dice.ts'
import { MOVES } from '../core/direction.ts'
import { InputError } from '../core/errors.ts'
import type { View } from '../core/view.ts'
import type { Replay } from '../formats/replay/replay.ts'
import { isCount, isSeed, refusal } from './checks.ts'
import { Episode, type EpisodeState } from './episode.ts'
import type { Pick } from './mazes.ts'
import { Observer, type ObserverOptions, openMovesOf, planesOf } from './observer.ts'
import type { Onlooker, Painter } from './painter.ts'
import { SavedEpisodes } from './saved-episodes.ts'
import { StepColumns } from './step-columns.ts'
import { Strokes } from './strokes.ts'
import { Task, type TaskOptions } from './task.ts'

const MOST_GIGABYTES = 1

export type BatchOptions<Id extends string = string> = TaskOptions<Id> &
  ObserverOptions & {
    /** How many games. The default is 1. */
    readonly count?: number
    /** Whether the step after an episode's last starts a new one. It is true by default; else that step throws. */
    readonly autoreset?: boolean
  }

/** Many games that step together. Each call that changes a game fills the strokes and the columns anew. */
export class SparseBatch {
  readonly task: Task
  readonly count: number
  readonly observer: Observer
  readonly strokes: Strokes
  readonly columns: StepColumns
  /** The name of each game's maze, and the games for which that is new. */
  readonly mazes: string[]
  renamed: number[] = []
  private readonly autoreset: boolean
  private readonly painter: Painter
  private readonly saved: SavedEpisodes
  private episodes: Episode[] = []

  constructor({ count = 1, autoreset = true, observation, size, ...options }: BatchOptions) {
    if (!isCount(count)) throw refusal('the number of games', 'a whole number from 1', count)
    const task = new Task(options)
    const observer = new Observer(task.setups, { observation, size })
    const { cells, CellType } = observer.format
    if (count * cells * new CellType(0).BYTES_PER_ELEMENT > MOST_GIGABYTES * 2 ** 30) {
      throw new InputError(`the observations of ${count} such games are over the limit of ${MOST_GIGABYTES} GB a step`)
    }
    this.task = task
    this.count = count
    this.autoreset = autoreset
    this.observer = observer
    this.strokes = new Strokes(observer.format, count)
    this.mazes = Array<string>(count).fill('')
    this.columns = new StepColumns(count)
    this.painter = observer.painterOf(this.strokes)
    this.saved = new SavedEpisodes(task)
  }

  /** For each game a seed, or true for the next episode of its last seed, or false to leave it as it is. */
  reset(starts: readonly (number | boolean)[], picks: readonly (Pick | null)[] = []): void {
    this.checkLength('seeds', starts)
    const wrong = starts.findIndex((start) => typeof start !== 'boolean' && !isSeed(start))
    if (wrong >= 0) throw refusal('a seed', `a whole number from 0 to ${MAX_SEED}`, starts[wrong])
    this.episodes = starts.map((start, index) => {
      const pick = picks[index] ?? undefined
      if (typeof start === 'number') return Episode.first(this.task, start, pick)
      return start ? this.episodeAt(index).next(pick) : this.episodeAt(index)
    })
    this.showAll()
  }

  /** If it throws, no game has moved. */
  step(actions: ArrayLike<number>): void {
    this.checkActions(actions)
    const { count, episodes } = this
    this.clear()
    for (let index = 0; index < count; index++) {
      if (episodes[index].isOver) this.restart(index)
      else this.show(index, episodes[index].step(actions[index]))
    }
  }

  /** Starts the next episode wherever one has ended. The changes and the marks tell all of those games alone. */
  restartEnded(): void {
    this.clear()
    const { terminated, truncated } = this.columns
    for (let index = 0; index < this.count; index++) {
      if (!terminated[index] && !truncated[index]) continue
      this.restart(index)
      this.strokes.markFigures(index)
    }
  }

  get hasEnded(): boolean {
    return this.columns.terminated.includes(1) || this.columns.truncated.includes(1)
  }

  /** Tells the games again as they stand, by default to the seat that is to act in each. */
  showAll(seat?: number): void {
    this.checkStarted()
    this.clear()
    for (let index = 0; index < this.count; index++) {
      const { seat: acting, variant } = this.episodes[index]
      this.show(index, 0, seat === undefined || seat === acting ? undefined : { seat, variant })
    }
  }

  /** Of the whole game, for people to look at. */
  planes(index: number): Uint8Array {
    return planesOf(this.episodeAt(index).game, this.observer.size)
  }

  view(index: number): View {
    const { game, seat } = this.episodeAt(index)
    return game.seenBy(seat).view()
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

  private clear(): void {
    this.strokes.clear()
    this.renamed = []
  }

  private restart(index: number): void {
    this.episodes[index] = this.episodes[index].next()
    this.show(index, 0)
  }

  private show(index: number, reward: number, onlooker: Onlooker = this.episodes[index]): void {
    const episode = this.episodes[index]
    const { seat } = onlooker
    const game = episode.game.seenBy(seat)
    const eatenTile = episode.takeEatenTile()
    this.painter.draw(index, game, eatenTile, onlooker)
    if (eatenTile < NOWHERE) this.showGame(index, episode)
    this.columns.enterStep(index, episode, reward, seat, openMovesOf(game, seat))
  }

  private showGame(index: number, episode: Episode): void {
    this.columns.enterGame(index, episode)
    const maze = this.task.mazes.nameOf(episode.setup, episode.game.level)
    if (maze !== this.mazes[index]) this.renamed.push(index)
    this.mazes[index] = maze
  }
}
