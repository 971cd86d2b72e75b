import type { Highscore, TableId } from '../../formats/highscores/highscore-table.ts'

export interface Scores {
  readonly entries: readonly Highscore[]
  readonly notices: readonly string[]
}

/** A table that has just been given an entry. Its place counts from 0, and is -1 if others have filled the table. */
export interface EnteredScores extends Scores {
  readonly place: number
}

/** Each platform lays these out in its own way, so that two windows never lose each other's scores. */
export interface ScoreTables {
  /** The names of its own tables that have scores. */
  list(): Promise<string[]>
  /** Changes nothing. */
  read(table: TableId): Promise<Scores>
  /** The same for a game that is played with it: a missing file is made, and what is damaged is set aside. */
  open(table: TableId): Promise<Scores>
  /** Calls `onSafe` as soon as the score can no longer be lost. */
  add(table: TableId, entry: Highscore, gameId: string, onSafe: () => void): Promise<EnteredScores>
}

/** Saved games, the editor's drafts, goes at daily mazes, and each table's best run. */
export const GROUPS = ['save', 'draft', 'day', 'best'] as const
export type Group = (typeof GROUPS)[number]

export type StoreKey = 'settings' | 'display' | 'last-game' | `${Group}/${string}`

/**
 * Texts by their keys: all that a platform provides for keeping things. A write is done by the time its call returns, so
 * that one made as the program ends still counts. A failure is an Error whose message the player is shown.
 */
export interface Store {
  readonly tables: ScoreTables
  idsOf(group: Group): string[]
  read(key: StoreKey): string | undefined
  write(key: StoreKey, text: string): void
  remove(key: StoreKey): void
  /** Moves a text that cannot be used out of the way, and says where it is. */
  setAside(key: StoreKey): string
  /** Keeps other windows from changing it meanwhile. Calls take their turns in order. */
  locked<Value>(key: StoreKey, work: () => Value): Promise<Value>
  /** Marks a save as being played here, or no longer. A claim outlives a crash, and counts only while its window lives. */
  setClaim(id: string, isClaimed: boolean): void
  isClaimedElsewhere(id: string): boolean
  /** Present where the player can get at it. */
  fileOf?(key: StoreKey): string
}
