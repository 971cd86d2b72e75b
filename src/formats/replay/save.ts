import { LIMITS } from '../../core/limits.ts'
import { describeLead, describeScore } from '../../core/result.ts'
import { FIRST_SEAT, MOST_SEATS } from '../../core/seats.ts'
import { printable } from '../../core/text.ts'
import { findDefinition } from '../../games/catalogue.ts'
import type { GameDefinition, Setup } from '../../games/definition.ts'
import { ALONE, type Mode } from '../../games/modes.ts'
import { findMode } from '../../games/setup.ts'
import type { Table } from '../highscores/highscore-table.ts'
import { checkJsonLimits } from '../text/json-limits.ts'
import { withoutByteOrderMark } from '../text/source.ts'
import type { Contest } from './contest.ts'
import { makeReplay, REPLAY_VERSION, type Replay } from './replay.ts'

const SAVE_VERSION = 2

export const HELPS = ['rewind', 'bot', 'speed', 'replay'] as const

/** What first made a game practice, and the score just before. */
export interface Help {
  readonly kind: (typeof HELPS)[number]
  readonly score: number
}

/** A game that can be continued. */
export interface Save extends Contest {
  /** The game's name first, and then what sorts by the time that it began. */
  readonly id: string
  readonly replay: Replay
  readonly table: Table
  readonly help?: Help
  /** In versus, what each player steered with. */
  readonly devices?: readonly string[]
}

/** What a menu shows of a save. One that cannot be read has only its names and its time. */
export interface SaveSummary {
  readonly id: string
  readonly game: string
  /** Absent for one player against the game's own ghosts. */
  readonly mode?: string
  /** When it was last played, in milliseconds since 1970. */
  readonly time: number
  /** How far it has come, such as "Level 2, score 3100". */
  readonly progress?: string
  /** It is from a later release, and is left for that. */
  readonly isLater?: boolean
}

/** A replay with one more field, so that any reader of replays opens it. */
export function makeSave({ replay, table, help, devices, day, rival }: Save, time: number): string {
  const run = rival && { ...rival, inputs: rival.inputs.toText() }
  const field = JSON.stringify({ version: SAVE_VERSION, time, table, help, devices, day, rival: run })
  return makeReplay(replay).replace(/\n\}\n$/, () => `,\n  "save": ${field}\n}\n`)
}

const LONGEST_LEVEL_NAME = 24

interface Unchecked {
  readonly version?: unknown
  readonly rulesVersion?: unknown
  readonly steering?: Setup['steering']
  readonly levels?: { readonly name?: unknown }[]
  readonly save?: { readonly version?: unknown; readonly time?: unknown } & Contest
  readonly result?: { readonly level?: unknown; readonly score?: unknown; readonly scores?: unknown }
}

const isNumber = (value: unknown): value is number => typeof value === 'number'
const isAfter = (version: unknown, ours: number): boolean => isNumber(version) && version > ours

function fieldsOf(text: string): Unchecked {
  try {
    checkJsonLimits(text, LIMITS.largeFileValues)
    return JSON.parse(withoutByteOrderMark(text)) ?? {}
  } catch {
    return {}
  }
}

function progressOf(
  { id, levelCount = 1, field, teams }: GameDefinition,
  { levels, result }: Unchecked,
  mode?: Mode,
): string | undefined {
  const { level, score, scores } = result ?? {}
  if (!isNumber(level) || !isNumber(score)) return undefined
  const name = levels?.length === 1 ? levels[0]?.name : undefined
  // The name of a game's only level says nothing new.
  const shown = typeof name === 'string' && name !== id && printable(name.slice(0, LONGEST_LEVEL_NAME))
  const place = shown ? `"${shown}"${levelCount > 1 ? `, level ${level}` : ''}` : `Level ${level}`
  if (Array.isArray(scores) && scores.length <= MOST_SEATS && scores.every(isNumber))
    return `${place}, ${describeScore({ score, scores })}`
  if (field) return `${place}, ${describeLead(teams, score)}`
  return `${place}, ${mode?.pilots[FIRST_SEAT] === 'autopilot' ? 'Pac-Man has' : 'score'} ${score}`
}

/** Quick, since the first menu waits for it. The save of a game that is unknown here has none. */
export function summariseSave(id: string, text: string): SaveSummary | undefined {
  const definition = findDefinition(id.split('-')[0])
  if (!definition) return undefined
  const game = definition.id
  const fields = fieldsOf(text)
  const { version, rulesVersion, save, steering } = fields
  const mode = findMode(definition, steering)
  // Version 1 has only the time at which the game began, in its id.
  const time = isNumber(save?.time) ? save.time : Number(id.split('-')[1]) || 0
  const kinds = [mode !== ALONE && mode?.label, save?.day && 'daily maze', save?.rival && 'a race'].filter(Boolean)
  const names = { id, game, mode: kinds.join(', ') || undefined, time }
  const isLater =
    isAfter(version, REPLAY_VERSION) ||
    isAfter(rulesVersion, definition.rulesVersion) ||
    isAfter(save?.version, SAVE_VERSION)
  return isLater ? { ...names, isLater } : { ...names, progress: progressOf(definition, fields, mode) }
}
