import type { Point } from '../../core/direction.ts'
import type { Area, TileRange } from './camera.ts'

/** Clockwise from east. */
const STEPS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
]

/** How far inside its tiles a wall's outline runs, which leaves room for actors wider than a tile. */
const INSET = 0.31
const CORNER_RADIUS = 0.48
const DOOR_THICKNESS = 0.14

export type WallTest = (x: number, y: number) => boolean

export function wallTestOf(tiles: readonly string[], { left, top, right, bottom }: TileRange): WallTest {
  return (x, y) => x >= left && x < right && y >= top && y < bottom && tiles[y][x] === '#'
}

/** The corners of the outline of each block of wall, and of each hole in one. */
export function traceOutlines(isWall: WallTest, span: TileRange): Point[][] {
  const outlines: Point[][] = []
  const walkedTops = new Set<string>()

  // Walks from tile to tile with open floor on the left hand, from the top side of this one.
  const walk = (startX: number, startY: number): Point[] => {
    const corners: Point[] = []
    let [x, y, heading] = [startX, startY, 0]
    do {
      if (heading === 0) walkedTops.add(`${x},${y}`)
      const ahead = STEPS[heading]
      const left = STEPS[(heading + 3) % 4]
      const turnAt = (along: number): void => {
        const out = 0.5 - INSET
        corners.push({ x: x + ahead.x * along + left.x * out, y: y + ahead.y * along + left.y * out })
      }
      if (!isWall(x + ahead.x, y + ahead.y)) {
        turnAt(0.5 - INSET)
        heading = (heading + 1) % 4
        continue
      }
      const turnsLeft = isWall(x + ahead.x + left.x, y + ahead.y + left.y)
      if (turnsLeft) turnAt(0.5 + INSET)
      x += ahead.x + (turnsLeft ? left.x : 0)
      y += ahead.y + (turnsLeft ? left.y : 0)
      if (turnsLeft) heading = (heading + 3) % 4
    } while (x !== startX || y !== startY || heading !== 0)
    return corners
  }

  for (let y = span.top; y < span.bottom; y++) {
    for (let x = span.left; x < span.right; x++) {
      if (isWall(x, y) && !isWall(x, y - 1) && !walkedTops.has(`${x},${y}`)) outlines.push(walk(x, y))
    }
  }
  return outlines
}

export function roundedPath(outlines: readonly (readonly Point[])[]): Path2D {
  const path = new Path2D()
  const distance = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)
  for (const corners of outlines) {
    let before = corners[corners.length - 1]
    path.moveTo((before.x + corners[0].x) / 2, (before.y + corners[0].y) / 2)
    for (const [index, corner] of corners.entries()) {
      const after = corners[(index + 1) % corners.length]
      const radius = Math.min(CORNER_RADIUS, distance(before, corner) / 2, distance(corner, after) / 2)
      path.arcTo(corner.x, corner.y, after.x, after.y, radius)
      before = corner
    }
    path.closePath()
  }
  return path
}

/** A bar for each tile of door. It lies across the way through, and reaches the outline of a wall at its end. */
export function doorBars(tiles: readonly string[], span: TileRange): Area[] {
  const bars: Area[] = []
  for (let y = span.top; y < span.bottom; y++) {
    for (let x = tiles[y].indexOf('=', span.left); x >= 0 && x < span.right; x = tiles[y].indexOf('=', x + 1)) {
      const [east, south, west, north] = STEPS.map((step) => tiles[y + step.y]?.[x + step.x] ?? '#')
      const holds = (tile: string): number => (tile === '#' ? 2 : tile === '=' ? 1 : 0)
      const isUpright = holds(north) + holds(south) > holds(west) + holds(east)
      const [before, after] = (isUpright ? [north, south] : [west, east]).map((end) =>
        end === '#' ? 0.5 + INSET : 0.52,
      )
      bars.push(
        isUpright
          ? { x: x - DOOR_THICKNESS / 2, y: y - before, width: DOOR_THICKNESS, height: before + after }
          : { x: x - before, y: y - DOOR_THICKNESS / 2, width: before + after, height: DOOR_THICKNESS },
      )
    }
  }
  return bars
}

/** Where a maze's cells are its odd tiles: whether a tile is a solid cell, or one of the walls round one. */
export function solidTestOf(isWall: WallTest): WallTest {
  const cellsBy = (at: number): number[] => (at % 2 === 0 ? [at - 1, at + 1] : [at])
  return (x, y) => isWall(x, y) && cellsBy(x).some((column) => cellsBy(y).some((row) => isWall(column, row)))
}

/** The lines between such a maze's cells. */
export function thinWalls(isWall: WallTest, span: TileRange): Path2D {
  const lines = new Path2D()
  for (let y = span.top; y < span.bottom; y++) {
    for (let x = span.left; x < span.right; x++) {
      if (x % 2 === 1 || y % 2 === 1 || !isWall(x, y)) continue
      const arms = STEPS.filter((step) => isWall(x + step.x, y + step.y))
      const isBend = arms.length === 2 && arms[0].x !== -arms[1].x
      if (isBend) {
        lines.moveTo(x + arms[0].x, y + arms[0].y)
        lines.arcTo(x, y, x + arms[1].x, y + arms[1].y, CORNER_RADIUS)
        lines.lineTo(x + arms[1].x, y + arms[1].y)
        continue
      }
      // A post that joins nothing is a dot.
      for (const arm of arms.length > 0 ? arms : [{ x: 0.01, y: 0 }]) {
        lines.moveTo(x, y)
        lines.lineTo(x + arm.x, y + arm.y)
      }
    }
  }
  return lines
}
