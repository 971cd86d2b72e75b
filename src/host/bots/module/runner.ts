// Speaks the protocol for a module, whose code runs after this file's. It is sent positions in place of views, so that
// `simulate` needs no request. Its dice are its own.
import { readSync, writeSync } from 'node:fs'
import { turnOf } from '../../../bots/bot.ts'
import { Dice } from '../../../core/dice.ts'
import { Receiver } from '../../../core/transfer.ts'
import { startGame } from '../../../games/setup.ts'
import { LOADED, MODULE_DESCRIPTOR, type ModuleMessage, type ModuleStart, type ModuleTurn } from './messages.ts'
import { checkedBot, checkedMove, failureOf, mapStackTraces, thoughtsOf } from './user-code.ts'

const DICE_RANGE = 2 ** 31
const NEWLINE = 10
const LAST_WORK_MS = 100
// Taken now, since a bot may replace them.
const { parse, stringify } = JSON

let dice = Dice.simulated(0)
let isLoaded = false

const send = (message: object): number => writeSync(MODULE_DESCRIPTOR, `${stringify(message)}\n`)

let buffer = Buffer.allocUnsafe(64 * 1024)

/** The lines that have come, or none at the end. Waiting in a read costs far less than a turn of the event loop. */
function receive(): string[] {
  for (let length = 0; ; ) {
    if (length === buffer.length) buffer = Buffer.concat([buffer], 2 * length)
    const bytes = readSync(MODULE_DESCRIPTOR, buffer, length, buffer.length - length, null)
    if (bytes === 0) return []
    length += bytes
    if (buffer[length - 1] === NEWLINE) return buffer.toString(undefined, 0, length - 1).split('\n')
  }
}

type Answering = (turn: ModuleTurn) => Promise<void>

async function begin(exported: unknown, { setup, seed, wantsThoughts }: ModuleStart): Promise<Answering> {
  dice = Dice.simulated(seed)
  const bot = await checkedBot(exported, seed)
  const game = startGame(setup)
  const receiver = new Receiver()
  return async ({ turn, position, question }) => {
    if (turn === 0) writeSync(MODULE_DESCRIPTOR, `${LOADED}\n`)
    receiver.apply(position, game)
    const move = checkedMove(await bot.move(turnOf(game, question)))
    // Being asked for its thoughts must not change its game.
    const diceBefore = dice.clone()
    send({ turn, move, thoughts: wantsThoughts ? await thoughtsOf(bot, move) : undefined })
    dice = diceBefore
  }
}

/** One pipe keeps the lines in order. Node would queue what a full one cannot take, and has no public switch for that. */
function printAtOnce(): void {
  const standard = Object.getOwnPropertyDescriptor(process, 'stdout') as { get(): object }
  const get = (): object => {
    const stream: { _handle?: { setBlocking?(isBlocking: boolean): void } } = standard.get()
    stream._handle?.setBlocking?.(true)
    return stream
  }
  Object.defineProperties(process, { stdout: { get }, stderr: { get } })
}

function fail(error: unknown): never {
  const { outcome, message } = failureOf(error)
  send({ failure: { outcome, reason: isLoaded ? message : `failed to load: ${message}` } })
  process.exit(1)
}

export async function serve(exported: unknown): Promise<void> {
  isLoaded = true
  let answer: Answering | undefined
  try {
    for (let lines = receive(); lines.length > 0; lines = receive()) {
      for (const line of lines) {
        const message: ModuleMessage = parse(line)
        if (message.type === 'start') answer = await begin(exported, message)
        else if (message.type === 'turn' && answer) await answer(message)
        // What the bot has left to do in the background gets on between games.
        else await new Promise(setImmediate)
      }
    }
  } catch (error) {
    fail(error)
  }
  clearInterval(alive)
  setTimeout(() => process.exit(), LAST_WORK_MS).unref()
}

printAtOnce()
mapStackTraces()
// So that a bot which calls it plays the same game on the same seed.
Math.random = () => dice.below(DICE_RANGE) / DICE_RANGE
process.on('uncaughtException', fail)
// A move that waits for nothing is for the time limit to end.
const alive = setInterval(() => {}, 2 ** 30)
