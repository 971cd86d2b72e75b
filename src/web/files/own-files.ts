import { type Content, suits } from '../../app/storage.ts'
import type { GameDefinition } from '../../games/definition.ts'
import { fetchHandout } from './server.ts'

/** The levels or the config that the player has opened. Any game that takes their kind plays on them. */
export class OwnFiles {
  content: Content | undefined
  private isServed = false

  use(content: Content | undefined, isServed = false): void {
    this.content = content
    this.isServed = isServed
  }

  /** Files named to the command are read again for each game, so that edits count. */
  async contentFor(definition: GameDefinition): Promise<Content> {
    const known = this.content
    if (!known || !suits(definition, known)) return { notices: [] }
    if (!this.isServed) return known
    const fresh = (await fetchHandout())?.playable?.content ?? known
    // The player may have opened other files while the server was answering.
    if (this.content === known) this.content = fresh
    return fresh
  }
}
