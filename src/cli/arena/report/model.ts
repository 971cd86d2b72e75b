import type { Stop } from '../../../core/game.ts'
import { fileNamesOf } from '../../../host/arena/names.ts'
import { botsOn, otherSide, type Plan, pairOf } from '../../../host/arena/plan.ts'
import type { Played } from '../../../host/arena/shift.ts'
import type { Standing, Standings } from '../../../host/arena/standings.ts'
import type { BuiltBot, Side } from '../../../host/bots/spec.ts'
import { publisherOf, titlesOf } from '../titles.ts'

/** What an arena leaves for its report. */
export interface Findings {
  readonly plan: Plan
  readonly standings: Standings
  readonly walls: ReadonlyMap<string, readonly string[]>
  readonly skipped: readonly string[]
  readonly spoolFolder: string
}

/** A standing that is fit to publish: its name and its reasons hold no path of this machine. */
export interface Entrant extends Standing {
  /** Its pages' files are named after this. */
  readonly slug: string
  readonly spec: BuiltBot
  /** Makes any other text of it fit too. */
  readonly published: (text: string) => string
}

/** Each side's, best first. */
export type Field = Readonly<Record<Side, readonly Entrant[]>>

export function fieldOf({ plan, standings }: Findings): Field {
  const { bots, ghostBots } = plan
  const titles = [...titlesOf(bots), ...titlesOf(ghostBots)]
  const slugs = fileNamesOf(titles)
  const publishers = [...bots, ...ghostBots].map(({ folder }) => publisherOf(folder))
  const indexOf = (side: Side, bot: number): number => (side === 'pacman' ? bot : bots.length + bot)
  const cleaned = (played: Played): Played => {
    const { result, pair } = played
    if (!result.reason && !result.ghostFailure) return played
    const clean = <Ending extends Stop>(side: Side, stop: Ending): Ending =>
      stop.reason ? { ...stop, reason: publishers[indexOf(side, pairOf(plan, pair)[side])](stop.reason) } : stop
    const ghostFailure = result.ghostFailure && clean('ghosts', result.ghostFailure)
    return { ...played, result: { ...clean('pacman', result), ghostFailure } }
  }
  const entrantOf = (standing: Standing): Entrant => {
    const { side, bot, played, ranked, results } = standing
    const index = indexOf(side, bot)
    const published = publishers[index]
    return {
      ...standing,
      name: titles[index],
      slug: slugs[index],
      spec: botsOn(plan, side)[bot],
      published,
      played: played.map(cleaned),
      ranked: ranked.map(cleaned),
      results: results.map((result) => (result.reason ? { ...result, reason: published(result.reason) } : result)),
    }
  }
  return { pacman: standings.pacman.map(entrantOf), ghosts: standings.ghosts.map(entrantOf) }
}

/** Who played one side of a game. Outside a match, nobody played the ghosts. */
export function playerOf(plan: Plan, field: Field, side: Side, { pair }: Played): Entrant | undefined {
  return field[side].find(({ bot }) => bot === pairOf(plan, pair)[side])
}

/** The bots that it played against. */
export function opponentsOf(field: Field, { side }: Entrant): readonly Entrant[] {
  return field[otherSide(side)]
}
