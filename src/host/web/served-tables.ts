import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import type { EnteredScores } from '../../app/storage/store.ts'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import type { Highscore, TableId } from '../../formats/highscores/highscore-table.ts'
import { dataPath } from '../data-folder.ts'
import { readText } from '../reading.ts'
import { saveFile, withLock } from '../saving.ts'
import { addScore, readScores } from '../score-files.ts'

const REMEMBERED_GAMES = 100

/** It exists for each highscore file of a config that was named to the server, and lists the games last entered there. */
function recordOf(file: string): string {
  return dataPath('served', createHash('sha256').update(file).digest('hex'))
}

/** Lets the page use this file from now on, whatever becomes of its config or of this server. */
export function offerTable(file: string): void {
  if (!existsSync(recordOf(file))) saveFile(recordOf(file), '')
}

/** The page names its table, but can reach only one that it was offered. */
export function offeredTable(query: URLSearchParams): Required<TableId> {
  const file = query.get('file') ?? ''
  const name = query.get('name') ?? ''
  if (/^[\w-]+$/.test(name) && existsSync(recordOf(file))) return { name, file }
  throw new InputError('"pacgum web" was never given a config with that highscore file')
}

/** A page that is unsure whether its score arrived sends it again, so each game is entered once. */
export async function addScoreOnce(table: Required<TableId>, entry: Highscore, gameId: string): Promise<EnteredScores> {
  const record = recordOf(table.file)
  return withLock(record, async () => {
    const entered = readText(record, LIMITS.smallFileBytes).split('\n')
    if (entered.includes(gameId)) {
      const scores = readScores(table)
      return {
        ...scores,
        place: scores.entries.findLastIndex(({ name, score }) => name === entry.name && score === entry.score),
      }
    }
    const scores = await addScore(table, entry)
    saveFile(record, [gameId, ...entered].slice(0, REMEMBERED_GAMES).join('\n'))
    return scores
  })
}
