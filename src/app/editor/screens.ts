import type { Point } from '../../core/direction.ts'
import type { Outcome } from '../../core/result.ts'
import type { Problem, Sketch } from '../../core/sketch.ts'
import type { GameDefinition } from '../../games/definition.ts'
import type { ItemList, MenuItem } from '../items.ts'
import type { Command, Mirror, Shape } from './commands.ts'

export type EditorScreen = DrawScreen | PanelScreen

export const sizeOf = ({ rows }: Sketch): string => `${rows[0].length} x ${rows.length}`

/** A tile on or near which the bot died. */
export interface Hotspot extends Point {
  /** On this very tile. */
  readonly deaths: number
  /** How hot it is, from 0 to 1. */
  readonly share: number
}

/** A sketch, and what is marked on it. */
export interface Drawing {
  readonly sketch: Sketch
  /** The game whose look it has. */
  readonly definition: GameDefinition
  readonly problems?: readonly Problem[]
  readonly deathMap?: readonly Hotspot[]
}

export interface TestReport {
  readonly games: number
  /** Of the games so far. */
  readonly outcomes: readonly Outcome[]
  readonly isRunning: boolean
  /** Whether the level has changed since. */
  readonly isStale: boolean
  readonly lines: readonly string[]
}

export interface DrawScreen {
  readonly kind: 'editor'
  readonly role: 'draw'
  readonly drawing: Drawing
  readonly name: string
  readonly size: string
  readonly gameTitle: string
  /** The file that it is saved in, if there is one. */
  readonly file: string | undefined
  readonly isChanged: boolean
  readonly cursor: Point
  readonly isPenDown: boolean
  /** An index into BRUSHES. */
  readonly brush: number
  /** How many tiles have each brush's mark. */
  readonly counts: readonly number[]
  readonly shape: Shape
  readonly mirror: Mirror
  readonly canUndo: boolean
  readonly canRedo: boolean
  readonly problems: readonly Omit<Problem, 'tiles'>[]
  /** The one to show, where there is room for only one. */
  readonly problem: number
  readonly test: TestReport | null
  /** What the player is likely to want next. */
  readonly suggestion: Command | null
}

export interface PanelItem extends MenuItem {
  /** Present on a field. */
  readonly text?: string
  /** Present on a starting point. */
  readonly drawing?: Drawing
  /** The key that does the same. */
  readonly key?: string
}

/** A list beside a drawing: the starting points, or a question. */
export interface PanelScreen extends ItemList {
  readonly kind: 'editor'
  readonly role: 'start' | 'panel'
  readonly drawing: Drawing | undefined
  readonly title: string
  readonly lines: readonly string[]
  readonly notices: readonly string[]
  readonly items: readonly PanelItem[]
  /** Whether typing would replace the text of the field that has the focus. */
  readonly isSelected: boolean
}
