import type { Level } from '../core/level.ts'
import type { KnownDefinition } from './catalogue.ts'
import type { Steering } from './modes.ts'

export type GameId = KnownDefinition['id']

type AnyKey = NonNullable<KnownDefinition['optionKey']>
type KeyOf<Id> = string extends Id ? AnyKey : NonNullable<Extract<KnownDefinition, { readonly id: Id }>['optionKey']>

/** Other values are checked when the game is made, where `2` and `'2'` are the same. */
type ValueOf<Key> = Key extends 'levels'
  ? readonly Level[]
  : Key extends 'config'
    ? object
    : Key extends 'steering'
      ? Steering
      : unknown

/** The options of one game. If its id is any `string`, they may be any game's. */
export type GameOptions<Id extends string = string> = {
  /** The default is `arcade`. */
  readonly game?: GameId | (string extends Id ? Id : Id & GameId)
  /** From 0 to 2^32 - 1. The default is 1. */
  readonly seed?: number
  /** With the seed, it decides the dice, which a bot then cannot work out. */
  readonly secret?: string
  /** The level to start on, by its number from 1 or by its name. */
  readonly level?: number | string
} & { readonly [Key in AnyKey]?: Key extends KeyOf<Id> ? ValueOf<Key> : undefined }
