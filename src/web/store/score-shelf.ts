import { newId } from '../../app/ids.ts'
import type { EnteredScores, Scores } from '../../app/storage.ts'
import { parseHighscores } from '../../formats/highscore-parser.ts'
import { type Highscore, TABLE_SIZE } from '../../formats/highscore-table.ts'
import type { Shelf } from './shelf.ts'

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

  names(): string[] {
    return [...new Set(this.shelf.keys('score/').map((key) => key.split('/')[1]))]
  }

  /** Changes nothing, unless it is to set damaged entries aside. */
  read(table: string, mends = false): Scores {
    const notices: string[] = []
    return { entries: entriesOf(this.ranked(table, mends ? notices : undefined)), notices }
  }

  add(table: string, entry: Highscore): EnteredScores {
    const notices: string[] = []
    const key = `score/${table}/${newId()}`
    this.shelf.write(key, JSON.stringify(entry))
    const ranked = this.ranked(table, notices)
    for (const beaten of ranked.slice(TABLE_SIZE)) this.shelf.remove(beaten.key)
    return {
      entries: entriesOf(ranked),
      notices,
      place: ranked.slice(0, TABLE_SIZE).findIndex((one) => one.key === key),
    }
  }

  /** Keys are in order of time, so on a tie the older entry stays first. */
  private ranked(table: string, notices?: string[]): Stored[] {
    const stored = this.shelf.keys(`score/${table}/`).flatMap((key) => {
      const { entries, fault } = parseHighscores(`[${this.shelf.read(key)}]`)
      if (fault === undefined && entries.length === 1) return [{ key, entry: entries[0] }]
      notices?.push(`A stored score was damaged, and is kept as ${this.shelf.setAside(key)}`)
      return []
    })
    return stored.sort((a, b) => b.entry.score - a.entry.score)
  }
}

function entriesOf(ranked: readonly Stored[]): Highscore[] {
  return ranked.slice(0, TABLE_SIZE).map(({ entry }) => entry)
}
