// The process in which a user's module runs, beside a mirror of the game.
import { Console } from 'node:console'
import { writeSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { BotFailure, botSeedOf } from '../../bots/bot.ts'
import { Driver } from '../../bots/driver.ts'
import { NOT_YET, type Pilot } from '../../bots/pilot.ts'
import { Referee } from '../../bots/referee.ts'
import { Dice } from '../../core/dice.ts'
import type { Move } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import { PACMAN_SEAT } from '../../core/seats.ts'
import { startGame } from '../../games/setup.ts'
import type { RunnerOrder, RunnerReport } from './module-pilot.ts'
import { Traces } from './traces.ts'
import { type UserBot, UserModule } from './user-module.ts'

const REPORT_DESCRIPTOR = 3
const DICE_RANGE = 2 ** 31

const path = process.argv[2]
// Taken now, since a bot may replace them.
const now = performance.now.bind(performance)
const { stringify } = JSON

let dice = Dice.simulated(0)
let userModule = new UserModule(path)
let traces: Traces | undefined
let current: { readonly game: Game; readonly bot: UserBot; readonly skipsThoughts?: boolean } | undefined

function report(message: RunnerReport): void {
  writeSync(REPORT_DESCRIPTOR, `${stringify(message)}\n`)
}

async function reportMove({ game, bot, skipsThoughts }: NonNullable<typeof current>, seat: number): Promise<Move> {
  const start = now()
  const move = await bot.move(game, seat)
  const microseconds = Math.round((now() - start) * 1000)
  // Being asked for its thoughts must not change its game.
  const diceBefore = dice.clone()
  const thoughts = skipsThoughts ? undefined : ((await bot.thoughts(move)) ?? undefined)
  dice = diceBefore
  report({ type: 'move', move, microseconds, thoughts })
  return move
}

/** The bot's failure is thrown by `whenReady`. */
function awaitingPilot(moveOf: () => Promise<Move>): Pilot {
  let answer: Move | undefined
  return {
    next(game) {
      if (!game.isTurn) return null
      const move = answer
      answer = undefined
      return move ?? NOT_YET
    },
    async whenReady() {
      answer = await moveOf()
    },
  }
}

/** Loading the bot's files again is far cheaper than a new process, and the same unless the last game left a trace. */
function forgetLastGame(): void {
  if (userModule.hasPackages || traces?.areLeft()) process.exit(0)
  traces ??= new Traces()
  userModule = new UserModule(path)
}

async function start({ setup, stopRules, skipsThoughts, keepState }: RunnerOrder & { type: 'start' }): Promise<void> {
  current = undefined
  if (!keepState) forgetLastGame()
  const game = startGame(setup)
  report({ type: 'ready' })
  dice = Dice.simulated(0)
  await userModule.load()
  const seed = botSeedOf(setup.seed)
  dice = Dice.simulated(seed)
  const playing = { game, bot: await userModule.newBot(seed), skipsThoughts }
  report({ type: 'loaded' })
  const pilot = awaitingPilot(() => reportMove(playing, PACMAN_SEAT))
  if (stopRules) await new Driver(pilot, new Referee(stopRules, game)).playOut(game)
  else current = playing
}

async function takeTurn({ seat, inputs }: RunnerOrder & { type: 'turn' }): Promise<void> {
  if (!current) return
  for (const input of inputs) current.game.step(input)
  await reportMove(current, seat)
}

function reportFailure(error: unknown): void {
  const { outcome, message: reason } = error instanceof BotFailure ? error : userModule.crashOf(error)
  report({ type: 'failure', outcome, reason })
}

/** Node queues what a full pipe cannot take, and a bot that is stuck in a loop would never send it. It has no public switch. */
function printAtOnce(stream: NodeJS.WriteStream): void {
  const { _handle: pipe } = stream as { _handle?: { setBlocking?(isBlocking: boolean): void } }
  pipe?.setBlocking?.(true)
}

printAtOnce(process.stdout)
printAtOnce(process.stderr)
// One pipe for all its methods keeps the lines in order.
globalThis.console = new Console(process.stdout)
// So that a bot which calls it plays the same game on the same seed.
Math.random = () => dice.below(DICE_RANGE) / DICE_RANGE
// Thrown from a timer or a forgotten promise. It may belong to no game, so it ends the process like any crash.
process.on('uncaughtException', (error) => {
  console.error(`Uncaught error: ${userModule.crashOf(error).message}`)
  process.exit(1)
})

for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line) as RunnerOrder
  await (order.type === 'start' ? start(order) : takeTurn(order)).catch(reportFailure)
}
process.exit(0)
