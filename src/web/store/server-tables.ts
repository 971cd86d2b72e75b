import type { RecordStore } from '../../app/storage/record-store.ts'
import type { EnteredScores, ScoreTables } from '../../app/storage/store.ts'
import { messageOf } from '../../core/errors.ts'
import { parseObject } from '../../core/json.ts'
import type { Highscore, TableId } from '../../formats/highscores/highscore-table.ts'
import { addServerScore, readServerScores } from '../files/server.ts'

const RETRY_MS = 3000

interface UnsentScore {
  readonly table: TableId
  readonly entry: Highscore
}

/** A config's file is the server's table. A score for it stays in the browser until the server has taken it. */
export function withServerTables(store: RecordStore, own: ScoreTables): ScoreTables {
  let retry: ReturnType<typeof setTimeout> | undefined
  const send = async (gameId: string, { table, entry }: UnsentScore): Promise<EnteredScores> => {
    try {
      const scores = await addServerScore(table, entry, gameId)
      store.remove(`unsent/${gameId}`)
      return scores
    } catch (error) {
      clearTimeout(retry)
      retry = setTimeout(sendAll, RETRY_MS)
      throw error
    }
  }
  const sendAll = async (): Promise<void> => {
    for (const gameId of store.idsOf('unsent')) {
      const unsent = parseObject(store.read(`unsent/${gameId}`) ?? '') as UnsentScore | undefined
      if (unsent) await send(gameId, unsent).catch(() => {})
    }
  }
  void sendAll()
  return {
    list: () => own.list(),
    read: (table) => (table.file === undefined ? own.read(table) : readServerScores(table, 'GET')),
    open: (table) => (table.file === undefined ? own.open(table) : readServerScores(table, 'PUT')),
    async add({ name, file }, entry, gameId, onSafe) {
      if (file === undefined) return own.add({ name }, entry, gameId, onSafe)
      const unsent = { table: { name, file }, entry }
      store.write(`unsent/${gameId}`, JSON.stringify(unsent))
      onSafe()
      return send(gameId, unsent).catch((error) => ({
        entries: [entry],
        place: 0,
        notices: [`${messageOf(error)}. This browser keeps the score, and saves it as soon as it can.`],
      }))
    },
  }
}
