import { type Content, suits } from '../../app/choosing/content.ts'
import type { Handout } from '../../app/server-api.ts'
import type { GameDefinition } from '../../games/definition.ts'
import { fetchHandout } from './server.ts'

/** The levels or the config that the player has opened. Any game that takes their kind plays on them. */
export class OwnFiles {
  content: Content | undefined
  private isServed = true

  use(content: Content | undefined): void {
    this.content = content
    this.isServed = false
  }

  /** Takes the files that are named to the command, unless the player has opened others, or closed them. */
  useServed({ playable }: Handout): void {
    if (this.isServed) this.content = playable?.content
  }

  /** Files named to the command are read again for each game, so that edits count. */
  async contentFor(definition: GameDefinition): Promise<Content> {
    const suited = (content?: Content): Content | undefined =>
      content && suits(definition, content) ? content : undefined
    const known = suited(this.content)
    const handout = known && this.isServed ? await fetchHandout() : null
    if (!handout) return known ?? { notices: [] }
    this.useServed(handout)
    const fresh = suited(handout.playable?.content)
    if (fresh && handout.refusal) throw new Error(handout.refusal)
    return fresh ?? { notices: [] }
  }
}
