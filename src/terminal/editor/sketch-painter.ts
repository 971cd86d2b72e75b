import { type Actor, actorsOf } from '../../app/editor/actors.ts'
import type { Drawing, DrawScreen } from '../../app/editor/screens.ts'
import { twinsOf } from '../../app/editor/stroke.ts'
import { type Area, clamp } from '../../core/area.ts'
import type { Point } from '../../core/direction.ts'
import { isUnder } from '../../core/level.ts'
import { findMarks, type Problem, withMarks } from '../../core/sketch.ts'
import { ghostArt, pacmanArt } from '../art/actor-art.ts'
import { ghostFigure, lineOfFigure, pacmanFigure } from '../art/sprites.ts'
import { BoardMap } from '../board/board-map.ts'
import { lanesOf } from '../board/lanes.ts'
import { fitLayout } from '../board/scale.ts'
import { Scenery } from '../board/scenery.ts'
import { Viewport } from '../board/viewport.ts'
import type { Box, Grid, Span } from '../drawing/grid.ts'
import { BOLD, type Colour, DIM, ink, onBackground, recoloured, solid } from '../drawing/style.ts'
import { evenLayout } from './layout.ts'

export const TONES: Readonly<Record<Problem['severity'], Colour>> = { error: 'red', notice: 'orange', hint: 'cyan' }
export const PACMAN_POSE = { direction: 'right', mouth: 1, death: null } as const
/** The view moves when the cursor comes this near its edge, in cells. */
const MARGIN = 3
/** For each heat, as a tile's background and the character on it. */
export const HEATS = [solid('plum', 'white'), solid('orange'), solid('white')] as const

interface Painted {
  readonly causes: readonly unknown[]
  readonly tiles: readonly string[]
  readonly map: BoardMap
  readonly scenery: Scenery
}

function follow(scroll: number, position: number, shown: number, total: number): number {
  const margin = Math.min(MARGIN, (shown - 1) >> 1)
  return clamp(clamp(scroll, position - shown + margin + 1, position - margin), 0, total - shown)
}

/** As a game has them: with floor under the actors, and nothing under the legend. */
function tilesOf({ sketch: { rows, legend } }: Drawing): string[] {
  const floor = rows.map((row) => row.replace(/[@\d]/g, ' '))
  return legend ? withMarks(floor, findMarks(floor, '#. o=', isUnder(legend)), '_') : floor
}

function putOn(viewport: Viewport, tile: Point, span: Span): void {
  const { x, y } = viewport.map.cellOf(viewport.map.boxOf(tile))
  viewport.put(x, y, span)
}

function paintActor(viewport: Viewport, actor: Actor, { look }: Drawing['definition']): void {
  const { map, grid } = viewport
  const { figure, across } = map.scale
  const { colour, isIdle, crowd } = actor
  const mark = crowd ? `${crowd}` : actor.mark
  if (isIdle) return putOn(viewport, actor, [mark, DIM])
  const box = map.boxOf(actor)
  if (figure !== null && figure > 3 && grid.hasColour) {
    const art = colour
      ? ghostArt(figure, { look: 'normal', colour, direction: 'left' }, 0)
      : pacmanArt(figure, PACMAN_POSE)
    return viewport.draw(art, box)
  }
  const small = colour
    ? ghostFigure({ look: 'normal', colour, letter: mark }, grid.glyphs, look.walls === 'text')
    : pacmanFigure(PACMAN_POSE, grid.glyphs, look)
  const spans = across > 1 ? lineOfFigure(small) : [small.core]
  const { x, y } = map.cellOf(box)
  for (const [index, span] of spans.entries())
    if (span[0] !== ' ') viewport.put(x + index - (spans.length >> 1), y, span)
}

/** Colours a tile's background. */
function tint(viewport: Viewport, tile: Point, colour: Colour): void {
  const { map, grid } = viewport
  const { x, y } = map.cellOf(map.boxOf(tile))
  const reach = map.scale.across >> 1
  for (let column = x - reach; grid.hasColour && column <= x + reach; column++) {
    const cell = viewport.indexOf(column, y)
    if (cell >= 0) grid.styles[cell] = onBackground(grid.styles[cell], colour)
  }
}

/** Tinted, and with its corners marked, which shows without colour too. */
function paintSelection(viewport: Viewport, { x, y, width, height }: Area): void {
  const { map, grid, shown } = viewport
  const reach = (map.scale.across + 1) >> 2
  const [from, to] = [
    { x, y },
    { x: x + width - 1, y: y + height - 1 },
  ].map((tile) => map.cellOf(map.boxOf(tile)))
  const [left, right] = [from.x - reach, to.x + reach]
  const colours = { black: 'olive', navy: 'olive', wall: 'cyan', brick: 'cyan' } as const
  for (let row = Math.max(from.y, shown.top); row <= Math.min(to.y, shown.top + shown.height); row++) {
    for (let column = left; column <= right; column++) {
      const cell = viewport.indexOf(column, row)
      if (cell >= 0) grid.styles[cell] = recoloured(grid.styles[cell], colours)
    }
  }
  for (const corner of [0, 1, 2, 3]) {
    const span: Span = [grid.glyphs.frame[corner], solid('yellow')]
    if (reach > 0) viewport.put(corner % 2 ? right : left, corner < 2 ? from.y : to.y, span)
    else {
      const cell = viewport.indexOf(corner % 2 ? right : left, corner < 2 ? from.y : to.y)
      if (cell >= 0) grid.styles[cell] = span[1]
    }
  }
}

/** Brackets round the tile, or where it is one cell, that cell in reverse. */
function paintCursor(viewport: Viewport, tile: Point, colour: Colour, brackets: string): void {
  const { map, grid } = viewport
  const { x, y } = map.cellOf(map.boxOf(tile))
  const cell = viewport.indexOf(x, y)
  if (cell < 0) return
  const reach = Math.max(1, (map.scale.across + 1) >> 2)
  if (map.scale.across === 1) grid.styles[cell] = solid(colour)
  else
    for (const side of [0, 1])
      grid.put(
        (cell % grid.width) + (2 * side - 1) * reach,
        Math.floor(cell / grid.width),
        brackets[side],
        solid(colour),
      )
}

/** Shows a drawing in a box of the screen. It remembers how far it has scrolled. */
export class SketchPainter {
  private painted: Painted | undefined
  private scroll: Point = { x: 0, y: 0 }

  /** With no screen to draw on, it is fitted as a game would fit it. Returns the box that it fills. */
  paint(grid: Grid, room: Box, drawing: Drawing, screen?: DrawScreen): Box {
    const { map, scenery, tiles } = this.prepare(grid, room, drawing, screen !== undefined)
    const { sketch, definition, problems = [], deathMap = [] } = drawing
    const [width, height] = [Math.min(room.width, map.width), Math.min(room.height, map.height)]
    const box = {
      left: room.left + ((room.width - width) >> 1),
      top: room.top + ((room.height - height) >> 1),
      width,
      height,
    }
    const cursor = screen && map.cellOf(map.boxOf(screen.cursor))
    if (cursor)
      this.scroll = {
        x: follow(this.scroll.x, cursor.x, width, map.width),
        y: follow(this.scroll.y, cursor.y, height, map.height),
      }
    const viewport = new Viewport(grid, map, box, cursor && this.scroll)
    scenery.paintWalls(viewport)
    scenery.paintFood(viewport, tiles)
    if (sketch.legend) {
      const { x, y } = map.cellOf(map.boxOf(sketch.legend))
      viewport.label({ x: x + 4, y }, ['& legend', DIM])
    }
    for (const spot of deathMap) {
      const isPellet = sketch.rows[spot.y][spot.x] === 'o'
      putOn(viewport, spot, [
        isPellet ? grid.glyphs.pellet : spot.deaths > 9 ? '+' : `${spot.deaths}`,
        drawing.isMapStale ? solid('faint', 'text') : HEATS[spot.heat],
      ])
    }
    for (const actor of actorsOf(drawing)) paintActor(viewport, actor, definition)
    for (const { severity, tiles: marked } of problems.toReversed()) {
      for (const tile of marked) {
        const mark = sketch.rows[tile.y][tile.x]
        putOn(viewport, tile, [mark === ' ' ? '!' : mark, solid(TONES[severity])])
      }
    }
    this.pointBeyond(viewport)
    if (!screen) return box
    if (screen.selection) paintSelection(viewport, screen.selection)
    for (const twin of twinsOf(screen)) tint(viewport, twin, 'faint')
    paintCursor(viewport, screen.cursor, screen.isPenDown ? 'green' : 'white', screen.isPenDown ? '{}' : '[]')
    return box
  }

  private prepare(grid: Grid, room: Box, drawing: Drawing, isEven: boolean): Painted {
    const { sketch, definition } = drawing
    const causes = [sketch, definition, room.width, room.height, isEven]
    if (this.painted?.causes.every((cause, index) => cause === causes[index])) return this.painted
    const tiles = tilesOf(drawing)
    const layout = isEven
      ? evenLayout(drawing, room, grid)
      : fitLayout(lanesOf(tiles, true), room, definition.look, grid)
    const map = new BoardMap(tiles, layout)
    return (this.painted = { causes, tiles, map, scenery: new Scenery(map, definition.look.walls, grid) })
  }

  /** An arrow on each side on which the drawing goes on. */
  private pointBeyond({ grid, map, box, shown }: Viewport): void {
    const { up, down, left, right } = grid.glyphs.arrows
    const style = ink('yellow') | BOLD
    const [lastX, lastY] = [box.left + box.width, box.top + box.height - 1]
    if (shown.top > 0) grid.put(lastX, box.top, up, style)
    if (shown.top + shown.height < map.height) grid.put(lastX, lastY, down, style)
    if (shown.left > 0) grid.put(box.left - 1, box.top + (box.height >> 1), left, style)
    if (shown.left + shown.width < map.width) grid.put(lastX, box.top + (box.height >> 1), right, style)
  }
}
