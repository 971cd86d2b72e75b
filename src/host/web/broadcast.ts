import type { WebSocket } from 'ws'
import type { LiveMessage } from '../../app/server-api.ts'
import type { Result } from '../../core/game.ts'
import { InputLog } from '../../formats/input-log.ts'
import type { Setup } from '../../games/definition.ts'

const KEPT_FINISHED_GAMES = 8
const FLUSH_MS = 50
/** A socket that has this much waiting to go out is not being read. */
export const MOST_UNSENT_BYTES = 64 * 1024 * 1024

export interface BotGame {
  readonly id: number
  readonly connection: number
  readonly name: string
  readonly setup: Setup
  /** The game pushes to these as it goes. */
  readonly inputs: InputLog
  /** How many of them the pages have. */
  told: number
  result?: Result
}

function inputsMessage({ id, inputs }: BotGame, from: number, to: number): LiveMessage {
  const part = new InputLog()
  for (let index = from; index < to; index++) part.push(inputs.at(index))
  return { type: 'inputs', id, inputs: part.toText() }
}

function startMessage({ id, connection, name, setup, result }: BotGame): LiveMessage {
  return { type: 'start', id, connection, name, setup, isRunning: result === undefined }
}

/** Shows bots' games to every open page, and catches up a page that opens later. */
export class Broadcast {
  private readonly pages = new Set<WebSocket>()
  private readonly games = new Set<BotGame>()
  private gamesStarted = 0
  private flushing: NodeJS.Timeout | undefined

  get pageCount(): number {
    return this.pages.size
  }

  join(page: WebSocket): void {
    this.pages.add(page)
    page.on('close', () => this.pages.delete(page))
    for (const game of this.games) {
      const { id, told, result } = game
      this.tell(startMessage(game), [page])
      this.tell(inputsMessage(game, 0, told), [page])
      if (result) this.tell({ type: 'end', id, result }, [page])
    }
  }

  start(bot: Pick<BotGame, 'connection' | 'name'>, setup: Setup): BotGame {
    const game = { ...bot, id: ++this.gamesStarted, setup, inputs: new InputLog(), told: 0 }
    this.games.add(game)
    this.tell(startMessage(game))
    return game
  }

  /** A fast bot makes thousands of moves a second, so they go out in batches. */
  noteProgress(): void {
    this.flushing ??= setTimeout(() => this.flush(), FLUSH_MS)
  }

  end(game: BotGame, result: Result): void {
    this.flush()
    game.result = result
    this.tell({ type: 'end', id: game.id, result })
    const finished = [...this.games].filter((other) => other.result)
    for (const old of finished.slice(0, -KEPT_FINISHED_GAMES)) {
      this.games.delete(old)
      this.tell({ type: 'forget', id: old.id })
    }
  }

  private flush(): void {
    clearTimeout(this.flushing)
    this.flushing = undefined
    for (const game of this.games) {
      if (game.told < game.inputs.length) this.tell(inputsMessage(game, game.told, game.inputs.length))
      game.told = game.inputs.length
    }
  }

  private tell(message: LiveMessage, pages: Iterable<WebSocket> = this.pages): void {
    for (const page of pages) {
      if (page.bufferedAmount > MOST_UNSENT_BYTES) page.terminate()
      else page.send(JSON.stringify(message))
    }
  }
}
