import { type Handout, ROUTES } from '../../app/server-api.ts'
import type { EnteredScores, Scores } from '../../app/storage.ts'
import type { Highscore } from '../../formats/highscore-table.ts'
import type { TableId } from '../../formats/save.ts'

/** There is no `pacgum web` to ask: the page is offline, or opened from a disk. */
class NoServerError extends Error {}

async function ask<Answer>(route: string, request?: RequestInit): Promise<Answer> {
  const response = await fetch(route, { cache: 'no-store', ...request }).catch(() => {
    throw new NoServerError('"pacgum web" is not running')
  })
  if (response.ok) return response.json()
  throw response.status === 422
    ? new Error(await response.text())
    : new NoServerError(`the server said ${response.status}`)
}

/** Null from a static host, for another machine on the network, and with no server at all. */
export function fetchHandout(): Promise<Handout | null> {
  return ask<Handout | null>(ROUTES.handout).catch((error) => {
    if (error instanceof NoServerError) return null
    throw error
  })
}

function scoresRoute({ name, file = '' }: TableId, more: Record<string, string> = {}): string {
  return `${ROUTES.scores}?${new URLSearchParams({ name, file, ...more })}`
}

export function readServerScores(table: TableId, method: 'GET' | 'PUT'): Promise<Scores> {
  return ask(scoresRoute(table), { method })
}

export function addServerScore(table: TableId, entry: Highscore, game: string): Promise<EnteredScores> {
  return ask(scoresRoute(table, { game }), { method: 'POST', body: JSON.stringify(entry), keepalive: true })
}
