import { type Highscore, withEntry } from '../../formats/highscores/highscore-table.ts'
import type { ScoreTables } from './store.ts'

type Entries = readonly Highscore[]

/** Those of `entries` that `others` lacks. Two equal ones count as two. */
function without(entries: Entries, others: Entries): Highscore[] {
  const rest = [...entries]
  for (const { name, score } of others) {
    const index = rest.findIndex((entry) => entry.name === name && entry.score === score)
    if (index >= 0) rest.splice(index, 1)
  }
  return rest
}

/** What a top ten would gain from another, and which of its own it would lose. */
export function mergerOf(ours: Entries, theirs: Entries): { readonly gained: Entries; readonly pushedOut: Entries } {
  const merged = without(theirs, ours).reduce(withEntry, [...ours])
  return { gained: without(merged, ours), pushedOut: without(ours, merged) }
}

export async function addAll(tables: ScoreTables, name: string, entries: Entries): Promise<void> {
  for (const entry of entries) await tables.add({ name }, entry, '', () => {})
}
