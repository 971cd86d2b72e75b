import type { WebSocket } from 'ws'
import { BotFailure } from '../../bots/bot.ts'
import { Driver } from '../../bots/driver.ts'
import { Referee } from '../../bots/referee.ts'
import { messageOf } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { type Result, resultOf } from '../../core/result.ts'
import type { Setup } from '../../games/definition.ts'
import { startGame } from '../../games/setup.ts'
import { nthSetup, stopRulesOf } from '../arena/plan.ts'
import { BotChannel } from '../bots/channel.ts'
import { remotePilot } from '../bots/remote-pilot.ts'
import { readBotRequest } from './bot-request.ts'
import { type BotGame, type Broadcast, MOST_UNSENT_BYTES } from './broadcast.ts'

const CLOSE = { done: 1000, refused: 1008, busy: 1013 }
const LONGEST_REASON_BYTES = 123

export interface BotHosting {
  readonly files: readonly string[]
  readonly moveTimeout?: number
  onResult(bot: string, game: string, result: Result): void
  onRefusal(reason: string): void
}

function hangUp(socket: WebSocket, code: number, reason = ''): void {
  const bytes = new Uint8Array(LONGEST_REASON_BYTES)
  socket.close(code, Buffer.from(bytes.subarray(0, new TextEncoder().encodeInto(reason, bytes).written)))
}

function channelOf(socket: WebSocket): BotChannel {
  const channel = new BotChannel({
    send: (text) => {
      if (socket.bufferedAmount <= MOST_UNSENT_BYTES) socket.send(text)
      else channel.fail(new BotFailure('invalid', 'answered turns without reading them'))
    },
    onFailure: ({ outcome, message }) => hangUp(socket, CLOSE.refused, `${outcome}: ${message}`),
  })
  socket.on('message', (data: Buffer) => channel.receive(data.toString()))
  socket.on('close', () => channel.fail(new BotFailure('crashed', 'closed the connection')))
  socket.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH') channel.refuseOversized()
    else channel.fail(new BotFailure('invalid', error.message))
  })
  return channel
}

/** Plays the games of the bots that connect to `/bot`. */
export class BotHost {
  private readonly hosting: BotHosting
  private readonly broadcast: Broadcast
  private playing = 0
  private connections = 0

  constructor(hosting: BotHosting, broadcast: Broadcast) {
    this.hosting = hosting
    this.broadcast = broadcast
  }

  async serve(socket: WebSocket, query: URLSearchParams): Promise<void> {
    const { hosting } = this
    if (this.playing === LIMITS.botConnections) {
      return this.refuse(socket, CLOSE.busy, `the limit of ${LIMITS.botConnections} bot connections is reached`)
    }
    const channel = channelOf(socket)
    const connection = ++this.connections
    this.playing++
    try {
      const { name, games, setup } = await readBotRequest(query, hosting.files)
      for (let index = 0; index < games && !channel.hasFailed; index++) {
        const result = await this.play({ connection, name }, nthSetup(setup, index), channel)
        hosting.onResult(name, setup.game, result)
      }
      hangUp(socket, CLOSE.done)
    } catch (error) {
      this.refuse(socket, CLOSE.refused, messageOf(error))
    } finally {
      this.playing--
    }
  }

  private refuse(socket: WebSocket, code: number, reason: string): void {
    this.hosting.onRefusal(reason)
    hangUp(socket, code, reason)
  }

  private async play(bot: Pick<BotGame, 'connection' | 'name'>, setup: Setup, channel: BotChannel): Promise<Result> {
    const game = startGame(setup)
    const pilot = remotePilot(channel, setup, this.hosting)
    const referee = new Referee(stopRulesOf(setup, {}), game)
    const shown = this.broadcast.start(bot, setup)
    const driver = new Driver(pilot, referee, { add: (input) => shown.inputs.push(input) })
    const stop = await driver.playOut(game, { onWait: () => this.broadcast.noteProgress() })
    const result = resultOf(game, setup.seed, stop)
    driver.end(result)
    this.broadcast.end(shown, result)
    return result
  }
}
