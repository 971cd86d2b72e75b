import { directionOf, type Heading, type Point, STEP_X, STEP_Y } from '../../core/direction.ts'
import type { Sketch } from '../../core/sketch.ts'
import type { Context } from '../scene.ts'
import { BRUSHES, type Tool } from './commands.ts'
import { nextGhost } from './counts.ts'
import type { EditorHost } from './host.ts'
import { MIRRORS, type Mirror, mirrorOf, TEAM_MIRRORS } from './mirror.ts'
import type { DrawScreen } from './screens.ts'
import { Drag, Selection } from './selection.ts'
import type { EditSession } from './session.ts'
import { Stroke } from './stroke.ts'
import { areaBetween, nearestTile } from './tiles.ts'

/** What was last cut or copied, which can be pasted into any maze. */
const clips = new WeakMap<Context, readonly string[]>()

type Shown = 'cursor' | 'isPenDown' | 'brush' | 'tool' | 'mirror' | 'mirrors' | 'selection' | 'extent' | 'canPaste'

/** The cursor, what it draws with, and what is selected. */
export class Toolbox {
  brush = 0
  tool: Tool = 'Pen'
  private drawn: Sketch | undefined
  private readonly host: EditorHost
  private readonly session: EditSession
  private chosenMirror: Mirror
  private aim: Point
  private stroke: Stroke | Drag | undefined
  /** It lasts until the rows are changed in another way. */
  private selected: { readonly selection: Selection; readonly rows: readonly string[] } | undefined
  /** Whether the selection was made to show where a paste should go. */
  private isTarget = false

  constructor(host: EditorHost, session: EditSession) {
    const { rows } = session.sketch
    this.host = host
    this.session = session
    this.aim = { x: rows[0].length >> 1, y: rows.length >> 1 }
    this.chosenMirror = mirrorOf(rows, session.preview.game.field !== undefined)
  }

  /** With the stroke that is under way, if there is one. */
  get sketch(): Sketch {
    const { stroke, session } = this
    if (!stroke || stroke.rows === session.sketch.rows) return session.sketch
    return this.drawn?.rows === stroke.rows ? this.drawn : (this.drawn = { ...session.sketch, rows: stroke.rows })
  }

  get isPenDown(): boolean {
    return this.stroke !== undefined
  }

  /** An undo may have made the sketch smaller. */
  get cursor(): Point {
    return nearestTile(this.aim, this.session.sketch.rows)
  }

  get mirrors(): readonly Mirror[] {
    return this.session.preview.game.field ? TEAM_MIRRORS : MIRRORS
  }

  get mirror(): Mirror {
    return this.mirrors.includes(this.chosenMirror) ? this.chosenMirror : 'off'
  }

  set mirror(mirror: Mirror) {
    this.liftPen()
    this.chosenMirror = mirror
  }

  get selection(): Selection | undefined {
    const { stroke, selected, session } = this
    if (stroke instanceof Drag) return stroke.selection
    return selected?.rows === session.sketch.rows ? selected.selection : undefined
  }

  show(): Pick<DrawScreen, Shown> {
    const { cursor, isPenDown, brush, tool, mirror, mirrors, stroke } = this
    const selection = this.selection?.area
    const isShape = stroke && tool !== 'Pen' && tool !== 'Flood'
    const area = selection ?? (isShape && areaBetween(stroke.start, cursor))
    const extent = area ? `${area.width} x ${area.height}` : undefined
    const canPaste = clips.has(this.host.context)
    return { cursor, isPenDown, brush, tool, mirror, mirrors, selection, extent, canPaste }
  }

  takeTool(tool: Tool): void {
    this.liftPen()
    this.tool = tool
    this.selected = undefined
  }

  takeBrush(brush: number): void {
    this.takeTool(this.tool === 'Select' ? 'Pen' : this.tool)
    this.brush = brush
  }

  pointAt(at: Point): void {
    this.aim = at
    this.stroke?.moveTo(this.cursor)
  }

  step(heading: Heading): void {
    const { x, y } = this.cursor
    this.pointAt({ x: x + STEP_X[directionOf(heading)], y: y + STEP_Y[directionOf(heading)] })
  }

  lowerPen(erases = false): void {
    this.liftPen()
    const { session, tool, mirror, cursor } = this
    const { sketch } = session
    const { mark } = BRUSHES[this.brush]
    const drawn = erases ? ' ' : mark === '1' ? nextGhost(sketch, session.file) : mark
    this.stroke =
      tool === 'Select' && !erases
        ? new Drag(sketch.rows, cursor, this.selection)
        : new Stroke(sketch.rows, cursor, { mark: drawn, tool: tool === 'Select' ? 'Pen' : tool, mirror })
  }

  liftPen(): void {
    const { stroke } = this
    if (!stroke) return
    this.stroke = undefined
    this.commit(stroke.finish(), stroke instanceof Drag ? stroke.selection : undefined)
    this.isTarget = stroke instanceof Drag && !stroke.held
  }

  /** Takes back the stroke, or else lets go of the selection. Says whether there was either. */
  cancel(keepsSelection = false): boolean {
    const hadAny = this.isPenDown || this.selection !== undefined
    if (!this.stroke && !keepsSelection) this.selected = undefined
    this.stroke = undefined
    return hadAny
  }

  /** Says whether there was a selection. */
  copy(): boolean {
    const { selection, host } = this
    const { context } = host
    if (selection) {
      clips.set(context, selection.piece)
      host.copy?.(selection.piece.join('\n'))
      this.isTarget = false
    }
    context.showToast(selection ? `Copied ${this.show().extent} tiles.` : 'Select a part of the maze first.')
    return selection !== undefined
  }

  /** What the selection covered shows again. */
  clear(): void {
    if (this.selection) this.commit(this.selection.under)
  }

  paste(): void {
    const { session, host } = this
    const piece = clips.get(host.context)
    if (!piece) return host.context.showToast('Copy a part of a maze first.')
    const target = this.isTarget ? this.selection?.area : undefined
    const selection = Selection.pasted(piece, session.sketch.rows, target ?? this.cursor)
    const { area } = selection
    this.tool = 'Select'
    this.commit(selection.rows, selection)
    this.isTarget = false
    this.aim = { x: area.x, y: area.y }
    const isCut = area.width < piece[0].length || area.height < piece.length
    host.context.showToast(isCut ? 'Pasted as much as this maze has room for.' : 'Pasted. Now move it into place.')
  }

  private commit(rows: readonly string[], selection?: Selection): void {
    const { session } = this
    session.change({ ...session.sketch, rows })
    this.selected = selection && { selection, rows: session.sketch.rows }
  }
}
