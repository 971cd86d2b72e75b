import { parseHighscores } from '../../formats/highscores/highscore-parser.ts'
import { TABLE_SIZE, type TableId } from '../../formats/highscores/highscore-table.ts'
import { newId } from './ids.ts'
import type { Scores, ScoreTables, Store } from './store.ts'

export const USUAL_PREFIX = 'pacgum/'

/** A store in the fields of an object, such as a browser's local storage. */
export class RecordStore implements Store {
  tables: ScoreTables = recordTables(this)
  /** What all its keys begin with. */
  protected readonly prefix: string
  private readonly items: Record<string, string | undefined>

  constructor(items: Record<string, string | undefined> = {}, prefix = USUAL_PREFIX) {
    this.prefix = prefix
    this.items = items
  }

  idsOf(group: string): string[] {
    const start = `${this.prefix}${group}/`
    return Object.keys(this.items)
      .flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []))
      .sort()
  }

  read(key: string): string | undefined {
    return this.items[this.prefix + key]
  }

  write(key: string, text: string): void {
    try {
      this.items[this.prefix + key] = text
    } catch {
      throw new Error("the browser's storage is full or read-only")
    }
  }

  remove(key: string): void {
    delete this.items[this.prefix + key]
  }

  setAside(key: string): string {
    const aside = `damaged/${newId()}/${key}`
    try {
      this.write(aside, this.read(key) ?? '')
    } catch {
      return this.prefix + key
    }
    this.remove(key)
    return this.prefix + aside
  }

  async locked<Value>(_key: string, work: () => Value): Promise<Value> {
    return work()
  }

  setClaim(id: string, isClaimed: boolean): void {
    if (isClaimed) this.write(`playing/${id}`, 'true')
    else this.remove(`playing/${id}`)
  }

  isClaimedElsewhere(id: string): boolean {
    return this.read(`playing/${id}`) !== undefined
  }
}

/** With a key for each entry, since there is no lock. Keys are in order of time, so on a tie the older stays first. */
function recordTables(store: RecordStore): ScoreTables {
  const scoresIn = ({ name }: TableId, mends: boolean): Scores & { readonly keys: string[] } => {
    const notices: string[] = []
    const stored = store.idsOf(`score/${name}`).flatMap((id) => {
      const key = `score/${name}/${id}`
      const { entries, fault } = parseHighscores(`[${store.read(key)}]`)
      if (fault === undefined && entries.length === 1) return { key, entry: entries[0] }
      if (mends) notices.push(`A stored score was damaged, and is kept as ${store.setAside(key)}`)
      return []
    })
    stored.sort((a, b) => b.entry.score - a.entry.score)
    return {
      entries: stored.slice(0, TABLE_SIZE).map(({ entry }) => entry),
      notices,
      keys: stored.map(({ key }) => key),
    }
  }
  return {
    list: async () => [...new Set(store.idsOf('score').map((id) => id.split('/')[0]))],
    read: async (table) => scoresIn(table, false),
    open: async (table) => scoresIn(table, true),
    async add(table, entry, _gameId, onSafe) {
      const key = `score/${table.name}/${newId()}`
      store.write(key, JSON.stringify(entry))
      onSafe()
      const { keys, ...scores } = scoresIn(table, true)
      for (const beaten of keys.splice(TABLE_SIZE)) store.remove(beaten)
      return { ...scores, place: keys.indexOf(key) }
    },
  }
}
