// A level's options. It keeps those of every game, so that trying another loses none.

import { type LevelOptions, specsOf, unusualOf } from '../../formats/level/level-options.ts'
import { type GameDefinition, type OptionSpec, type OptionValue, phraseOf } from '../../games/definition.ts'
import { resolveOption } from '../../games/setup.ts'

/** For any game, under `game.option`. */
export type Options = Readonly<Record<string, OptionValue>>
/** For one game, as a link's query, a file or a setup has them. */
export type GivenOptions = Readonly<Record<string, unknown>>

interface Rules {
  readonly game: GameDefinition
  readonly options: LevelOptions
}

function valueOf(spec: OptionSpec, given: unknown): OptionValue {
  try {
    return resolveOption(spec, given)
  } catch {
    // The editor shows what it has taken instead.
    return spec.default
  }
}

export function optionsOf(game: GameDefinition, options: Options): LevelOptions {
  return Object.fromEntries(specsOf(game).map((spec) => [spec.key, valueOf(spec, options[`${game.id}.${spec.key}`])]))
}

export function optionsGiven(game: GameDefinition, given: GivenOptions): Options {
  return Object.fromEntries(specsOf(game).map((spec) => [`${game.id}.${spec.key}`, valueOf(spec, given[spec.key])]))
}

export function playAlike(game: GameDefinition, a: Options, b: Options): boolean {
  return JSON.stringify(optionsOf(game, a)) === JSON.stringify(optionsOf(game, b))
}

export const wordsOf = ({ game, options }: Rules): string[] =>
  specsOf(game).map((spec) => phraseOf(spec, options[spec.key]))

/** Nothing is said of the usual ones. */
export function remarksOn(rules: Rules): string[] {
  const isUsual = Object.keys(unusualOf(rules.game, rules.options)).length === 0
  return isUsual ? [] : [`With your options: ${wordsOf(rules).join(', ')}.`]
}
