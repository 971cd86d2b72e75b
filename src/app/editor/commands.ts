import type { Point } from '../../core/direction.ts'
import type { Mirror } from './mirror.ts'

/** The digits from 1 choose them. */
export const BRUSHES = [
  { mark: '#', label: 'Wall', tip: 'Drag to draw walls. Tap one to rub it out.' },
  { mark: ' ', label: 'Floor', tip: 'Rubs anything out. Gaps in opposite edges make a tunnel.' },
  { mark: '.', label: 'Dot', tip: 'Drag to lay dots, or fill all the corridors at once.' },
  { mark: 'o', label: 'Pellet', tip: 'Eating one turns the ghosts blue.' },
  { mark: '=', label: 'Door', tip: 'In the arcade, only ghosts get through. Give them a house.' },
  { mark: '@', label: 'Pac-Man', tip: 'Tap where he starts, or drag him there.' },
  { mark: '1', label: 'Ghost', tip: 'Tap to add a ghost or take one away. Drag to move it.' },
] as const

export const isActor = (mark: string): boolean => /[@\d]/.test(mark)

/** With no tip of its own, a tool has the brush's. */
export const TOOLS = {
  Pen: { key: 'd', tip: undefined },
  Line: { key: '/', tip: 'Drag from one end to the other.' },
  Box: { key: 'o', tip: 'Drag from corner to corner, for an outline.' },
  Block: { key: '*', tip: 'Drag from corner to corner, to fill it all.' },
  Flood: { key: 'q', tip: 'Tap a tile to paint it, and all like it that it joins.' },
  Select: { key: 'e', tip: 'Drag round a part. Then drag that to move it, or cut or copy it.' },
} as const
export type Tool = keyof typeof TOOLS
export const TOOL_NAMES = Object.keys(TOOLS) as Tool[]

export const COMMANDS = {
  play: { key: 'p', label: 'Play' },
  test: { key: 'b', label: 'Bot test' },
  game: { key: 'g', label: 'Game and options' },
  tool: { key: 't', label: 'Tool' },
  mirror: { key: 'm', label: 'Mirror' },
  fill: { key: 'f', label: 'Fill with dots' },
  undo: { key: 'u', label: 'Undo' },
  redo: { key: 'y', label: 'Redo' },
  cut: { key: 'x', label: 'Cut' },
  copy: { key: 'c', label: 'Copy the selection' },
  paste: { key: 'v', label: 'Paste' },
  size: { key: 'r', label: 'Resize' },
  another: { key: 'a', label: 'Another maze' },
  problem: { key: 'n', label: 'Next problem' },
  details: { key: 'i', label: 'Name and author' },
  legend: { key: '&', label: 'Legend here, or none' },
  save: { key: 's', label: 'Save' },
  saveAs: { key: 'w', label: 'Save as' },
  /** Its key copies the selection, while there is one. */
  share: { key: 'c', label: 'Copy link' },
  keys: { key: '?', label: 'All keys' },
} as const

export type Command = keyof typeof COMMANDS

export type EditorIntent =
  | { readonly type: 'command'; readonly command: Command }
  | { readonly type: 'brush'; readonly index: number }
  | { readonly type: 'tool'; readonly tool: Tool }
  | { readonly type: 'mirror'; readonly mirror: Mirror }
  /** One of the choices of a panel's item. */
  | { readonly type: 'pick'; readonly index: number; readonly choice: number }
  /** Moves the cursor, which draws while the pen is down. */
  | { readonly type: 'point'; readonly at: Point }
  | { readonly type: 'pen-down'; readonly erases?: boolean }
  | { readonly type: 'pen-up' | 'pen-cancel' }
  /** A test game has ended by itself. */
  | { readonly type: 'trial-over' }
