import { counted } from '../../core/text.ts'
import type { Assignment, AssignmentTask, Step } from '../../formats/assignment/assignment.ts'
import { hasFailed, troublesOf } from '../../host/arena/records.ts'
import { meanIntervalOf } from '../../host/arena/statistics.ts'
import { isIdle, type Standing, type Summary } from '../../host/arena/summary.ts'
import type { Origin } from '../../host/submissions/sites.ts'
import { pathHiderOf } from '../arena/private-paths.ts'
import { percent } from '../arena/wording.ts'

const LOG_LINES = 10
const STILL_BROKEN = 'It did not play, for the reason under the first task.'

export interface TaskMark {
  readonly name: string
  readonly points: number
  readonly mostPoints: number
  readonly games: number
  /** A draw counts half. */
  readonly winRate: number
  readonly meanScore: number
  readonly failures: number
  /** The step above, if there is one. */
  readonly next?: Step
  /** Whether the same bot might well have reached that on other dice. */
  readonly isWithinLuck: boolean
  /** What happened and what to try, a sentence each. */
  readonly remarks: readonly string[]
}

/** One bot's. */
export interface Marks {
  readonly bot: string
  readonly origin?: Origin
  readonly points: number
  readonly mostPoints: number
  readonly tasks: readonly TaskMark[]
  /** Present if any of its games failed: the commonest reason. */
  readonly fault?: string
}

/** Without the errors of floating point. */
const sumOf = (points: readonly number[]): number => Number(points.reduce((sum, each) => sum + each, 0).toFixed(6))

function describeStep({ winRate, score }: Step): string {
  const needs = [
    winRate !== undefined && `a win rate of ${percent(winRate)}`,
    score !== undefined && `a mean score of ${score}`,
  ]
  return needs.filter(Boolean).join(' and ')
}

export function markOf({ name, steps, hint }: AssignmentTask, standing: Standing): TaskMark {
  const { tally, failures, ranked, team, bot } = standing
  const hasPlayed = bot.kind !== 'broken' && !isIdle(standing)
  // A failed game counts with the worst score that could have come, and where points can be lost there is no worst.
  const hasScore = !(team.scoreCanWorsen && failures > 0)
  const reaches =
    (rate: number, mean: number) =>
    ({ winRate = 0, score }: Step): boolean =>
      hasPlayed && rate >= winRate && (score === undefined || (hasScore && mean >= score))
  const points = Math.max(0, ...steps.filter(reaches(tally.share, tally.meanScore)).map((step) => step.points))
  const next = steps
    .filter((step) => step.points > points)
    .sort((a, b) => a.points - b.points)
    .at(0)
  const scores = ranked.map(({ result }) => result.score)
  // Where every game ended alike, the dice had no say.
  const hadLuck = ranked.some(({ result }) => result.score !== scores[0] || result.outcome !== ranked[0].result.outcome)
  const isWithinLuck = next !== undefined && hadLuck && reaches(tally.shareInterval[1], meanIntervalOf(scores)[1])(next)
  const trouble = troublesOf(standing.played).at(0)
  const drawn = tally.draws > 0 ? ` and drew ${tally.draws}` : ''
  // The remarks go to the student.
  const withoutPaths = pathHiderOf(bot.folder)
  const remarks =
    bot.kind === 'broken'
      ? [`It ${bot.reason}`, ...bot.log.filter((line) => !bot.reason.endsWith(`: ${line}`)).slice(0, LOG_LINES)].map(
          withoutPaths,
        )
      : [
          `It won ${tally.wins}${drawn} of ${counted(tally.games, 'game')}, with a mean score of ${tally.meanScore.toFixed(1)}.`,
          trouble &&
            `Mend this first, which ended ${counted(trouble.played.length, 'game')}: ${withoutPaths(trouble.text)}`,
          next?.score !== undefined && !hasScore && 'A score counts here only if no game fails.',
          next && `The next step, for ${counted(next.points, 'point')}, is ${describeStep(next)}.`,
          isWithinLuck && 'That is within luck: on other dice, this bot might have reached it.',
          next && hint && `Try this: ${hint}`,
        ]
  return {
    name,
    points,
    mostPoints: Math.max(...steps.map((step) => step.points)),
    games: tally.games,
    winRate: tally.share,
    meanScore: tally.meanScore,
    failures,
    next,
    isWithinLuck,
    remarks: remarks.filter((remark) => typeof remark === 'string'),
  }
}

/** In the order in which they were entered, which is the same for every task. */
function standingsOf({ plan, rankings: [ranking] }: Summary): Standing[] {
  return plan.entrants.flatMap(({ bot }) => ranking.filter((standing) => standing.bot === bot))
}

export function marksOf({ tasks }: Assignment, summaries: readonly Summary[]): Marks[] {
  const standings = summaries.map(standingsOf)
  return standings[0].map(({ bot, submission }, place) => {
    const isBroken = bot.kind === 'broken'
    const marks = tasks.map((task, index) => ({
      ...markOf(task, standings[index][place]),
      ...(isBroken && index > 0 && { remarks: [STILL_BROKEN] }),
    }))
    const [points, mostPoints] = (['points', 'mostPoints'] as const).map((key) => sumOf(marks.map((each) => each[key])))
    const failed = standings.flatMap((all) => all[place].played.filter(hasFailed))
    const fault = isBroken ? bot.reason : troublesOf(failed).at(0)?.text
    return { bot: bot.name, origin: submission?.origin, points, mostPoints, tasks: marks, fault }
  })
}
