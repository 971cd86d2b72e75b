import { BotFailure } from '../bots/bot.ts'
import { NOT_YET, type Pilot } from '../bots/pilot.ts'
import { startMessage, turnMessage } from '../bots/protocol.ts'
import { InputError } from '../core/errors.ts'
import { type Game, type Input, isOver, resultOf } from '../core/game.ts'
import { inputAt, PACMAN_SEAT } from '../core/seats.ts'
import { wholeNumberOf } from '../core/text.ts'
import type { Replay } from '../formats/replay.ts'
import { startGame } from '../games/setup.ts'
import { openBot } from '../host/bots/open.ts'
import type { BotSpec } from '../host/bots/spec.ts'
import { readReplay } from '../host/replay-files.ts'
import { type BotFlags, botSettingsOf, botSpecOf } from './bot-options.ts'
import { say, sayJson, warn } from './output.ts'

interface ViewFlags extends BotFlags {
  readonly tick?: string
  readonly death?: string
  readonly messages?: boolean
}

/** The same game again and again, at each tick from the first to this one. */
function* ticksOf({ setup, inputs }: Replay, last: number): Generator<Game> {
  for (const game = startGame(setup); ; game.step(inputs.at(game.tick))) {
    yield game
    if (game.tick >= last || isOver(game)) return
  }
}

/** The last turn up to a tick, or before a death. */
function lastTurnOf(replay: Replay, tick: number, death = Number.POSITIVE_INFINITY): number {
  let turn: number | undefined
  for (const game of ticksOf(replay, tick)) {
    if (game.deaths >= death) break
    if (game.isTurn) turn = game.tick
  }
  if (turn === undefined) throw new InputError(`a bot has had no turn by tick ${tick}`)
  return turn
}

function tickOf(replay: Replay, flags: ViewFlags, needsTurn: boolean): number {
  const { inputs, result } = replay
  if (flags.tick !== undefined) {
    const tick = wholeNumberOf('--tick', flags.tick, 0, inputs.length)
    return needsTurn ? lastTurnOf(replay, tick) : tick
  }
  if (flags.death === undefined) return lastTurnOf(replay, inputs.length)
  if (result.deaths === 0) throw new InputError('Pac-Man never dies in this replay')
  return lastTurnOf(replay, inputs.length, wholeNumberOf('--death', flags.death, 1, result.deaths))
}

function sayMessages(replay: Replay, tick: number): void {
  let turn = 0
  for (const game of ticksOf(replay, tick)) {
    if (game.tick === 0) say(JSON.stringify(startMessage(game.view())))
    if (game.isTurn) say(JSON.stringify(turnMessage(turn++, game.view())))
  }
}

async function inputOf(pilot: Pilot, game: Game): Promise<Input> {
  for (;;) {
    const input = pilot.next(game, PACMAN_SEAT)
    if (input !== NOT_YET) return input
    await pilot.whenReady?.()
  }
}

/** The bot has every turn up to the tick, so that it remembers what it did then, but the recorded moves are played. */
async function sayAnswer(replay: Replay, tick: number, spec: BotSpec, flags: BotFlags): Promise<void> {
  const { setup, inputs } = replay
  const bot = openBot(spec, { ...botSettingsOf(flags), onOutput: warn })
  const pilot = bot.pilot(setup)
  let reached = 0
  try {
    for (const game of ticksOf(replay, tick)) {
      reached = game.tick
      const move = await inputOf(pilot, game)
      const recorded = game.tick < inputs.length ? inputs.at(game.tick) : null
      pilot.hear?.(recorded)
      if (game.tick < tick) continue
      sayJson({ tick, move, recorded: inputAt(recorded, PACMAN_SEAT), thoughts: pilot.thoughts?.() ?? null })
      pilot.end?.(resultOf(game, setup.seed))
    }
  } catch (error) {
    if (!(error instanceof BotFailure)) throw error
    await bot.close()
    warn(`${spec.name} failed at tick ${reached}: ${error.outcome}: ${error.message}`)
    process.exitCode = 1
  } finally {
    await bot.close()
  }
}

export async function view(file: string, flags: ViewFlags): Promise<void> {
  const replay = readReplay(file)
  const spec = botSpecOf(flags)
  const tick = tickOf(replay, flags, spec !== undefined || flags.messages === true)
  if (spec) return sayAnswer(replay, tick, spec, flags)
  if (flags.messages) return sayMessages(replay, tick)
  for (const game of ticksOf(replay, tick)) if (game.tick === tick || isOver(game)) sayJson(game.view())
}
