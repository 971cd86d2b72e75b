import type { Scores } from '../../app/storage.ts'
import { parseHighscores } from '../../formats/highscore-parser.ts'
import { type Highscore, TABLE_SIZE } from '../../formats/highscore-table.ts'
import { newId, type Shelf } from './shelf.ts'

/** Twice a table's size, since an entry that a hidden tab holds there may yet be taken back. */
const KEPT_ENTRIES = 2 * TABLE_SIZE

interface Stored {
  readonly key: string
  readonly entry: Highscore
}

/** Highscore tables with a key for each entry, so that tabs never write over one another. */
export class ScoreShelf {
  private readonly shelf: Shelf

  constructor(shelf: Shelf) {
    this.shelf = shelf
  }

  read(table: string): Scores {
    const notices: string[] = []
    return { entries: entriesOf(this.ranked(table, notices)), notices }
  }

  /** Returns its key. */
  put(table: string, entry: Highscore): string {
    const key = `score/${table}/${newId()}`
    this.shelf.write(key, JSON.stringify(entry))
    return key
  }

  add(table: string, entry: Highscore): Scores & { readonly place: number } {
    const notices: string[] = []
    const key = this.put(table, entry)
    const ranked = this.ranked(table, notices)
    for (const beaten of ranked.slice(KEPT_ENTRIES)) this.shelf.remove(beaten.key)
    return {
      entries: entriesOf(ranked),
      notices,
      place: ranked.slice(0, TABLE_SIZE).findIndex((one) => one.key === key),
    }
  }

  /** Keys are in order of time, so on a tie the older entry stays first. */
  private ranked(table: string, notices: string[]): Stored[] {
    const stored = this.shelf.keys(`score/${table}/`).flatMap((key) => {
      const { entries, fault } = parseHighscores(`[${this.shelf.read(key)}]`)
      if (fault === undefined && entries.length === 1) return [{ key, entry: entries[0] }]
      notices.push(`A stored score was damaged, and is kept as ${this.shelf.setAside(key)}`)
      return []
    })
    return stored.sort((a, b) => b.entry.score - a.entry.score)
  }
}

function entriesOf(ranked: readonly Stored[]): Highscore[] {
  return ranked.slice(0, TABLE_SIZE).map(({ entry }) => entry)
}
