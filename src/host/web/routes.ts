import type { IncomingMessage } from 'node:http'
import { ROUTES } from '../../app/server-api.ts'
import type { TableId } from '../../app/storage.ts'
import { tableOf } from '../../app/tables.ts'
import { InputError } from '../../core/errors.ts'
import { parseHighscores } from '../../formats/highscore-parser.ts'
import type { Highscore } from '../../formats/highscore-table.ts'
import { resolveSetup } from '../../games/setup.ts'
import { addScore, openScores } from '../score-store.ts'
import { readHandout, readPlayable } from './named-files.ts'

const LONGEST_ENTRY_BYTES = 1024

/** The page never names a file: the only table here is that of the config which the command was given. */
async function configTable(files: readonly string[]): Promise<TableId> {
  const playable = await readPlayable(files)
  if (playable?.content.scoreFile === undefined) throw new InputError('"pacgum web" was given no config')
  return tableOf(resolveSetup({ game: playable.game, config: playable.content.config }), playable.content)
}

async function readEntry(request: IncomingMessage): Promise<Highscore> {
  if (!(Number(request.headers['content-length']) <= LONGEST_ENTRY_BYTES)) {
    throw new InputError(`a score is larger than the limit of ${LONGEST_ENTRY_BYTES} bytes`)
  }
  const { entries, fault } = parseHighscores(`[${Buffer.concat(await request.toArray()).toString()}]`)
  if (fault !== undefined || entries.length !== 1) throw new InputError('that is not a name and a score')
  return { name: entries[0].name, score: entries[0].score }
}

/** The answer to one of the owner's requests, or undefined if it is for no route. */
export function answerOf(
  request: IncomingMessage,
  path: string,
  files: readonly string[],
): Promise<object> | undefined {
  switch (`${request.method} ${path}`) {
    case `GET /${ROUTES.handout}`:
      return readHandout(files)
    case `GET /${ROUTES.scores}`:
      return configTable(files).then(openScores)
    case `POST /${ROUTES.scores}`:
      return readEntry(request).then(async (entry) => addScore(await configTable(files), entry))
    default:
      return undefined
  }
}
