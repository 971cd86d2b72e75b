import type { Stop } from '../../../core/result.ts'
import type { ArenaResults } from '../../../host/arena/arena.ts'
import { fileNamesOf } from '../../../host/arena/names.ts'
import { type ArenaPlan, type Entrant, lineupsOf } from '../../../host/arena/plan.ts'
import { type Summary, summaryOf } from '../../../host/arena/summary.ts'
import { publisherOf, titlesOf } from '../titles.ts'

/** What an arena leaves for its report. */
export interface ReportInput extends Pick<ArenaResults, 'finished' | 'walls'> {
  readonly plan: ArenaPlan
  readonly skipped: readonly string[]
  readonly archiveFolder: string
}

/** A summary that is fit to publish: no name, reason or log in it holds a path of this machine. */
export interface Publication extends Summary {
  /** A bot's pages are named after this. */
  slugOf(entrant: Entrant): string
  /** Makes any other text of a bot's fit too. */
  publish(entrant: Entrant, text: string): string
}

/** No bot's page gets one of the `taken` names. */
export function publicationOf({ plan, finished }: ReportInput, taken: readonly string[]): Publication {
  const titles = titlesOf(plan)
  const slugs = fileNamesOf([...titles.values()], taken)
  const publishers = plan.entrants.map(({ bot }) => publisherOf(bot.folder))
  const entrants = plan.entrants.map(({ bot, ...entrant }, index): Entrant => {
    const fault = bot.kind === 'broken' && {
      reason: publishers[index](bot.reason),
      log: bot.log.map(publishers[index]),
    }
    return { ...entrant, bot: { ...bot, ...fault, name: titles.get(bot) ?? '' } }
  })
  const indexOf = ({ bot }: Entrant): number => entrants.findIndex((entrant) => entrant.bot === bot)
  const venues = plan.venues.map((venue) => ({ ...venue, name: venue.name && publishers[0](venue.name) }))
  const published = { ...plan, entrants, venues }
  const games = lineupsOf(published).map((lineup, index) => {
    const own = lineup.map((entrant) => publishers[indexOf(entrant)])
    const cleaned = <Some extends Stop>(stop: Some, place: number): Some =>
      stop.reason ? { ...stop, reason: own[place](stop.reason) } : stop
    return finished[index].map(({ result, stops, ...rest }) => {
      const ghostFailure = result.ghostFailure && cleaned(result.ghostFailure, 1)
      return {
        ...rest,
        stops: stops.map(cleaned),
        result: { ...cleaned(cleaned(result, 0), own.length - 1), ghostFailure },
      }
    })
  })
  return {
    ...summaryOf(published, games),
    slugOf: (entrant) => slugs[indexOf(entrant)],
    publish: (entrant, text) => publishers[indexOf(entrant)](text),
  }
}
