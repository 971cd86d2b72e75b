import { MAX_SEED } from '../core/dice.ts'
import { wholeNumberOf } from '../core/text.ts'
import type { GameDefinition, Setup } from '../games/definition.ts'
import { resolveSetup } from '../games/setup.ts'
import type { Content } from './storage.ts'

/** The names that a query may use for this game. */
export function queryKeysOf(definition: GameDefinition): string[] {
  return ['game', 'seed', 'level', ...definition.options.map(({ key }) => key)]
}

/** Levels and configs are too large for a link, and are left out. */
export function queryOf({ game, seed, level, options }: Setup): URLSearchParams {
  const fields = { game, ...options, ...(level > 1 && { level }), seed }
  return new URLSearchParams(Object.entries(fields).map(([key, value]) => [key, String(value)]))
}

export function wholeNumberIn(query: URLSearchParams, key: string, least: number, most: number): number | undefined {
  const text = query.get(key)
  return text === null ? undefined : wholeNumberOf(key, text, least, most)
}

/** Undefined if the query leaves it to chance. */
export function seedIn(query: URLSearchParams): number | undefined {
  return query.get('seed') === 'random' ? undefined : wholeNumberIn(query, 'seed', 0, MAX_SEED)
}

/** Other names in the query are ignored, since hosts and chat programs add their own. */
export function setupOfQuery(query: URLSearchParams, definition: GameDefinition, { levels, config }: Content): Setup {
  const options = Object.fromEntries(definition.options.map(({ key }) => [key, query.get(key) ?? undefined]))
  const level = wholeNumberIn(query, 'level', 1, 9999)
  return resolveSetup({ ...options, game: definition.id, seed: seedIn(query), level, levels, config })
}
