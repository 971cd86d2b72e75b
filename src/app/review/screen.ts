import type { Setup } from '../../games/definition.ts'
import type { ItemList } from '../items.ts'
import type { Picture } from '../picture/picture.ts'

/** The two things that Review can play, which are also the ids of their items. */
export type Film = 'caught' | 'escape'

export interface ReviewScreen extends ItemList {
  readonly kind: 'review'
  /** A verdict, or what is going on. */
  readonly title: string
  readonly tone: 'good' | 'bad' | 'plain'
  /** When it was. */
  readonly subtitle: string
  /** Why he was caught, and what he could have done. */
  readonly lines: readonly string[]
  readonly setup: Setup
  readonly picture: Picture
  readonly playing: Film | null
}

export const ROUTE_LEGEND = { taken: 'your way', escape: 'way out' }
