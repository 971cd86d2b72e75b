import { randomUUID } from 'node:crypto'
import type { WebSocket } from 'ws'
import { KEPT_FINISHED_GAMES, type LiveMessage } from '../../app/server-api.ts'
import type { Result } from '../../core/result.ts'
import { InputLog } from '../../formats/replay/input-log.ts'
import type { Setup } from '../../games/definition.ts'

const MOST_PAGES = 64
const FLUSH_MS = 50
const INPUTS_A_MESSAGE = 16_384
/** What may wait to go out, to one connection or to all together. Past it, somebody is not reading. */
export const MOST_UNSENT_BYTES = 64 * 1024 * 1024

export interface BotGame {
  readonly id: string
  readonly connection: number
  readonly name: string
  /** The game pushes to these as it goes. */
  readonly inputs: InputLog
  /** Its first message, which holds its levels. All pages share the one copy. */
  readonly start: Buffer
  /** How many of the inputs are ready to go out. */
  flushed: number
  result?: Result
}

const encode = (message: LiveMessage): Buffer => Buffer.from(JSON.stringify(message))

function inputsMessage({ id, inputs }: BotGame, from: number, to: number): Buffer {
  const part = new InputLog()
  for (let index = from; index < to; index++) part.push(inputs.at(index))
  return encode({ type: 'inputs', id, from, inputs: part.toText() })
}

/** A page, and how far it has been told. It gets a message only once the last has gone, so nothing queues up for it. */
class Follower {
  readonly socket: WebSocket
  private readonly games: ReadonlyMap<string, BotGame>
  /** By game: how many of its inputs were sent, or that its end was. */
  private readonly told = new Map<string, number | 'all'>()
  private isUpToDate = false

  constructor(socket: WebSocket, games: ReadonlyMap<string, BotGame>) {
    this.socket = socket
    this.games = games
  }

  tell(): void {
    const { socket } = this
    while (socket.readyState === socket.OPEN && socket.bufferedAmount === 0) {
      const message = this.next()
      if (!message) return
      socket.send(message, { binary: false }, () => this.tell())
    }
  }

  private next(): Buffer | undefined {
    const { games, told } = this
    for (const [id, count] of told) {
      const game = games.get(id)
      if (!game) told.delete(id)
      if (count === 'all') continue
      if (!game) return encode({ type: 'end', id, result: null })
      if (count < game.flushed) {
        const to = Math.min(game.flushed, count + INPUTS_A_MESSAGE)
        told.set(id, to)
        return inputsMessage(game, count, to)
      }
      if (!game.result) continue
      told.set(id, 'all')
      return encode({ type: 'end', id, result: game.result })
    }
    const game = [...games.values()].find(({ id }) => !told.has(id))
    if (game) told.set(game.id, 0)
    if (game || this.isUpToDate) return game?.start
    this.isUpToDate = true
    return encode({ type: 'up-to-date' })
  }
}

/** Shows bots' games to every open page, and catches up a page that opens later. */
export class Broadcast {
  /** A page may outlive the server, and must not take the next one's games for these. */
  private readonly run = randomUUID()
  private readonly followers = new Set<Follower>()
  private readonly games = new Map<string, BotGame>()
  private gamesStarted = 0
  private flushing: NodeJS.Timeout | undefined

  /** Whether another page may join. If need be, one that is behind gives up its place. */
  makeRoom(): boolean {
    if (this.followers.size < MOST_PAGES) return true
    const behind = [...this.followers].find(({ socket }) => socket.bufferedAmount > 0)
    behind?.socket.terminate()
    return behind !== undefined && this.followers.delete(behind)
  }

  join(page: WebSocket): void {
    const follower = new Follower(page, this.games)
    this.followers.add(follower)
    page.on('close', () => this.followers.delete(follower))
    follower.tell()
  }

  start(bot: Pick<BotGame, 'connection' | 'name'>, setup: Setup): BotGame {
    const id = `${this.run}/${++this.gamesStarted}`
    const start = encode({ type: 'start', id, connection: `${this.run}/${bot.connection}`, name: bot.name, setup })
    const game = { ...bot, id, start, inputs: new InputLog(), flushed: 0 }
    this.games.set(id, game)
    this.flush()
    return game
  }

  /** A fast bot makes thousands of moves a second, so they go out in batches. */
  noteProgress(): void {
    this.flushing ??= setTimeout(() => this.flush(), FLUSH_MS)
  }

  end(game: BotGame, result: Result): void {
    game.result = result
    // To the back, so that those which finished first are dropped first.
    this.games.delete(game.id)
    this.games.set(game.id, game)
    this.flush()
    const finished = [...this.games.values()].filter((other) => other.result)
    for (const { id } of finished.slice(0, -KEPT_FINISHED_GAMES)) this.games.delete(id)
  }

  private flush(): void {
    clearTimeout(this.flushing)
    this.flushing = undefined
    for (const game of this.games.values()) game.flushed = game.inputs.length
    for (const follower of this.followers) follower.tell()
  }
}
