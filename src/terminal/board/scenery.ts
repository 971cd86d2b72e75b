import type { Look } from '../../games/definition.ts'
import { discBitmap } from '../art/actor-art.ts'
import { type Box, Grid, type Palette, type Span } from '../drawing/grid.ts'
import type { Bitmap } from '../drawing/pixels.ts'
import { BOLD, ink } from '../drawing/style.ts'
import { BlockWalls } from './block-walls.ts'
import type { BoardMap } from './board-map.ts'
import { LineWalls } from './line-walls.ts'
import type { Viewport } from './viewport.ts'

const DOT = ink('dot')

/** A board's walls and food. It needs tiles and no game. */
export class Scenery {
  private readonly map: BoardMap
  private readonly palette: Palette
  private readonly isText: boolean
  private readonly walls: BlockWalls | LineWalls
  /** Each line's walls, as they usually are and as they flash, drawn on first sight. */
  private readonly strips: readonly Grid[][] = [[], []]

  constructor(map: BoardMap, style: Look['walls'], palette: Palette) {
    this.map = map
    this.palette = palette
    this.isText = style === 'text'
    this.walls = map.scale.walls === 'blocks' ? new BlockWalls(map, style) : new LineWalls(map, style)
  }

  paintWalls(viewport: Viewport, isFlashing = false): void {
    const { grid, shown } = viewport
    for (let line = shown.top; line < shown.top + shown.height; line++) {
      const { characters, styles } = (this.strips[Number(isFlashing)][line] ??= this.drawStrip(line, isFlashing))
      const start = viewport.indexOf(shown.left, line)
      grid.styles.set(styles.subarray(shown.left, shown.left + shown.width), start)
      for (let x = 0; x < shown.width; x++) grid.characters[start + x] = characters[shown.left + x]
    }
  }

  /** An unlit pellet is drawn as a dot, so that a still frame hides nothing. */
  paintFood(viewport: Viewport, tiles: readonly string[], arePelletsLit = true): void {
    const { columns, rows } = viewport.tiles
    const pellets: Box[] = []
    const dot: Span = [this.isText ? '.' : this.palette.glyphs.dot, DOT]
    const { walls, across, down } = this.map.scale
    const size = walls === 'lines' || down < 5 ? 0 : down < 13 ? 1 : 2
    const crumb: Bitmap = { width: size, height: size, at: () => 'crumb' }
    for (let y = rows[0]; y <= rows[1]; y++) {
      const top = this.map.rows.startOf(y)
      const line = this.map.cellOf({ left: 0, top, width: across, height: down }).y
      for (let x = columns[0]; x <= columns[1]; x++) {
        const tile = tiles[y][x]
        if (tile !== '.' && tile !== 'o') continue
        const left = this.map.columns.startOf(x)
        if (tile === 'o' && arePelletsLit) pellets.push(this.map.boxOf({ x, y }))
        else if (size === 0) viewport.put(left + (across >> 1), line, dot)
        else viewport.draw(crumb, { left, top, width: across, height: down })
      }
    }
    for (const box of pellets) this.paintPellet(viewport, box)
  }

  private drawStrip(line: number, isFlashing: boolean): Grid {
    const strip = new Grid(this.map.width, 1, this.palette)
    this.walls.draw(strip, line, isFlashing)
    return strip
  }

  private paintPellet(viewport: Viewport, box: Box): void {
    const { scale, rows, unitsPerLine } = this.map
    // As large as stays clear of the next dot. If none does, they share cells, and so must share a colour.
    const step = (rows.step * 2) / unitsPerLine
    const pellet = discBitmap(step >= 4 ? 5 : 3, step >= 3 ? 'dot' : 'crumb')
    if ((scale.figure ?? 0) >= 5 && !this.palette.glyphs.isAscii) return viewport.draw(pellet, box)
    const { x, y } = this.map.cellOf(box)
    viewport.put(x, y, [this.palette.glyphs.pellet, DOT | BOLD])
  }
}
