import { basename } from 'node:path'
import type { Stop } from '../../../core/result.ts'
import type { ArenaResults } from '../../../host/arena/arena.ts'
import { fileNamesOf } from '../../../host/arena/names.ts'
import { type ArenaPlan, type Entrant, lineupsOf } from '../../../host/arena/plan.ts'
import { type Summary, summaryOf } from '../../../host/arena/summary.ts'
import { pathHiderOf } from '../private-paths.ts'
import { titlesOf } from '../titles.ts'
import { numberHiderOf, pseudonymsOf, unnumberedTitlesOf, withoutNumbers } from './privacy.ts'

const WITHHELD = '(left out of this report)'

/** What an arena leaves for its report. */
export interface ReportInput extends Pick<ArenaResults, 'finished' | 'walls'> {
  readonly plan: ArenaPlan
  readonly skipped: readonly string[]
  readonly archiveFolder: string
  readonly isAnonymous: boolean
}

/** A summary that is fit to publish: no name, reason or log in it holds a path of this machine, or a student's number. */
export interface Publication extends Summary {
  /** A bot's pages are named after this. */
  slugOf(entrant: Entrant): string
  /** Makes any other text of a bot's fit too. */
  publish(entrant: Entrant, text: string): string
  /** For each entrant that is not shown by its own name: as what it is shown, and who it is. */
  readonly key: readonly (readonly [shown: string, entrant: Entrant])[]
  readonly skipped: readonly string[]
  readonly isAnonymous: boolean
}

/** No bot's page gets one of the `taken` names. */
export function publicationOf(
  { plan, finished, skipped, isAnonymous }: ReportInput,
  taken: readonly string[],
): Publication {
  const own = titlesOf(plan)
  const titles = isAnonymous ? pseudonymsOf(plan) : unnumberedTitlesOf(plan, own)
  const slugs = fileNamesOf(titles, taken)
  const hideNumbers = numberHiderOf(plan)
  const isWithheld = ({ bot }: Entrant): boolean => isAnonymous && bot.kind !== 'built-in'
  // A bot's own words can hold anybody's name.
  const publishers = plan.entrants.map((entrant) => {
    const withoutPaths = pathHiderOf(entrant.bot.folder)
    return (text: string): string => (isWithheld(entrant) ? WITHHELD : hideNumbers(withoutPaths(text)))
  })
  const entrants = plan.entrants.map((entrant, index): Entrant => {
    const { team, isOpponent, laterDice, bot } = entrant
    const fault = bot.kind === 'broken' && {
      reason: publishers[index](bot.reason),
      log: isWithheld(entrant) ? [] : bot.log.map(publishers[index]),
    }
    return { team, isOpponent, laterDice, bot: { ...bot, ...fault, name: titles[index] } }
  })
  const indexOf = ({ bot }: Entrant): number => entrants.findIndex((entrant) => entrant.bot === bot)
  const venues = plan.venues.map((venue) => ({ ...venue, name: venue.name && pathHiderOf()(venue.name) }))
  const published = { ...plan, entrants, venues }
  const games = lineupsOf(published).map((lineup, index) => {
    const ownWords = lineup.map((entrant) => publishers[indexOf(entrant)])
    // The tick limit's words are ours.
    const cleaned = <Some extends Stop>(stop: Some, place: number): Some =>
      stop.reason && stop.outcome !== 'unfinished' ? { ...stop, reason: ownWords[place](stop.reason) } : stop
    return finished[index].map(({ result, stops, details, ...rest }) => ({
      ...rest,
      stops: stops.map(cleaned),
      result: {
        ...cleaned(result, result.outcome === 'won' ? lineup.length - 1 : 0),
        ghostFailure: result.ghostFailure && cleaned(result.ghostFailure, 1),
      },
      details: details && { ...details, hasPrinted: details.hasPrinted.map((has) => has && !isAnonymous) },
    }))
  })
  return {
    ...summaryOf(published, games),
    key: plan.entrants.flatMap((entrant, index) =>
      titles[index] === own.get(entrant.bot) ? [] : [[titles[index], entrant] as const],
    ),
    skipped: isAnonymous ? [] : skipped.map((file) => withoutNumbers(basename(file))),
    isAnonymous,
    slugOf: (entrant) => slugs[indexOf(entrant)],
    publish: (entrant, text) => publishers[indexOf(entrant)](text),
  }
}
