import { existsSync, realpathSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { basename, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { printable } from '../../core/text.ts'
import { numbered, shortNameOf } from '../../host/arena/names.ts'
import { type ArenaPlan, groupsOf } from '../../host/arena/plan.ts'
import type { BuiltBot } from '../../host/bots/spec.ts'
import { builtFile } from '../../host/built-file.ts'

/** What it returns takes this machine's paths out of a text. */
export function publisherOf(folder = '.'): (text: string) => string {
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

/** Each bot's name, as short as still tells it from the others of its team. */
export function titlesOf(plan: ArenaPlan): Map<BuiltBot, string> {
  const titles = groupsOf(plan).flatMap((entrants) => titlesAmong(entrants.map(({ bot }) => bot)))
  return new Map(plan.entrants.map(({ bot }, index) => [bot, titles[index]]))
}

function titlesAmong(bots: readonly BuiltBot[]): string[] {
  const ways = [shortNameOf, ({ name }: BuiltBot) => basename(name), ({ name }: BuiltBot) => name]
  // Not by each bot's own folder, which may be all that tells it from a namesake.
  const published = publisherOf()
  const candidates = ways.map((way) => bots.map((bot) => published(way(bot))))
  const isUnique = (names: readonly string[], index: number): boolean =>
    names.indexOf(names[index]) === names.lastIndexOf(names[index])
  return numbered(bots.map((_, index) => (candidates.find((names) => isUnique(names, index)) ?? candidates[0])[index]))
}
