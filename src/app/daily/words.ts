import { counted } from '../../core/text.ts'
import type { Day } from '../../formats/replay/contest.ts'
import type { Go, Goes } from './goes.ts'

export function againstPar(score: number, par: number): string {
  if (score === par) return 'level with par'
  return score > par ? `${score - par} over par` : `${par - score} short of par`
}

export function describeGo({ score, par, isLate }: Go): string {
  return [score, par > 0 && againstPar(score, par), isLate && 'played late'].filter((part) => part !== false).join(', ')
}

export const describeStreak = ({ streak }: Goes): string => `Streak: ${counted(streak, 'day')}.`

/** For the end of a go. */
export function standingOfGo(goes: Goes, { date, par }: Day, attemptId: string, earned: number): string[] {
  const first = goes.firstOn(date)
  if (!first) return ['You did not steer, so your first go is still to come.']
  const words = `You are ${againstPar(earned, par)} (${par}).`
  if (first.attemptId === attemptId) return [words, `Your first go counts. ${describeStreak(goes)}`]
  return [words, `This was go ${goes.numberOf(date, attemptId)}. Your first, ${first.score}, is the one that counts.`]
}
