// What keeps students' numbers and names out of a report.
import { basename } from 'node:path'
import { inByteOrder } from '../../../formats/text/source.ts'
import { digestOf } from '../../../host/arena/kept/results-folder.ts'
import { numbered } from '../../../host/arena/names.ts'
import { type ArenaPlan, type Entrant, groupsOf } from '../../../host/arena/plan.ts'
import type { BotSpec, BuiltBot } from '../../../host/bots/spec.ts'

/** Such as 20231234, s1234567 or 1234567A. A year or a version is shorter. */
const STUDENT_NUMBER = /(?:(?<![a-z])[a-z]{1,2})?\d{5,}(?:[a-z](?![a-z]))?/gi
/** Neither a part of a fraction, nor one of our limits. */
const WHOLE_NUMBER = /(?<!\d\.?)\d+(?!\.?\d| (?:ms|files)\b)/g
const LEAST_HIDDEN_CHARACTERS = 5
/** Where there is no class, a shorter one is likelier a score that the bot's own author wants to see. */
const LEAST_HIDDEN_OF_NAMED_BOTS = 7
const ALIAS_CHARACTERS = 4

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

/** Each group is then in the order of its aliases, so that a place in a list says nothing of a name. */
export function underAliases(entrants: readonly Entrant<BotSpec>[], salt: string): Entrant<BotSpec>[] {
  const aliasOf = ({ name }: BotSpec): string => digestOf([salt, basename(name)]).slice(0, ALIAS_CHARACTERS)
  return groupsOf({ entrants }).flatMap((group) =>
    group.map((entrant) => ({ ...entrant, alias: aliasOf(entrant.bot) })).sort((a, b) => inByteOrder(a.alias, b.alias)),
  )
}

export function pseudonymsOf({ entrants }: ArenaPlan): string[] {
  return numbered(entrants.map(({ bot, alias }) => (bot.kind === 'built-in' ? bot.name : `Entrant ${alias}`)))
}

/** What it returns takes the numbers and addresses of all the entrants' students out of a text, and any like them. */
export function numberHiderOf({ entrants }: ArenaPlan): (text: string) => string {
  const known = entrants.flatMap(({ bot, submission }) => [
    ...(submission?.origin?.students ?? []).flatMap(({ id = '', email = '' }) => [email, id]),
    ...(bot.name.match(/\d+/g) ?? []),
  ])
  const hidden = [...new Set(known)]
    .filter(({ length }) => length >= LEAST_HIDDEN_CHARACTERS)
    .sort((a, b) => b.length - a.length)
  const least = entrants.some(({ submission }) => submission) ? LEAST_HIDDEN_CHARACTERS : LEAST_HIDDEN_OF_NAMED_BOTS
  return (text) =>
    hidden
      .reduce((rest, number) => rest.replaceAll(number, '#'), text)
      .replace(WHOLE_NUMBER, (number) => (number.length < least ? number : '#'))
}
