// Finds a bot's turn in a replay, and asks a bot about it.
import { BotFailure } from '../../bots/bot.ts'
import { NOT_YET, type Pilot } from '../../bots/pilot.ts'
import { InputError } from '../../core/errors.ts'
import { type Game, isOver } from '../../core/game.ts'
import { resultOf } from '../../core/result.ts'
import { type Input, inputAt, type Question, type Team } from '../../core/seats.ts'
import { describeValue, wholeNumberOf } from '../../core/text.ts'
import type { Replay } from '../../formats/replay/replay.ts'
import { definitionOf } from '../../games/catalogue.ts'
import { modeOf, startGame } from '../../games/setup.ts'

/** As a user gives it. */
export interface Moment {
  readonly tick?: string
  readonly death?: string
  readonly team?: string
}

/** The seats in which a team's bot is asked before the next step, and what. */
export function questionsFor({ seats }: Team, game: Game): { readonly seat: number; readonly question: Question }[] {
  return seats.flatMap((seat) => {
    const question = game.questionFor(seat)
    return question ? { seat, question } : []
  })
}

/** The same game again and again, at each tick from the first to this one. */
export function* ticksOf({ setup, inputs }: Replay, last: number): Generator<Game> {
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

export function tickOf(replay: Replay, team: Team, flags: Moment, needsTurn: boolean): number {
  const { inputs, result } = replay
  if (flags.tick !== undefined) {
    const tick = wholeNumberOf('--tick', flags.tick, 0, inputs.length)
    return needsTurn ? lastTurnOf(replay, team, tick) : tick
  }
  if (flags.death === undefined) return lastTurnOf(replay, team, inputs.length)
  if (result.deaths === 0) throw new InputError('Pac-Man never dies in this replay')
  return lastTurnOf(replay, team, inputs.length, wholeNumberOf('--death', flags.death, 1, result.deaths))
}

/** The team whose bot a user asks about. */
export function recordedTeamOf({ setup }: Replay, flags: Moment, isForGhosts: boolean, file: string): Team {
  const { id, teams, field } = definitionOf(setup.game)
  if (flags.team !== undefined && !field)
    throw new InputError(`--team is for a game of two teams, and ${id} is not`, { file })
  if (field && flags.death !== undefined) throw new InputError(`nobody dies in ${id}: give a --tick`, { file })
  if (field && !isForGhosts) return teamNamed(teams, flags.team)
  const team = teams.find(({ role }) => role === (isForGhosts ? 'ghosts' : 'pacman'))
  if (team && !(team.playsByItself && (modeOf(setup).pilots.at(team.seats[0]) ?? 'person') === 'person')) return team
  throw new InputError('no bot steered the ghosts in this game: record one with --ghost-bot', { file })
}

/** By default, the first. */
export function teamNamed(teams: readonly Team[], given = teams[0].name): Team {
  const named = teams.find(({ name }) => name === given.toLowerCase())
  if (named) return named
  throw new InputError(`--team must be ${teams.map(({ name }) => name).join(' or ')}, not ${describeValue(given)}`)
}

async function inputOf(pilot: Pilot, game: Game, seat: number): Promise<Input> {
  try {
    for (;;) {
      const input = pilot.next(game, seat)
      if (input !== NOT_YET) return input
      await pilot.whenReady?.()
    }
  } catch (error) {
    if (!(error instanceof BotFailure)) throw error
    throw new BotFailure(error.outcome, `failed at tick ${game.tick}: ${error.outcome}: ${error.message}`)
  }
}

/** The bot has every turn from `firstTick`, so that it remembers what it did then, but the recorded moves are played. */
export async function* answersAt(
  replay: Replay,
  team: Team,
  tick: number,
  pilot: Pilot,
  firstTick = 0,
): AsyncGenerator<object> {
  const { setup, inputs } = replay
  for (const game of ticksOf(replay, tick)) {
    if (game.tick < firstTick) continue
    const recorded = game.tick < inputs.length ? inputs.at(game.tick) : null
    for (const seat of team.seats) {
      const move = await inputOf(pilot, game, seat)
      if (game.tick < tick || move === null) continue
      const thoughts = pilot.thoughts?.() ?? null
      yield { tick, ...game.questionFor(seat), move, recorded: inputAt(recorded, seat), thoughts }
    }
    if (game.tick === tick) pilot.end?.(resultOf(game, setup.seed))
  }
}
