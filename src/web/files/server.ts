import { type Handout, ROUTES } from '../../app/server-api.ts'
import type { Scores } from '../../app/storage.ts'
import type { Highscore } from '../../formats/highscore-table.ts'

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

export function readServerScores(): Promise<Scores> {
  return ask(ROUTES.scores)
}

export function addServerScore(entry: Highscore): Promise<Scores & { readonly place: number }> {
  return ask(ROUTES.scores, { method: 'POST', body: JSON.stringify(entry), keepalive: true })
}
