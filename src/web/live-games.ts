import { Playthrough } from '../app/playthrough.ts'
import { epilogueOf, type Reel } from '../app/scenes/watch.ts'
import { type LiveMessage, ROUTES } from '../app/server-api.ts'
import type { Result } from '../core/game.ts'
import { InputLog } from '../formats/input-log.ts'
import type { Setup } from '../games/definition.ts'

export interface LiveGame {
  readonly id: number
  readonly connection: number
  readonly name: string
  readonly setup: Setup
  readonly inputs: InputLog
  /** The copy of the inputs that is being watched, which a player who takes over will write on. */
  followed?: InputLog
  result?: Result
}

export function liveReel(game: LiveGame): Reel {
  game.followed = game.inputs.slice(game.inputs.length)
  return {
    playthrough: new Playthrough(game.setup, game.followed),
    badge: `BOT ${game.name}`,
    get canTakeOver() {
      return game.result !== undefined
    },
    epilogue: () => (game.result ? epilogueOf(game.result) : null),
  }
}

/** The games that bots are playing, or have lately played, over the server's `/bot`. */
export class LiveGames {
  readonly games = new Map<number, LiveGame>()

  /** `onStart` hears of each game that is being played, whether it began before the page was opened or after. */
  listen(onStart: (game: LiveGame) => void): void {
    const socket = new WebSocket(new URL(ROUTES.live, location.href).href.replace(/^http/, 'ws'))
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data), onStart)
  }

  private receive(message: LiveMessage, onStart: (game: LiveGame) => void): void {
    if (message.type === 'start') {
      const { id, connection, name, setup, isRunning } = message
      const game = { id, connection, name, setup, inputs: new InputLog() }
      this.games.set(id, game)
      if (isRunning) onStart(game)
    }
    const game = this.games.get(message.id)
    if (message.type === 'forget') this.games.delete(message.id)
    if (message.type === 'end' && game) game.result = message.result
    if (message.type !== 'inputs' || !game) return
    const more = InputLog.parse(message.inputs)
    for (let index = 0; index < more.length; index++) {
      game.inputs.push(more.at(index))
      game.followed?.push(more.at(index))
    }
  }
}
