// What keeps students' numbers and names out of a report.
import { numbered } from '../../../host/arena/names.ts'
import { type ArenaPlan, groupsOf } from '../../../host/arena/plan.ts'
import type { BuiltBot } from '../../../host/bots/spec.ts'

/** Such as 20231234, s1234567 or 1234567A. A year or a version is shorter. */
const STUDENT_NUMBER = /(?:(?<![a-z])[a-z]{1,2})?\d{5,}(?:[a-z](?![a-z]))?/gi
const LEAST_HIDDEN_CHARACTERS = 5

export function withoutNumbers(name: string): string {
  const bare = name.replace(STUDENT_NUMBER, '')
  return bare === name
    ? name
    : bare.replace(/([ _.-])[ _-]+/g, '$1').replace(/^[ _-]+|[ _-]+(?=\.|$)/g, '') || 'entrant'
}

/** By the plan's entrants, which are group by group. */
export function unnumberedTitlesOf(plan: ArenaPlan, titles: ReadonlyMap<BuiltBot, string>): string[] {
  return groupsOf(plan).flatMap((group) => numbered(group.map(({ bot }) => withoutNumbers(titles.get(bot) ?? ''))))
}

export function pseudonymsOf({ entrants }: ArenaPlan): string[] {
  return numbered(entrants.map(({ bot }, index) => (bot.kind === 'built-in' ? bot.name : `Entrant ${index + 1}`)))
}

/** What it returns takes the numbers and addresses of all the entrants' students out of a text. */
export function numberHiderOf({ entrants }: ArenaPlan): (text: string) => string {
  const known = entrants.flatMap(({ bot, submission }) => [
    ...(submission?.origin?.students ?? []).flatMap(({ id = '', email = '' }) => [email, id]),
    ...(bot.name.match(/\d+/g) ?? []),
  ])
  const hidden = [...new Set(known)]
    .filter(({ length }) => length >= LEAST_HIDDEN_CHARACTERS)
    .sort((a, b) => b.length - a.length)
  return (text) => hidden.reduce((rest, number) => rest.replaceAll(number, '#'), text)
}
