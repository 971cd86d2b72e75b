// The options that a level is meant to be played with, as `key=value` in its file and in its link.

import { messageOf } from '../../core/errors.ts'
import { describeValue, printable } from '../../core/text.ts'
import type { GameDefinition, OptionSpec, Setup } from '../../games/definition.ts'
import { optionsInForce } from '../../games/level-games.ts'
import { resolveOption } from '../../games/setup.ts'

/** For one game. Any that it lacks has its default. */
export type LevelOptions = Setup['options']

const MOST_PAIRS = 20

export const specsOf = (game: GameDefinition): OptionSpec[] => optionsInForce(game, [])

export function unusualOf(game: GameDefinition, options: LevelOptions): LevelOptions {
  const unusual = specsOf(game).filter(({ key, default: usual }) => key in options && options[key] !== usual)
  return Object.fromEntries(unusual.map(({ key }) => [key, options[key]]))
}

export const pairsOf = (options: LevelOptions): string[] => Object.entries(options).map((pair) => pair.join('='))

/** What a link needs before its fragment. */
export const queryOfOptions = (options: LevelOptions): string => pairsOf(options).join('&').replace(/^./, '?$&')

/** A key may be spelt as its flag is. */
export function readOptions(text: string, game: GameDefinition): { options: LevelOptions; notices: string[] } {
  const specs = specsOf(game)
  const known = specs.map(({ key }) => key).join(', ') || 'none'
  const notices: string[] = []
  const pairs =
    text
      .replace(/\s+/g, ' ')
      .replace(/ ?= ?/g, '=')
      .match(/[^ ,;]+/g) ?? []
  const entries = pairs.slice(0, MOST_PAIRS).flatMap((pair) => {
    const [name, value = ''] = pair.split('=')
    const spec = specs.find(({ key }) => key.toLowerCase() === name.replace(/[-_]/g, '').toLowerCase())
    try {
      if (spec) return [[spec.key, resolveOption(spec, value)] as const]
      notices.push(`ignored the option ${describeValue(name)}: ${game.id} has ${known}`)
    } catch (error) {
      notices.push(`ignored an option: ${printable(messageOf(error))}`)
    }
    return []
  })
  if (pairs.length > MOST_PAIRS) notices.push(`ignored all but the first ${MOST_PAIRS} options`)
  return { options: Object.fromEntries(entries), notices }
}
