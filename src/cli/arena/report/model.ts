import { existsSync, realpathSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { basename, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Result } from '../../../core/game.ts'
import { printable } from '../../../core/text.ts'
import { fileNamesOf, numbered, shortNameOf } from '../../../host/arena/names.ts'
import type { Plan } from '../../../host/arena/plan.ts'
import type { Standing } from '../../../host/arena/standings.ts'
import type { BuiltBot } from '../../../host/bots/spec.ts'
import { builtFile } from '../../../host/built-file.ts'

/** What an arena leaves for its report. */
export interface Findings {
  readonly plan: Plan
  readonly standings: readonly Standing[]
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

function publisherOf(folder = '.'): Entrant['published'] {
  const places = [folder, builtFile('..'), '.', homedir(), tmpdir()]
    .flatMap((place) => [resolve(place), ...(existsSync(place) ? [realpathSync(place)] : [])])
    .filter((place) => basename(place) !== '')
    .flatMap((place) => [pathToFileURL(place).href, place])
    // The longest first, since one may lie inside another.
    .sort((a, b) => b.length - a.length)
  const anyPlace = places.map((place) => place.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|')
  const pattern = new RegExp(`(?:${anyPlace})(?:([/\\\\])|(?![\\w.-]))`, 'g')
  return (text) => printable(text.replace(pattern, (_, slash) => (slash ? '' : '.')))
}

/** As short as still tells it from the others. */
function titlesOf(bots: readonly BuiltBot[]): string[] {
  const ways = [shortNameOf, ({ name }: BuiltBot) => basename(name), ({ name }: BuiltBot) => name]
  // Not by each bot's own folder, which may be all that tells it from a namesake.
  const published = publisherOf()
  const candidates = ways.map((way) => bots.map((bot) => published(way(bot))))
  const isUnique = (names: readonly string[], index: number): boolean =>
    names.indexOf(names[index]) === names.lastIndexOf(names[index])
  return numbered(bots.map((_, index) => (candidates.find((names) => isUnique(names, index)) ?? candidates[0])[index]))
}

export function entrantsOf({ plan, standings }: Findings): Entrant[] {
  const titles = titlesOf(plan.bots)
  const slugs = fileNamesOf(titles)
  return standings.map((standing) => {
    const spec = plan.bots[standing.bot]
    const published = publisherOf(spec.folder)
    const cleaned = (result: Result): Result =>
      result.reason ? { ...result, reason: published(result.reason) } : result
    const played = standing.played.map((game) =>
      game.result.reason ? { ...game, result: cleaned(game.result) } : game,
    )
    const results = played.map(({ result }) => result)
    return { ...standing, name: titles[standing.bot], slug: slugs[standing.bot], spec, published, played, results }
  })
}
