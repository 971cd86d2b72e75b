// A table's best run is kept as a replay, so that it can be raced.

import { parseObject } from '../../core/json.ts'
import type { Table } from '../../formats/highscores/highscore-table.ts'
import { makeReplay, type Replay } from '../../formats/replay/replay.ts'
import type { Store } from './store.ts'

const KEPT_DAILY_BESTS = 14

const DAILY = 'daily-'

/** It holds no highscores, and only names that day's best run. */
export function dailyTableOf(date: string): Table {
  return { name: DAILY + date, title: 'Daily maze', subtitle: date }
}

/** 0 if it is missing or damaged. */
export function scoreOfBest(text = ''): number {
  const { score } = Object(parseObject(text)?.result)
  return Number.isFinite(score) ? score : 0
}

/** 0 if there is none that can be read. */
export function bestScoreIn(store: Store, tableName: string): number {
  try {
    return scoreOfBest(store.read(`best/${tableName}`))
  } catch {
    return 0
  }
}

export async function keepIfBest(store: Store, tableName: string, replay: Replay): Promise<void> {
  if (replay.result.score <= bestScoreIn(store, tableName)) return
  const otherDays = store.idsOf('best').filter((id) => id.startsWith(DAILY) && id !== tableName)
  store.write(`best/${tableName}`, makeReplay({ ...replay, thoughts: undefined }))
  for (const id of otherDays.sort().slice(0, -KEPT_DAILY_BESTS)) store.remove(`best/${id}`)
}
