// Trained policies depend on these pictures: a change needs a new version of the environments.

import { type Direction, LEFT, NONE, UP } from '../core/direction.ts'
import type { Canvas } from './canvas.ts'
import type { Cells } from './cells.ts'
import { FOOD, FOOD_OF_TILE, FRIGHTENED, FULL, GHOST, PACMAN, STATUS, WALL_OF_TILE } from './planes.ts'
import type { Size } from './size.ts'
import type { Format, Strokes } from './strokes.ts'

/** A tile's pixels across and down. A row of them is one cell. */
const SIDE = 4
/** The usual network for Atari needs 36 pixels, and overlooks the last of an even number of tiles. */
const sideOf = (tiles: number): number => Math.max(9, tiles | 1)

/** Actors face up. An empty row leaves what is beneath it. */
type Drawing = readonly string[]
const BARE: Drawing = ['....', '....', '....', '....']
const DOT: Drawing = ['....', '.##.', '.##.', '....']
const PELLET: Drawing = ['.##.', '####', '####', '.##.']
const JUNCTION: Drawing = ['#..#', '', '', '#..#']
const DRAWING_OF_PLANE: Readonly<Record<number, Drawing>> = {
  [FOOD]: ['..#.', '.#..', '###.', '###.'],
  [PACMAN]: ['#..#', '####', '####', '.##.'],
  [GHOST]: ['.##.', '#..#', '#..#', '####'],
  [FRIGHTENED]: ['.##.', '#..#', '.##.', '#..#'],
  [STATUS]: ['', '####', '####', ''],
}
const FOOD_GREY = 160

type Sprite = readonly (number | undefined)[]

function cellOf(greyAt: (x: number) => number): number {
  return new Int32Array(Uint8Array.from({ length: SIDE }, (_, x) => greyAt(x)).buffer)[0]
}

function turned(drawing: Drawing, heading: Direction): Drawing {
  if (heading === UP) return drawing
  const turnedLeft = drawing.map((_, y) => drawing.map((row) => row[SIDE - 1 - y]).join(''))
  return turned(turnedLeft, heading - 1)
}

function spriteOf(drawing: Drawing, grey: number, background = 0): Sprite {
  return drawing.map((row) => (row ? cellOf((x) => (row[x] === '#' ? grey : background)) : undefined))
}

const tileSprites: Sprite[] = []
const markSprites = new Map<number, Sprite>()

function tileSpriteOf(tile: number): Sprite {
  const food = FOOD_OF_TILE[tile]
  return spriteOf(food === 0 ? BARE : food === FULL ? PELLET : DOT, FOOD_GREY, Math.ceil(WALL_OF_TILE[tile] / 3))
}

function markSpriteOf(plane: number, value: number, heading: Direction): Sprite {
  if (plane === STATUS && value !== FULL) return spriteOf(JUNCTION, FULL)
  const grey = plane === FRIGHTENED ? (FULL + value) >> 1 : value
  return spriteOf(turned(DRAWING_OF_PLANE[plane], heading === NONE ? LEFT : heading), grey)
}

/** The planes as one grey picture, with a bar beneath it for each figure of the status. */
export class PixelCanvas implements Canvas {
  private readonly strokes: Strokes
  private readonly rows: number
  private readonly columns: number
  private readonly cellsAcross: number
  private origin = 0

  constructor([rows, columns]: Size, strokes: Strokes) {
    this.strokes = strokes
    this.rows = rows
    this.columns = columns
    this.cellsAcross = sideOf(columns)
  }

  static formatOf([rows, columns]: Size, statusLength: number): Format {
    const height = SIDE * sideOf(rows + Math.ceil(statusLength / SIDE))
    const across = sideOf(columns)
    return { shape: [1, height, SIDE * across], CellType: Int32Array, cells: height * across, figures: 0 }
  }

  select(index: number): void {
    this.origin = index * this.strokes.format.cells
  }

  setTile(cell: number, _old: number, tile: number): void {
    this.draw(cell, (tileSprites[tile] ??= tileSpriteOf(tile)), this.strokes.changes)
  }

  setStatus(index: number, value: number): void {
    const start = this.origin + (SIDE * this.rows + index) * this.cellsAcross
    for (let at = 0; at < this.cellsAcross; at++) {
      this.strokes.changes.add(start + at, BAR_CELLS[Math.max(0, Math.min(SIDE, value - SIDE * at))])
    }
  }

  mark(cell: number, plane: number, value: number): void {
    this.markActor(cell, plane, value, UP)
  }

  markActor(cell: number, plane: number, value: number, heading: Direction): void {
    const key = (plane * (FULL + 1) + value) * (NONE + 1) + heading
    let sprite = markSprites.get(key)
    if (!sprite) markSprites.set(key, (sprite = markSpriteOf(plane, value, heading)))
    this.draw(cell, sprite, this.strokes.marks)
  }

  private draw(cell: number, sprite: Sprite, cells: Cells): void {
    const { columns, cellsAcross } = this
    const top = this.origin + SIDE * ((cell / columns) | 0) * cellsAcross + (cell % columns)
    for (let y = 0; y < SIDE; y++) {
      const value = sprite[y]
      if (value !== undefined) cells.add(top + y * cellsAcross, value)
    }
  }
}

/** By how many of its pixels a bar covers. */
const BAR_CELLS = Array.from({ length: SIDE + 1 }, (_, length) => cellOf((x) => (x < length ? FULL : 0)))
