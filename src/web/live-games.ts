import { Playthrough } from '../app/play/playthrough.ts'
import { epilogueOf, type Watchable } from '../app/scenes/watch.ts'
import { KEPT_FINISHED_GAMES, type LiveMessage } from '../app/server-api.ts'
import type { Result } from '../core/result.ts'
import { InputLog } from '../formats/replay/input-log.ts'
import type { Setup } from '../games/definition.ts'

export interface LiveGame {
  /** Its place among the games that this page has heard of. */
  readonly number: number
  readonly connection: string
  readonly name: string
  readonly setup: Setup
  readonly inputs: InputLog
  /** The copy of the inputs that is being watched, which a player who takes over will write on. */
  followed?: InputLog
  /** False with no result if the game was cut off. */
  isRunning: boolean
  result?: Result
}

export function describeLiveGame({ number, name, setup, isRunning, result }: LiveGame): string {
  const state = result ? `${result.outcome}, ${result.score}` : isRunning ? 'playing' : 'cut off'
  return `#${number} ${name}, ${setup.game}, seed ${setup.seed}: ${state}`
}

export function liveWatchable(game: LiveGame): Watchable {
  game.followed = game.inputs.slice(game.inputs.length)
  return {
    playthrough: new Playthrough(game.setup, game.followed),
    badge: `BOT #${game.number} ${game.name}`,
    get canTakeOver() {
      return game.result !== undefined
    },
    epilogue() {
      if (game.result) return epilogueOf(game.result, game.setup.game)
      return game.isRunning ? null : 'Cut off: the server sent no more of this game.'
    },
  }
}

/** The games that bots are playing, or have lately played, over the server's `/bot`. */
export class LiveGames {
  /** Those that have stopped are in the order of their stopping. */
  private readonly games = new Map<string, LiveGame>()
  private readonly onStart: (game: LiveGame) => void
  private gamesHeardOf = 0
  /** The new games of a server that is still catching the page up, of which most are over. */
  private backlog: LiveGame[] | null = []

  /** `onStart` hears of each game that is being played, whether it began before the page was opened or after. */
  constructor(onStart: (game: LiveGame) => void) {
    this.onStart = onStart
  }

  get newestFirst(): LiveGame[] {
    return [...this.games.values()].sort((a, b) => b.number - a.number)
  }

  receive(message: LiveMessage): void {
    if (message.type === 'up-to-date') {
      for (const game of this.backlog ?? []) if (game.isRunning) this.onStart(game)
      this.backlog = null
    } else if (message.type === 'start') this.start(message)
    else if (message.type === 'end') this.stop(message.id, message.result)
    else this.extend(message.id, message.from, InputLog.parse(message.inputs))
  }

  /** The server is gone. If the same one comes back, its games go on. */
  cutOff(): void {
    this.backlog = []
    for (const [id, { isRunning }] of this.games) if (isRunning) this.stop(id, null)
  }

  private start({ id, connection, name, setup }: LiveMessage & { readonly type: 'start' }): void {
    const known = this.games.get(id)
    if (known) {
      known.isRunning = !known.result
      return
    }
    const game = { number: ++this.gamesHeardOf, connection, name, setup, inputs: new InputLog(), isRunning: true }
    this.games.set(id, game)
    if (this.backlog) this.backlog = [...this.backlog.filter(({ isRunning }) => isRunning), game]
    else this.onStart(game)
  }

  private extend(id: string, from: number, more: InputLog): void {
    const game = this.games.get(id)
    if (!game) return
    for (let index = game.inputs.length - from; index < more.length; index++) {
      game.inputs.push(more.at(index))
      game.followed?.push(more.at(index))
    }
  }

  private stop(id: string, result: Result | null): void {
    const { games } = this
    const game = games.get(id)
    if (!game?.isRunning) return
    game.isRunning = false
    game.result = result ?? undefined
    games.delete(id)
    games.set(id, game)
    const stopped = [...games].filter(([, { isRunning }]) => !isRunning)
    for (const [old] of stopped.slice(0, -KEPT_FINISHED_GAMES)) games.delete(old)
  }
}
