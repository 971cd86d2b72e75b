import type { Area } from '../../core/area.ts'
import type { Point } from '../../core/direction.ts'
import type { Outcome } from '../../core/result.ts'
import type { Problem, Sketch } from '../../core/sketch.ts'
import type { GameDefinition, GhostColour } from '../../games/definition.ts'
import type { ItemList, MenuItem } from '../items.ts'
import type { Command, Tool } from './commands.ts'
import type { Mirror } from './mirror.ts'

export type EditorScreen = DrawScreen | PanelScreen

export const sizeOf = ({ rows }: Sketch): string => `${rows[0].length} x ${rows.length}`

/** A tile on which the bot died. */
export interface Hotspot extends Point {
  readonly deaths: number
  /** An index into HEAT_KEY. */
  readonly heat: number
}

/** Where a game starts a ghost, which may be between two tiles. */
export interface PlayingGhost extends Point {
  readonly colour: GhostColour
}

/** A sketch, and what is marked on it. */
export interface Drawing {
  readonly sketch: Sketch
  /** The game whose look it has. */
  readonly definition: GameDefinition
  /** Absent where they are not known, and the marks stand for them. */
  readonly ghosts?: readonly PlayingGhost[]
  readonly problems?: readonly Problem[]
  readonly deathMap?: readonly Hotspot[]
  /** Whether the level has changed since the deaths. */
  readonly isMapStale?: boolean
}

export interface TestReport {
  readonly games: number
  /** Of the games so far. */
  readonly outcomes: readonly Outcome[]
  readonly isRunning: boolean
  /** Whether the level has changed since. */
  readonly isStale: boolean
  readonly lines: readonly string[]
  /** What the death map counts. */
  readonly keyTitle: string
}

export interface DrawScreen {
  readonly kind: 'editor'
  readonly role: 'draw'
  readonly drawing: Drawing
  readonly name: string
  readonly size: string
  readonly gameTitle: string
  /** Those that Play, the bot test and the link have, in words. */
  readonly options: readonly string[]
  /** The file that it is saved in, if there is one. */
  readonly file: string | undefined
  readonly isChanged: boolean
  readonly cursor: Point
  readonly isPenDown: boolean
  /** An index into BRUSHES. */
  readonly brush: number
  /** How many tiles have each brush's mark, and how many ghosts play. */
  readonly counts: readonly number[]
  readonly tool: Tool
  readonly mirror: Mirror
  readonly mirrors: readonly Mirror[]
  /** The choice that a key has just stepped through, until another key is pressed. */
  readonly stepped: 'tool' | 'mirror' | undefined
  readonly selection: Area | undefined
  /** The size of the selection, or of the shape that is being drawn. */
  readonly extent: string | undefined
  readonly canPaste: boolean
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
  /** What it can be set to, or else what can be done with it. `value` is the one that is chosen. */
  readonly choices?: readonly string[]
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
  readonly takesPaste: boolean
}
