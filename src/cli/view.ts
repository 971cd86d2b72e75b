import { BotFailure } from '../bots/bot.ts'
import { NOT_YET, type Pilot } from '../bots/pilot.ts'
import { startMessage, turnMessage } from '../bots/protocol.ts'
import { InputError } from '../core/errors.ts'
import { type Game, type Input, isOver, resultOf } from '../core/game.ts'
import { choiceAt, inputAt, isTurnAt, MOST_SEATS, PACMAN_SEAT } from '../core/seats.ts'
import { wholeNumberOf } from '../core/text.ts'
import type { Replay } from '../formats/replay.ts'
import { startGame } from '../games/setup.ts'
import { openBot } from '../host/bots/open.ts'
import type { BotSpec, Side } from '../host/bots/spec.ts'
import { readReplay } from '../host/replay-files.ts'
import { type BotFlags, botSettingsOf, botSpecOf } from './bot-options.ts'
import { say, sayJson, warn } from './output.ts'

interface ViewFlags extends BotFlags {
  readonly tick?: string
  readonly death?: string
  readonly messages?: boolean
  readonly ghostMessages?: boolean
}

const SEATS: Readonly<Record<Side, readonly number[]>> = {
  pacman: [PACMAN_SEAT],
  ghosts: Array.from({ length: MOST_SEATS - 1 }, (_, ghost) => ghost + 1),
}

/** The seats in which a side's bot is asked before the next step. */
function seatsAsked(game: Game, side: Side): number[] {
  return SEATS[side].filter((seat) => isTurnAt(game, seat))
}

/** The same game again and again, at each tick from the first to this one. */
function* ticksOf({ setup, inputs }: Replay, last: number): Generator<Game> {
  for (const game = startGame(setup); ; game.step(inputs.at(game.tick))) {
    yield game
    if (game.tick >= last || isOver(game)) return
  }
}

/** The last turn up to a tick, or before a death. */
function lastTurnOf(replay: Replay, side: Side, tick: number, death = Number.POSITIVE_INFINITY): number {
  let turn: number | undefined
  for (const game of ticksOf(replay, tick)) {
    if (game.deaths >= death) break
    if (seatsAsked(game, side).length > 0) turn = game.tick
  }
  if (turn === undefined) throw new InputError(`a bot has had no turn by tick ${tick}`)
  return turn
}

function tickOf(replay: Replay, side: Side, flags: ViewFlags, needsTurn: boolean): number {
  const { inputs, result } = replay
  if (flags.tick !== undefined) {
    const tick = wholeNumberOf('--tick', flags.tick, 0, inputs.length)
    return needsTurn ? lastTurnOf(replay, side, tick) : tick
  }
  if (flags.death === undefined) return lastTurnOf(replay, side, inputs.length)
  if (result.deaths === 0) throw new InputError('Pac-Man never dies in this replay')
  return lastTurnOf(replay, side, inputs.length, wholeNumberOf('--death', flags.death, 1, result.deaths))
}

function sayMessages(replay: Replay, side: Side, tick: number): void {
  let turn = 0
  for (const game of ticksOf(replay, tick)) {
    if (game.tick === 0) say(JSON.stringify(startMessage(game.view())))
    for (const seat of seatsAsked(game, side))
      say(JSON.stringify(turnMessage(turn++, game.view(), choiceAt(game, seat))))
  }
}

async function inputOf(pilot: Pilot, game: Game, seat: number): Promise<Input> {
  for (;;) {
    const input = pilot.next(game, seat)
    if (input !== NOT_YET) return input
    await pilot.whenReady?.()
  }
}

/** The bot has every turn up to the tick, so that it remembers what it did then, but the recorded moves are played. */
async function sayAnswer(replay: Replay, side: Side, tick: number, spec: BotSpec, flags: BotFlags): Promise<void> {
  const { setup, inputs } = replay
  const bot = openBot(spec, { ...botSettingsOf(flags), onOutput: warn })
  const pilot = bot.pilot(setup)
  let reached = 0
  try {
    for (const game of ticksOf(replay, tick)) {
      reached = game.tick
      const recorded = game.tick < inputs.length ? inputs.at(game.tick) : null
      for (const seat of SEATS[side]) {
        const move = await inputOf(pilot, game, seat)
        if (game.tick < tick || move === null) continue
        const thoughts = pilot.thoughts?.() ?? null
        sayJson({ tick, ...choiceAt(game, seat), move, recorded: inputAt(recorded, seat), thoughts })
      }
      pilot.hear?.(recorded)
      if (game.tick === tick) pilot.end?.(resultOf(game, setup.seed))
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
  const side = flags.ghostBot || flags.ghostCmd || flags.ghostMessages ? 'ghosts' : 'pacman'
  if (side === 'ghosts' && botSpecOf(flags)) throw new InputError("ask one bot at a time: Pac-Man's, or the ghosts'")
  if (side === 'ghosts' && (replay.setup.steering?.by ?? 'people') === 'people') {
    throw new InputError('no bot steered the ghosts in this game: record one with --ghost-bot', { file })
  }
  const spec = botSpecOf(flags, side)
  const wantsMessages = flags.messages === true || flags.ghostMessages === true
  const tick = tickOf(replay, side, flags, spec !== undefined || wantsMessages)
  if (spec) return sayAnswer(replay, side, tick, spec, flags)
  if (wantsMessages) return sayMessages(replay, side, tick)
  for (const game of ticksOf(replay, tick)) if (game.tick === tick || isOver(game)) sayJson(game.view())
}
