import * as v from 'valibot'
import { InputError } from '../../core/errors.ts'
import { parseObject } from '../../core/json.ts'
import { LIMITS } from '../../core/limits.ts'
import { MOST_SEATS } from '../../core/seats.ts'
import { definitionOf, findDefinition } from '../../games/catalogue.ts'
import type { Setup } from '../../games/definition.ts'
import { dailySetup } from '../daily.ts'
import { tidyName } from '../highscores/highscore-table.ts'
import { checkJsonLimits } from '../text/json-limits.ts'
import { damagedLink, findLink, laterLink, packLinkData, unpackLinkData } from '../text/link-data.ts'
import { examine, matching, textOfAtMost, whole } from '../text/shapes.ts'
import { DAILY_TICKS, DATE, type Run } from './contest.ts'
import { InputLog } from './input-log.ts'
import { packInputs, unpackInputs } from './packed-inputs.ts'
import { readSetup, setupSchema } from './replay-parser.ts'

const CHALLENGE_VERSION = 1
const KEY = 'race'
/** Over nine hours of the arcade. */
const MOST_TICKS = 2_000_000
const END_OF_HEADER = '\n'

/** A run and its setup, as a link claims them to be. */
export interface Challenge {
  readonly setup: Setup
  /** Present for a daily maze. */
  readonly date?: string
  readonly run: Run
  /** How many seats have their inputs in the run. The rest are the pack's, which is asked again. */
  readonly seats: number
}

const headerSchema = v.object({
  name: v.optional(textOfAtMost(100)),
  practice: v.optional(v.literal(true)),
  score: whole(),
  ticks: whole(1),
  date: v.optional(matching(DATE)),
  only: v.optional(v.string()),
})

function checkLength(ticks: number): void {
  if (ticks > MOST_TICKS)
    throw new InputError(`a challenge is at most ${MOST_TICKS / 1e6} million ticks long: a replay can hold more`)
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

/** Without what every Pacgum has. */
function shortSetup({ options, levels, config, ...rest }: Setup): object {
  const definition = definitionOf(rest.game)
  const builtIn = definition.builtInLevels?.()
  const only = builtIn?.find((level) => isSame([level], levels))?.name
  const changed = definition.options.filter(({ key, baseline }) => options[key] !== baseline)
  return {
    ...rest,
    options: Object.fromEntries(changed.map(({ key }) => [key, options[key]])),
    ...(only === undefined ? !isSame(levels, builtIn) && { levels } : { only }),
    ...(!isSame(config, definition.config?.resolve(definition.config.builtIn)) && { config }),
  }
}

export const holdsChallenge = (text: string): boolean => findLink(text, KEY) !== undefined

/** The end of an address, from its `#`. Throws an InputError if it would be too large to open. */
export async function makeChallenge({ setup, date, run, seats }: Challenge): Promise<string> {
  const { name, score, inputs, isPractice } = run
  const played = date === undefined ? shortSetup(setup) : { date }
  const json = JSON.stringify({ ...played, name, score, ticks: inputs.length, practice: isPractice || undefined })
  checkLength(inputs.length)
  checkJsonLimits(json, LIMITS.smallFileValues, 'the link')
  return `#${KEY}=${CHALLENGE_VERSION}.${await packLinkData(json, END_OF_HEADER, packInputs(inputs, seats))}`
}

function setupIn(json: unknown, only: string | undefined): Setup {
  const stored = examine(setupSchema, json).data
  if (!stored) throw damagedLink()
  const definition = findDefinition(stored.game)
  const alone = definition?.builtInLevels?.()?.filter(({ name }) => name === only)
  // This release makes no challenge of a game of two teams.
  if (definition?.field || (only !== undefined && !alone?.length)) throw laterLink()
  return readSetup(only === undefined ? stored : { ...stored, levels: alone }, 'the link')
}

/** From any text with the link in it. Throws an InputError. Only playing it shows whether its score is true. */
export async function parseChallenge(text: string): Promise<Challenge> {
  const { version = 0, data = '' } = findLink(text, KEY) ?? {}
  if (version > CHALLENGE_VERSION) throw laterLink()
  const bytes = await unpackLinkData(data)
  const split = bytes.indexOf(END_OF_HEADER.charCodeAt(0))
  const headerText = new TextDecoder().decode(bytes.subarray(0, Math.max(0, split)))
  checkJsonLimits(headerText, LIMITS.smallFileValues, 'the link')
  const json = parseObject(headerText)
  const header = examine(headerSchema, json).data
  if (!header || version !== CHALLENGE_VERSION) throw damagedLink()
  const { date, ticks, score } = header
  checkLength(ticks)
  const inputs = InputLog.parse(`-${ticks}`)
  const seats = unpackInputs(bytes.subarray(split + 1), inputs)
  if (seats < 1 || seats > MOST_SEATS || (date !== undefined && ticks > DAILY_TICKS)) throw damagedLink()
  const run = {
    name: tidyName(header.name ?? '').trim() || undefined,
    score,
    inputs,
    isPractice: header.practice === true,
  }
  return { setup: date === undefined ? setupIn(json, header.only) : dailySetup(date), date, run, seats }
}
