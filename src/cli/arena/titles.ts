import { basename } from 'node:path'
import { numbered, shortNameOf } from '../../host/arena/names.ts'
import { type ArenaPlan, groupsOf } from '../../host/arena/plan.ts'
import type { BuiltBot } from '../../host/bots/spec.ts'
import { pathHiderOf } from './private-paths.ts'

/** Each bot's name, as short as still tells it from the others of its team. */
export function titlesOf(plan: ArenaPlan): Map<BuiltBot, string> {
  const titles = groupsOf(plan).flatMap((entrants) => titlesAmong(entrants.map(({ bot }) => bot)))
  return new Map(plan.entrants.map(({ bot }, index) => [bot, titles[index]]))
}

function titlesAmong(bots: readonly BuiltBot[]): string[] {
  const ways = [shortNameOf, ({ name }: BuiltBot) => basename(name), ({ name }: BuiltBot) => name]
  // Not by each bot's own folder, which may be all that tells it from a namesake.
  const withoutPaths = pathHiderOf()
  const candidates = ways.map((way) => bots.map((bot) => withoutPaths(way(bot))))
  const isUnique = (names: readonly string[], index: number): boolean =>
    names.indexOf(names[index]) === names.lastIndexOf(names[index])
  return numbered(bots.map((_, index) => (candidates.find((names) => isUnique(names, index)) ?? candidates[0])[index]))
}
