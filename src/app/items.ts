import type { GameDefinition } from '../games/definition.ts'

export interface MenuItem {
  readonly id: string
  readonly label: string
  readonly hint?: string
  /** Shown with the label, whether or not it has the focus. */
  readonly detail?: string
  /** Present on an item that `adjust` changes. */
  readonly value?: string
  /** Present on an item that stands for a game. */
  readonly game?: GameDefinition
}

export interface ItemList {
  readonly items: readonly MenuItem[]
  readonly focus: number
}
