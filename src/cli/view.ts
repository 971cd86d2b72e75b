import { BotFailure } from '../bots/bot.ts'
import { NOT_YET, type Pilot } from '../bots/pilot.ts'
import { VIEW_MESSAGES } from '../bots/protocol.ts'
import { InputError } from '../core/errors.ts'
import { type Game, isOver } from '../core/game.ts'
import { resultOf } from '../core/result.ts'
import type { Input, Question, Team } from '../core/seats.ts'
import { inputAt } from '../core/seats.ts'
import { describeValue, wholeNumberOf } from '../core/text.ts'
import type { Replay } from '../formats/replay/replay.ts'
import { definitionOf } from '../games/catalogue.ts'
import { modeOf, startGame } from '../games/setup.ts'
import { openBot } from '../host/bots/open.ts'
import type { BotSpec } from '../host/bots/spec.ts'
import { readReplay } from '../host/replay-files.ts'
import { type BotFlags, botSettingsOf, botSpecOf } from './bot-options.ts'
import { say, sayJson, warn } from './output.ts'

interface ViewFlags extends BotFlags {
  readonly tick?: string
  readonly death?: string
  readonly team?: string
  readonly messages?: boolean
  readonly ghostMessages?: boolean
}

/** The seats in which a team's bot is asked before the next step, and what. */
function questionsFor({ seats }: Team, game: Game): { readonly seat: number; readonly question: Question }[] {
  return seats.flatMap((seat) => {
    const question = game.questionFor(seat)
    return question ? { seat, question } : []
  })
}

/** The same game again and again, at each tick from the first to this one. */
function* ticksOf({ setup, inputs }: Replay, last: number): Generator<Game> {
  for (const game = startGame(setup); ; game.step(inputs.at(game.tick))) {
    yield game
    if (game.tick >= last || isOver(game)) return
  }
}

/** The last turn up to a tick, or before a death. */
function lastTurnOf(replay: Replay, team: Team, tick: number, death = Number.POSITIVE_INFINITY): number {
  let turn: number | undefined
  for (const game of ticksOf(replay, tick)) {
    if (game.deaths >= death) break
    if (questionsFor(team, game).length > 0) turn = game.tick
  }
  if (turn === undefined) throw new InputError(`a bot has had no turn by tick ${tick}`)
  return turn
}

function tickOf(replay: Replay, team: Team, flags: ViewFlags, needsTurn: boolean): number {
  const { inputs, result } = replay
  if (flags.tick !== undefined) {
    const tick = wholeNumberOf('--tick', flags.tick, 0, inputs.length)
    return needsTurn ? lastTurnOf(replay, team, tick) : tick
  }
  if (flags.death === undefined) return lastTurnOf(replay, team, inputs.length)
  if (result.deaths === 0) throw new InputError('Pac-Man never dies in this replay')
  return lastTurnOf(replay, team, inputs.length, wholeNumberOf('--death', flags.death, 1, result.deaths))
}

function sayMessages(replay: Replay, team: Team, tick: number): void {
  let turn = 0
  for (const game of ticksOf(replay, tick)) {
    if (game.tick === 0) say(JSON.stringify(VIEW_MESSAGES.start(game.seenBy(team.seats[0]))))
    for (const { seat, question } of questionsFor(team, game))
      say(JSON.stringify(VIEW_MESSAGES.turn(turn++, game.seenBy(seat), question)))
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
async function sayAnswer(replay: Replay, team: Team, tick: number, spec: BotSpec, flags: BotFlags): Promise<void> {
  const { setup, inputs } = replay
  const bot = openBot(spec, { ...botSettingsOf(flags), team, onOutput: warn })
  const pilot = bot.pilot(setup)
  let reached = 0
  try {
    for (const game of ticksOf(replay, tick)) {
      reached = game.tick
      const recorded = game.tick < inputs.length ? inputs.at(game.tick) : null
      for (const seat of team.seats) {
        const move = await inputOf(pilot, game, seat)
        if (game.tick < tick || move === null) continue
        const thoughts = pilot.thoughts?.() ?? null
        sayJson({ tick, ...game.questionFor(seat), move, recorded: inputAt(recorded, seat), thoughts })
      }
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

/** The team whose bot the flags ask about. */
function teamOf({ setup }: Replay, flags: ViewFlags, file: string): Team {
  const { id, teams, field } = definitionOf(setup.game)
  const isForGhosts = Boolean(flags.ghostBot || flags.ghostCmd || flags.ghostMessages)
  if (flags.team !== undefined && !field)
    throw new InputError(`--team is for a game of two teams, and ${id} is not`, { file })
  if (field && flags.death !== undefined) throw new InputError(`nobody dies in ${id}: give a --tick`, { file })
  if (field && !isForGhosts) {
    const named = teams.find(({ name }) => name === (flags.team?.toLowerCase() ?? teams[0].name))
    if (named) return named
    throw new InputError(
      `--team must be ${teams.map(({ name }) => name).join(' or ')}, not ${describeValue(flags.team)}`,
    )
  }
  if (isForGhosts && botSpecOf(flags)) throw new InputError("ask one bot at a time: Pac-Man's, or the ghosts'")
  const team = teams.find(({ role }) => role === (isForGhosts ? 'ghosts' : 'pacman'))
  if (team && !(team.playsByItself && (modeOf(setup).pilots.at(team.seats[0]) ?? 'person') === 'person')) return team
  throw new InputError('no bot steered the ghosts in this game: record one with --ghost-bot', { file })
}

export async function view(file: string, flags: ViewFlags): Promise<void> {
  const replay = readReplay(file)
  const team = teamOf(replay, flags, file)
  const spec = botSpecOf(flags, team.role)
  const wantsMessages = flags.messages === true || flags.ghostMessages === true
  const tick = tickOf(replay, team, flags, spec !== undefined || wantsMessages || flags.team !== undefined)
  if (spec) return sayAnswer(replay, team, tick, spec, flags)
  if (wantsMessages) return sayMessages(replay, team, tick)
  for (const game of ticksOf(replay, tick)) {
    if (game.tick < tick && !isOver(game)) continue
    sayJson(game.view(flags.team === undefined ? undefined : questionsFor(team, game)[0].seat))
  }
}
