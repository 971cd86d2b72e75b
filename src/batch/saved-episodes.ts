import { InputError } from '../core/errors.ts'
import { isSeed } from './checks.ts'
import { Episode, type EpisodeState } from './episode.ts'
import type { Task } from './task.ts'

/** What a saved episode is taken to hold in memory besides its actions, and the most for all of them, in words. */
const WORDS_EACH = 500
const MOST_WORDS = 8_000_000

const keyOf = ({ seed, episode, actions, reseeds, pick }: EpisodeState): string =>
  `${seed} ${episode} ${actions} ${reseeds.join()} ${JSON.stringify(pick)}`

function isWhole({ seed, episode, actions, reseeds }: EpisodeState): boolean {
  if (!isSeed(seed) || !isSeed(episode) || typeof actions !== 'string' || /[^0-4]/.test(actions)) return false
  const isReseed = (pair: readonly number[], index: number): boolean =>
    Array.isArray(pair) &&
    pair.length === 2 &&
    pair.every(isSeed) &&
    pair[0] >= (reseeds[index - 1]?.[0] ?? 0) &&
    pair[0] <= actions.length
  return Array.isArray(reseeds) && reseeds.every(isReseed)
}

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
    if (episode.canBeCloned) this.keep(keyOf(state), episode.clone())
    return state
  }

  load(state: EpisodeState): Episode {
    if (state?.task !== this.task.fingerprint) {
      throw new InputError('this is not a state of this game, with these rules, levels and options')
    }
    if (!isWhole(state)) throw new InputError('this state is damaged: a field is missing, or has been edited')
    const key = keyOf(state)
    const episode = this.kept.get(key) ?? Episode.of(this.task, state)
    if (!episode.canBeCloned) return episode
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
