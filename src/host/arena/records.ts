import { isFailure, type Result, type TeamResult } from '../../core/result.ts'
import type { Team } from '../../core/seats.ts'
import { groupBy } from '../groups.ts'
import { type ArenaPlan, type Entrant, type Fixture, fixturesOf, lineupsOf, secretOfGame, sidesOf } from './plan.ts'
import { replayFilesOf } from './replay-folders.ts'
import { pointsOf } from './statistics.ts'
import type { FinishedGame, MoveCounts } from './worker-messages.ts'

export interface GameRecord {
  readonly fixture: Fixture
  readonly result: Result
  /** One for each team that had a bot, in the order of the teams. */
  readonly appearances: readonly Appearance[]
  readonly secret?: string
  readonly replayFile?: string
  readonly details: FinishedGame['details']
}

/** One entrant's part in one game. */
export interface Appearance {
  readonly entrant: Entrant
  readonly side: Team
  readonly game: GameRecord
  /** Its score is as if the entrant had played the team that it is ranked as. */
  readonly result: TeamResult
  readonly moves: MoveCounts
  readonly hasPrinted: boolean
}

/** The games that were stopped for one reason. */
export interface Trouble {
  readonly text: string
  readonly played: readonly Appearance[]
}

export interface MoveTime {
  readonly meanMs: number
  readonly mostMs: number
}

/** For each lineup, its games in order. */
export function recordsOf(plan: ArenaPlan, finished: readonly (readonly FinishedGame[])[]): GameRecord[][] {
  const fixtures = fixturesOf(plan)
  const replayFileOf = replayFilesOf(plan)
  return lineupsOf(plan).map((lineup, index) =>
    finished[index].map(({ result, stops, moves, details }, number) => {
      const fixture = fixtures[number]
      const appearances: Appearance[] = []
      const game = {
        fixture,
        result,
        appearances,
        details,
        secret: secretOfGame(lineup, fixture.venue),
        replayFile: replayFileOf(lineup, fixture),
      }
      for (const [place, entrant] of lineup.entries()) {
        const side = sidesOf(plan, lineup)[place]
        const { bot } = entrant
        // Its opponent may have failed before it was asked for a move.
        const stop = bot.kind === 'broken' ? { outcome: 'crashed' as const, reason: bot.reason } : stops[place]
        const own = { ...stop, score: side === entrant.team ? result.score : 0 - result.score }
        appearances.push({
          entrant,
          side,
          game,
          result: own,
          moves: moves[place],
          hasPrinted: details?.hasPrinted[place] === true,
        })
      }
      return game
    }),
  )
}

/** Undefined if the rules played the other team. */
export function opponentOf(own: Appearance): Appearance | undefined {
  return own.game.appearances.find(({ entrant }) => entrant !== own.entrant)
}

export const hasFailed = (played?: Appearance): boolean => played !== undefined && isFailure(played.result)

export function countMoves(played: readonly Appearance[], key: keyof MoveCounts): number {
  return played.reduce((sum, { moves }) => sum + moves[key], 0)
}

/** Undefined if no move was timed. */
export function moveTimeOf(played: readonly Appearance[]): MoveTime | undefined {
  const timed = countMoves(played, 'timed')
  const mostMs = played.reduce((most, { moves }) => Math.max(most, moves.mostMs), 0)
  return timed === 0 ? undefined : { meanMs: countMoves(played, 'totalMs') / timed, mostMs }
}

/** Failures first, then other games not won, each by score. */
export function worstFirst(played: readonly Appearance[]): Appearance[] {
  const grade = ({ result }: Appearance): number => (isFailure(result) ? -1 : pointsOf(result))
  return played.toSorted((a, b) => grade(a) - grade(b) || a.entrant.team.sign * (a.result.score - b.result.score))
}

/** The commonest first. */
export function troublesOf(played: readonly Appearance[]): Trouble[] {
  const stopped = played.filter(({ result }) => result.reason !== undefined)
  const groups = groupBy(stopped, ({ result }) => `${result.outcome}: ${result.reason}`)
  return Array.from(groups, ([text, same]) => ({ text, played: same })).sort(
    (a, b) => b.played.length - a.played.length,
  )
}
