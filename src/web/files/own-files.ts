import type { Handout } from '../../app/server-api.ts'
import { type Content, suits } from '../../app/storage.ts'
import type { GameRow } from '../../games/row.ts'
import { fetchHandout, NoServerError } from './server.ts'

/** The levels or the config that the player has opened. Any game that takes their kind plays on them. */
export class OwnFiles {
  content: Content | undefined
  private isServed = false

  use(content: Content | undefined, isServed = false): void {
    this.content = content
    this.isServed = isServed
  }

  /** Files named to the command are read again for each game, so that edits count. */
  async contentFor(row: GameRow): Promise<Content> {
    if (!this.content || !suits(row, this.content)) return { notices: [] }
    const known = this.content
    if (this.isServed) this.content = (await fetchHandout().catch(ignoreNoServer))?.playable?.content ?? known
    return this.content ?? known
  }
}

export function ignoreNoServer(error: unknown): Handout | null {
  if (error instanceof NoServerError) return null
  throw error
}
