// The process in which a user's module runs, beside a mirror of the game.
import { Console } from 'node:console'
import { writeSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { isDeepStrictEqual } from 'node:util'
import { BotFailure, botSeedOf } from '../../bots/bot.ts'
import { Driver } from '../../bots/driver.ts'
import { NOT_YET, type Pilot } from '../../bots/pilot.ts'
import { Referee, type StopRules } from '../../bots/referee.ts'
import { Dice } from '../../core/dice.ts'
import type { Move } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import type { Setup } from '../../games/definition.ts'
import { startGame } from '../../games/setup.ts'
import type { RunnerOrder, RunnerReport } from './module-pilot.ts'
import { type UserBot, UserModule } from './user-module.ts'

const REPORT_DESCRIPTOR = 3
const DICE_RANGE = 2 ** 31

const userModule = await UserModule.prepare(process.argv[2])
let levels: Setup['levels']
let current: { readonly game: Game; readonly bot: UserBot } | undefined

function report(message: RunnerReport): void {
  writeSync(REPORT_DESCRIPTOR, `${JSON.stringify(message)}\n`)
}

/** So that a bot which calls Math.random plays the same game on the same seed. */
function seedMathRandom(seed: number): void {
  const dice = Dice.simulated(seed)
  Math.random = () => dice.below(DICE_RANGE) / DICE_RANGE
}

/** Reports each move as it is made. The bot's failure is thrown by `whenReady`. */
function reportingPilot(bot: UserBot): Pilot {
  let asking: Promise<void> | undefined
  let answer: Move | undefined
  const ask = async (game: Game): Promise<void> => {
    answer = await bot.move(game)
    report({ type: 'move', move: answer })
  }
  return {
    next(game) {
      if (!game.isTurn) return null
      const move = answer
      answer = undefined
      if (!move) asking = ask(game)
      return move ?? NOT_YET
    },
    whenReady: async () => asking,
  }
}

async function start(setup: Setup, stopRules?: StopRules): Promise<void> {
  current = undefined
  // Distances are cached by the level's identity.
  if (!isDeepStrictEqual(levels, setup.levels)) levels = setup.levels
  const game = startGame({ ...setup, levels })
  report({ type: 'ready' })
  seedMathRandom(0)
  await userModule.load()
  const seed = botSeedOf(setup.seed)
  seedMathRandom(seed)
  const bot = await userModule.newBot(seed)
  if (stopRules) await new Driver(reportingPilot(bot), new Referee(stopRules, game)).playOut(game)
  else current = { game, bot }
}

async function takeTurn(): Promise<void> {
  if (!current) return
  const { game, bot } = current
  while (!game.isTurn) game.step(null)
  const move = await bot.move(game)
  report({ type: 'move', move, thoughts: bot.thoughts() })
  game.step(move)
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
// Thrown from a timer or a forgotten promise. It may belong to no game, so it ends the process like any crash.
process.on('uncaughtException', (error) => {
  console.error(`Uncaught error: ${userModule.crashOf(error).message}`)
  process.exit(1)
})

for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line) as RunnerOrder
  await (order.type === 'start' ? start(order.setup, order.stopRules) : takeTurn()).catch(reportFailure)
}
process.exit(0)
