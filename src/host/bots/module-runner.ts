// The process in which a user's module runs, beside a mirror of the game.
import { Console } from 'node:console'
import { writeSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { isDeepStrictEqual } from 'node:util'
import { BotFailure, botSeedOf, playTurn } from '../../bots/bot.ts'
import { Referee, type StopRules } from '../../bots/referee.ts'
import { Dice } from '../../core/dice.ts'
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

async function playAhead(game: Game, bot: UserBot, stopRules: StopRules): Promise<void> {
  const referee = new Referee(stopRules, game)
  while (!referee.stopOf(game)) {
    const move = game.isTurn ? await bot.move(game) : null
    if (move) report({ type: 'move', move })
    game.step(move)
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
  if (stopRules) return playAhead(game, bot, stopRules)
  while (!game.isTurn) game.step(null)
  current = { game, bot }
}

async function takeTurn(): Promise<void> {
  if (!current) return
  const { game, bot } = current
  const move = await bot.move(game)
  report({ type: 'move', move, thoughts: bot.thoughts() })
  playTurn(game, move)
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
