// What a file says of its marks: by naming them, or in a legend such as `1 = wall` or `WALL = 1`.

import { bestOf } from './counting.ts'

/** For each mark of a grid, a mark of a sketch. */
export type Meanings = Map<string, string>

/** The first that fits counts. Remakes call both kinds of food pellets, so the shape must tell those apart. */
const WORDS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:no|without|empty|blank|nothing|void|none|null|skip|outside|eaten)\b/, ' '],
  [/door|\bgate/, '='],
  [/wall|brick|corner/, '#'],
  [/power|energi[sz]er|super|\bbig|large|capsule/, 'o'],
  [/dot|pellet|pill|food|coin|biscuit|cookie|gum\b/, '.'],
  [/house|lair|\bpen\b|home|cage|area|zone|path|floor|space|corridor|tunnel|portal|teleport|fruit/, ' '],
  [/ghost|enemy|monster|inky|clyde/, '1'],
  [/pac ?man|player/, '@'],
]
const MARK = String.raw`(?<mark>-?\w{1,3}\b|[^\w\s]|(?<=["']).(?=["']))`
const DEFINITIONS = [
  String.raw`(?<![\w.]|case ["']?)${MARK}(?:["'][ \t]{0,9}[=:-]?|[ \t]{0,9}[=:→–-])>?[ \t]{0,9}(?=(?<name>[A-Za-z][A-Za-z /.-]{2,40}))`,
  String.raw`\b(?<name>[A-Z]\w{2,24})(?:[ \t]{0,24}[=:][ \t]{0,9}|[ \t]{1,24})["']?${MARK}(?=["']|[ \t]{0,24}(?:[,;}/#]|$))`,
].map((source) => new RegExp(source, 'gm'))
/** A constant with one of these in its name is a figure, and no mark. */
const FIGURE =
  /size|speed|score|count|num|max|min|width|height|thick|time|radius|colou?r|points|value|duration|\b(?:[xy]|row|col)\b/
/** A legend's entries lie within this many characters of its wall. */
const LEGEND_REACH = 600
const MOST_DEFINITIONS = 300

export interface Definition {
  readonly mark: string
  readonly meaning: string
  readonly offset: number
}

export function meaningOfName(name: string): string | undefined {
  const words = name.replace(/([a-z])(?=[A-Z])|[^A-Za-z]/g, '$1 ').toLowerCase()
  return WORDS.find(([pattern]) => pattern.test(words))?.[1]
}

export function findDefinitions(text: string): Definition[] {
  const all = DEFINITIONS.flatMap((pattern, isConstant) =>
    Array.from(text.matchAll(pattern)).flatMap(({ groups: { mark, name } = {}, index }) => {
      const meaning = meaningOfName(name)
      const isFigure = isConstant && FIGURE.test(name.replaceAll('_', ' ').toLowerCase())
      return meaning === undefined || isFigure ? [] : [{ mark, meaning, offset: index }]
    }),
  )
  return all.slice(0, MOST_DEFINITIONS)
}

/** Code is full of what looks like a definition, so only those count that stand near a wall's, or in a group. */
export function hintsFor(marks: readonly string[], definitions: readonly Definition[]): Meanings {
  const own = definitions.filter(({ mark }) => marks.includes(mark))
  const around = (at: number): Definition[] => own.filter(({ offset }) => Math.abs(offset - at) < LEGEND_REACH)
  const isInGroup = ({ offset }: Definition): boolean => new Set(around(offset).map(({ meaning }) => meaning)).size > 2
  const centre = (own.find(({ meaning }) => meaning === '#') ?? own.find(isInGroup))?.offset ?? Infinity
  const near = around(centre)
  const hints: Meanings = new Map()
  for (const mark of marks) {
    const entries = near.filter((definition) => definition.mark === mark)
    const meaning =
      meaningOfName(mark.replace(/.*(?:\.|::)(?=\w)/, '')) ??
      bestOf(entries, ({ offset }) => -Math.abs(offset - centre))?.meaning
    if (meaning !== undefined) hints.set(mark, meaning)
  }
  return hints
}
