import type { Point } from './direction.ts'

export type GameEvent =
  | { readonly type: 'dot' }
  | { readonly type: 'pellet' }
  | ({ readonly type: 'ghost-eaten'; readonly ghost: number; readonly points: number } & Point)
  | ({ readonly type: 'fruit-eaten'; readonly points: number } & Point)
  | { readonly type: 'extra-life' }
  | ({ readonly type: 'death' } & Point)
  | { readonly type: 'level-cleared'; readonly level: number }
  | { readonly type: 'intermission'; readonly act: number }
  | { readonly type: 'won' }
  | { readonly type: 'lost'; readonly cause: 'lives' | 'time' | 'points' }
  | { readonly type: 'drawn' }
  | ({ readonly type: 'caught' | 'returned'; readonly agent: number; readonly dots: number } & Point)

export type Events = readonly GameEvent[]

function only(event: GameEvent): Events {
  return Object.freeze([Object.freeze(event)])
}

// Shared lists, so that an ordinary tick allocates nothing.
export const NO_EVENTS: Events = Object.freeze([])
export const DOT_EATEN = only({ type: 'dot' })
export const PELLET_EATEN = only({ type: 'pellet' })
