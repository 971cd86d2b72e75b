import { findDefinition } from '../games/catalogue.ts'
import type { Setup } from '../games/definition.ts'
import type { Table } from './highscore-table.ts'
import { makeReplay, REPLAY_VERSION, type Replay } from './replay.ts'

const SAVE_VERSION = 1

export const HELPS = ['rewind', 'bot', 'speed', 'replay'] as const

/** What first made a game practice, and the score just before. */
export interface Help {
  readonly kind: (typeof HELPS)[number]
  readonly score: number
}

/** A game that can be continued. */
export interface Save {
  /** The game's name first, and then what sorts by the time that it began. */
  readonly id: string
  readonly replay: Replay
  readonly table: Table
  readonly help?: Help
}

/** What a menu shows of a save. A damaged one has only its names. */
export interface SaveSummary {
  readonly id: string
  readonly game: string
  readonly slot: string
  readonly progress?: { readonly level: number; readonly score: number }
}

/** A new game takes the place of a save in its slot. Playing the ghosts has its own, so that it ends no ordinary game. */
export function slotOf({ game, steering }: Pick<Setup, 'game' | 'steering'>): string {
  if (steering?.by !== 'people') return game
  return `${game} ${steering.players === 1 ? 'as a ghost' : 'versus'}`
}

/** A replay with one more field, so that any reader of replays opens it. */
export function makeSave({ replay, table, help }: Save): string {
  const field = JSON.stringify({ version: SAVE_VERSION, table, help })
  return makeReplay(replay).replace(/\n\}\n$/, () => `,\n  "save": ${field}\n}\n`)
}

interface Unchecked {
  readonly version?: number
  readonly rulesVersion?: number
  readonly steering?: Setup['steering']
  readonly save?: { readonly version?: number }
  readonly result?: { readonly level?: unknown; readonly score?: unknown }
}

function fieldsOf(text: string): Unchecked {
  try {
    return { ...JSON.parse(text) }
  } catch {
    return {}
  }
}

/** Quick, since the first menu waits for it. A save of a later release is left for that release, and has none. */
export function summariseSave(id: string, text: string): SaveSummary | undefined {
  const definition = findDefinition(id.split('-')[0])
  const { version = 0, rulesVersion = 0, steering, save, result } = fieldsOf(text)
  if (!definition || version > REPLAY_VERSION || rulesVersion > definition.rulesVersion) return undefined
  if ((save?.version ?? 0) > SAVE_VERSION) return undefined
  const { level, score } = result ?? {}
  const isWhole = typeof level === 'number' && typeof score === 'number'
  const game = definition.id
  return { id, game, slot: slotOf({ game, steering }), progress: isWhole ? { level, score } : undefined }
}

export function newestFirst(ids: readonly string[]): string[] {
  const timeOf = (id: string): string => id.slice(id.indexOf('-'))
  return ids.toSorted((a, b) => (timeOf(a) < timeOf(b) ? 1 : -1))
}
