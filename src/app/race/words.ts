import { clockOf, counted } from '../../core/text.ts'
import type { Run } from '../../formats/replay/contest.ts'
import type { Replay } from '../../formats/replay/replay.ts'
import { definitionOf } from '../../games/catalogue.ts'
import { ALONE } from '../../games/modes.ts'
import { modeOf } from '../../games/setup.ts'
import { nameOfRival } from './rival.ts'

export const signed = (lead: number): string => `${lead > 0 ? '+' : ''}${lead}`

/** For the end of a race. */
export function describeLead(who: string, lead: number, rival: Run): string {
  const other = `${nameOfRival(rival)} (${rival.score}${rival.isPractice ? ', in practice' : ''})`
  if (lead === 0) return `A draw with ${other}.`
  return `${who} ${lead > 0 ? 'beat' : 'lost to'} ${other} by ${counted(Math.abs(lead), 'point')}.`
}

export function describeGame({ setup }: Replay): string {
  const mode = modeOf(setup)
  return definitionOf(setup.game).title + (mode === ALONE ? '' : `, ${mode.label}`)
}

/** What somebody did, as in "Ann scored 4410 in 2:31". */
export function describeFeat(who: string, { setup, result: { score, scores, ticks } }: Replay): string {
  const time = clockOf(ticks * definitionOf(setup.game).tickMs)
  if (scores) return `It ended ${scores.join(' to ')}, after ${time}`
  return `${who} ${modeOf(setup).pilots[0] === 'autopilot' ? 'held Pac-Man to' : 'scored'} ${score} in ${time}`
}
