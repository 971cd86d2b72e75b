import { type Handout, type LiveMessage, ROUTES } from '../../app/server-api.ts'
import type { EnteredScores, Scores } from '../../app/storage/store.ts'
import type { Highscore, TableId } from '../../formats/highscores/highscore-table.ts'
import { sleep } from '../sleep.ts'

const RECONNECT_MS = 1000
/** Only a page on the server's own machine gets its files and its bots. */
const MAY_HAVE_SERVER = /^http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?\/(index\.html)?([?#]|$)/

async function ask<Answer>(route: string, request?: RequestInit): Promise<Answer> {
  const response = await fetch(route, { cache: 'no-store', ...request }).catch(() => {
    throw new Error('"pacgum web" is not running')
  })
  if (response.ok) return response.json()
  throw new Error(response.status === 422 ? await response.text() : `the server said ${response.status}`)
}

/** Null if the page is not from the player's own `pacgum web`, and undefined if nothing answers to say so. */
export async function fetchHandout(): Promise<Handout | null | undefined> {
  if (!MAY_HAVE_SERVER.test(location.href)) return null
  const response = await fetch(ROUTES.handout, { cache: 'no-store' }).catch(() => undefined)
  return response && (response.ok ? response.json().catch(() => undefined) : null)
}

export interface ServerListener {
  onMessage(message: LiveMessage): void
  onLoss(): void
  /** It may have been started with other files. */
  onReturn(handout: Handout): void
}

/** Follows the server for as long as the page is open, over any restarts. */
export function followServer(listener: ServerListener, isUp: boolean): void {
  const connect = (): void => {
    const socket = new WebSocket(new URL(ROUTES.live, location.href).href.replace(/^http/, 'ws'))
    socket.onmessage = ({ data }) => listener.onMessage(JSON.parse(data))
    socket.onclose = () => {
      listener.onLoss()
      void awaitReturn()
    }
  }
  // By HTTP, since browsers hold a WebSocket back for longer after each failure.
  const awaitReturn = async (): Promise<void> => {
    await sleep(RECONNECT_MS)
    const handout = await fetchHandout()
    if (handout === undefined) return void awaitReturn()
    if (handout === null) return
    listener.onReturn(handout)
    connect()
  }
  if (isUp) connect()
  else void awaitReturn()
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
