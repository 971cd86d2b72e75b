import { InputError } from '../core/errors.ts'
import { Episode, type EpisodeState } from './episode.ts'
import type { Task } from './task.ts'

/** What a saved episode is taken to hold in memory besides its actions, and the most for all of them, in words. */
const WORDS_EACH = 500
const MOST_WORDS = 8_000_000

const keyOf = ({ seed, episode, actions, reseeds }: EpisodeState): string =>
  `${seed} ${episode} ${actions} ${reseeds.join()}`

/** Any state can be played again from its start. The latest are also kept as games, which makes a search fast. */
export class SavedEpisodes {
  private readonly task: Task
  private readonly kept = new Map<string, Episode>()
  private words = 0

  constructor(task: Task) {
    this.task = task
  }

  save(episode: Episode): EpisodeState {
    const { state } = episode
    this.keep(keyOf(state), episode.clone())
    return state
  }

  load(state: EpisodeState): Episode {
    if (state?.task !== this.task.fingerprint) {
      throw new InputError('this is not a state of this game, with these levels and options')
    }
    const key = keyOf(state)
    const episode = this.kept.get(key) ?? Episode.of(this.task, state)
    this.keep(key, episode)
    return episode.clone()
  }

  private keep(key: string, episode: Episode): void {
    if (this.kept.has(key)) return
    // Those that are still in use come back, at the cost of playing each once.
    if (this.words > MOST_WORDS) {
      this.kept.clear()
      this.words = 0
    }
    this.kept.set(key, episode)
    this.words += WORDS_EACH + key.length + episode.game.board.size
  }
}
