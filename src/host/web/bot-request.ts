import { suits } from '../../app/choosing/content.ts'
import { queryKeysOf, seedIn, setupOfQuery, wholeNumberIn } from '../../app/choosing/links.ts'
import { excerpt } from '../../bots/protocol.ts'
import { InputError } from '../../core/errors.ts'
import { definitionOf, GAMES } from '../../games/catalogue.ts'
import type { Setup } from '../../games/definition.ts'
import { MOST_GAMES } from '../arena/plan.ts'
import { randomSeed } from '../random.ts'
import { readPlayable } from './named-files.ts'

const NAME_LENGTH = 20

export interface BotRequest {
  readonly name: string
  readonly games: number
  /** The first game's. Each later one takes the next seed. */
  readonly setup: Setup
}

/** Reads `/bot`'s query. A game that takes the kind of files that the command was given is played on them. */
export async function readBotRequest(query: URLSearchParams, files: readonly string[]): Promise<BotRequest> {
  const playable = await readPlayable(files)
  const definition = definitionOf(query.get('game') ?? playable?.game ?? GAMES[0].id)
  if (definition.field)
    throw new InputError(
      `${definition.id} needs two teams, and /bot takes one Pac-Man: play it with "pacgum play" or "pacgum arena"`,
    )
  const known = [...queryKeysOf(definition), 'name', 'games']
  const unknown = [...query.keys()].find((key) => !known.includes(key))
  if (unknown !== undefined)
    throw new InputError(`the ${definition.id} game does not take the option "${excerpt(unknown)}"`)
  const content = playable && suits(definition, playable.content) ? playable.content : { notices: [] }
  return {
    name: excerpt(query.get('name') || 'guest', NAME_LENGTH),
    games: wholeNumberIn(query, 'games', 1, MOST_GAMES) ?? 1,
    setup: { ...setupOfQuery(query, definition, content), seed: seedIn(query) ?? randomSeed() },
  }
}
