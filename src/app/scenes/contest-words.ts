import { isOver } from '../../core/game.ts'
import type { Result } from '../../core/result.ts'
import { standingOfGo } from '../daily/words.ts'
import type { Attempt } from '../play/attempt.ts'
import { leadOf } from '../race/rival.ts'
import { describeLead } from '../race/words.ts'
import type { EndScreen } from '../screens.ts'

export type Words = Pick<EndScreen, 'isVictory' | 'title' | 'score' | 'lines'>

function withDay(words: Words, { ticks }: Result, attempt: Attempt): Words {
  const { contest, id, earned, help, lastTick } = attempt
  if (!contest.day) return words
  const isVictory = earned > contest.day.par
  const isTimeUp = ticks >= lastTick
  const lines = [
    ...(isTimeUp ? ['The three minutes are up.'] : words.lines),
    ...(help ? [`This was practice, so what counts is the ${earned} from before.`] : []),
    ...standingOfGo(attempt.goes, contest.day, id, earned),
  ]
  return { ...words, isVictory, title: isVictory ? 'Par beaten!' : isTimeUp ? "Time's up" : words.title, lines }
}

function withRace(words: Words, { score }: Result, { contest: { rival }, playthrough, hadHelp }: Attempt): Words {
  if (!rival) return words
  const { mode, game } = playthrough
  const lead = leadOf(mode, score, rival.score)
  // A ghost could otherwise win by ending the game at once.
  if (mode.pilots.includes('person') && !isOver(game)) return { ...words, lines: ['You left the race.'] }
  const isVictory = lead > 0 && !hadHelp
  const title = isVictory ? 'You win!' : lead < 0 ? 'Race lost' : 'Race over'
  return {
    ...words,
    isVictory,
    title,
    lines: [describeLead(hadHelp ? 'With help, you' : 'You', lead, rival), ...words.lines],
  }
}

/** Adds how a daily maze or a race went to the words of an ordinary end. */
export function withContest(words: Words, result: Result, attempt: Attempt): Words {
  return withRace(withDay(words, result, attempt), result, attempt)
}
