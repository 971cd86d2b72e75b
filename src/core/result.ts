import { isOver, type Playable } from './game.ts'
import { PACMAN_TEAM, type Team } from './seats.ts'

export const OUTCOMES = ['won', 'lost', 'drawn', 'unfinished', 'timeout', 'crashed', 'invalid'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** How a game ended, and why if its rules did not end it. */
export interface Stop {
  readonly outcome: Outcome
  readonly reason?: string
}

/** A stop, as it is for the first seat, and the teams whose bots failed on the way. */
export interface Ending extends Stop {
  readonly failures?: readonly { readonly team: Team; readonly stop: Stop }[]
}

/** How a game went for one team. The score is the game's, whichever way the team wants it. */
export interface TeamResult extends Stop {
  readonly score: number
}

/** A game's result as replays store it, and as bots and the command's JSON give it. It is the first team's. */
export interface Result extends TeamResult {
  readonly seed: number
  readonly level: number
  readonly ticks: number
  readonly deaths: number
  /** In versus, each player's. */
  readonly scores?: readonly number[]
  /** How the bot of a team that plays by itself failed. */
  readonly ghostFailure?: Stop
}

const UNFINISHED: Ending = { outcome: 'unfinished' }

/** Whether a bot, and not the game, ended it. */
export function isFailure({ outcome }: Stop): boolean {
  return outcome === 'timeout' || outcome === 'crashed' || outcome === 'invalid'
}

/** Whether it was won because the other team's bot failed. */
export function isForfeit({ outcome, reason }: Stop): boolean {
  return outcome === 'won' && reason !== undefined
}

export function stopFor({ sign }: Team, game: Playable, { outcome, reason, failures = [] }: Ending): Stop {
  const own = failures.find(({ team }) => team.sign === sign)
  if (own) return own.stop
  if (failures.some(({ team }) => !team.playsByItself)) return { outcome: 'won' }
  const end = isOver(game) ? game.phase : outcome
  if (end === 'won' || end === 'lost') return { outcome: (end === 'won') === sign > 0 ? 'won' : 'lost' }
  if (end === 'drawn') return { outcome: end }
  return reason === undefined ? { outcome } : { outcome, reason }
}

export function resultOf(game: Playable, seed: number, ending = UNFINISHED): Result {
  const { score, level, tick: ticks, deaths, scores } = game
  const { outcome, ...why } = stopFor(PACMAN_TEAM, game, ending)
  const ghostFailure = ending.failures?.find(({ team }) => team.playsByItself)?.stop
  const rival = ending.failures?.find(({ team }) => team.sign < 0 && !team.playsByItself)
  const forfeit = rival && { reason: `${rival.team.name} failed (${rival.stop.outcome}): ${rival.stop.reason}` }
  const extras = { ...why, ...forfeit, ...(scores && { scores }), ...(ghostFailure && { ghostFailure }) }
  return { seed, outcome, score, level, ticks, deaths, ...extras }
}

export function describeScore({ score, scores }: Pick<Result, 'score' | 'scores'>): string {
  return scores ? `scores ${scores.join(' to ')}` : `score ${score}`
}

/** Without a capital, and undefined unless it failed. */
export function describeGhostFailure({ ghostFailure }: Result): string | undefined {
  return ghostFailure && `ghost bot failed (${ghostFailure.outcome}): ${ghostFailure.reason}`
}

/** How a game of two equal teams stands, by the first one's lead. */
export function describeLead([first, second]: readonly Team[], lead: number): string {
  return lead === 0 ? 'teams level' : `${(lead > 0 ? first : second).name} leads by ${Math.abs(lead)}`
}
