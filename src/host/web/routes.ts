import type { IncomingMessage } from 'node:http'
import { type Handout, ROUTES } from '../../app/server-api.ts'
import { InputError, messageOf } from '../../core/errors.ts'
import { parseHighscores } from '../../formats/highscores/highscore-parser.ts'
import type { Highscore } from '../../formats/highscores/highscore-table.ts'
import { openScores, readScores } from '../score-files.ts'
import { readHandout } from './named-files.ts'
import { addScoreOnce, offeredTable, offerTable } from './served-tables.ts'

const LONGEST_ENTRY_BYTES = 1024

/** Reads the files afresh each time. While they are broken, the page still learns which games they are for. */
function handingOut(files: readonly string[], first: Handout): () => Promise<Handout> {
  let { playable } = first
  return async () => {
    const handout = await readHandout(files).catch((error): Handout => ({ playable, refusal: messageOf(error) }))
    playable = handout.playable
    if (playable?.content.scoreFile) offerTable(playable.content.scoreFile.path)
    return handout
  }
}

async function readEntry(request: IncomingMessage): Promise<Highscore> {
  if (!(Number(request.headers['content-length']) <= LONGEST_ENTRY_BYTES)) {
    throw new InputError(`a score is larger than the limit of ${LONGEST_ENTRY_BYTES} bytes`)
  }
  const { entries, fault } = parseHighscores(`[${Buffer.concat(await request.toArray()).toString()}]`)
  if (fault !== undefined || entries.length !== 1) throw new InputError('that is not a name and a score')
  return { name: entries[0].name, score: entries[0].score }
}

async function enter(request: IncomingMessage, query: URLSearchParams): Promise<object> {
  const entry = await readEntry(request)
  const table = offeredTable(query)
  const gameId = query.get('game') ?? ''
  if (!/^[\w-]{1,80}$/.test(gameId)) throw new InputError('a score needs the id of its game')
  return addScoreOnce(table, entry, gameId)
}

type Route = (request: IncomingMessage, query: URLSearchParams) => Promise<object>

/** The owner's requests, by method and path. `handout` is what the files held at the start. */
export function ownerRoutes(files: readonly string[], handout: Handout): ReadonlyMap<string, Route> {
  return new Map<string, Route>([
    [`GET /${ROUTES.handout}`, handingOut(files, handout)],
    [`GET /${ROUTES.scores}`, async (_request, query) => readScores(offeredTable(query))],
    [`PUT /${ROUTES.scores}`, async (_request, query) => openScores(offeredTable(query))],
    [`POST /${ROUTES.scores}`, enter],
  ])
}
