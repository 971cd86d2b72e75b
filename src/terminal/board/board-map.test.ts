import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ASCII, UNICODE } from '../drawing/glyphs.ts'
import { Grid } from '../drawing/grid.ts'
import { BoardMap, CORRIDOR, DOOR, WALL } from './board-map.ts'
import { lanesOf } from './lanes.ts'
import { fitLayout } from './scale.ts'
import { Scenery } from './scenery.ts'
import { Viewport } from './viewport.ts'

const COLOUR = { glyphs: UNICODE, hasColour: true }
const PLAIN = { glyphs: UNICODE, hasColour: false }

const mapOf = (tiles, room, palette) =>
  new BoardMap(tiles, fitLayout(lanesOf(tiles), room, { columnsPerTile: 2 }, palette))

/** Noise, with each row and column repeated at random, which makes thick walls and rooms as well as thin ones. */
const mazes = fc
  .tuple(
    ...[0, 1].map(() => fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 8 })),
    fc.array(fc.constantFrom('#', '.'), { minLength: 64, maxLength: 64 }),
  )
  .map(([widths, heights, noise]) =>
    heights.flatMap((height, y) =>
      Array(height).fill(widths.map((width, x) => noise[y * 8 + x].repeat(width)).join('')),
    ),
  )
const rooms = fc.record({ width: fc.integer({ min: 10, max: 150 }), height: fc.integer({ min: 5, max: 60 }) })
const palettes = fc.constantFrom(COLOUR, PLAIN, { glyphs: ASCII, hasColour: true })

function groundIn(map, { left, top, width, height }) {
  return Array.from({ length: width * height }, (_, index) =>
    map.groundAt(left + (index % width), top + Math.floor(index / width)),
  )
}

test('at any scale, a figure fits on every open tile, and every wall beside it shows', () => {
  fc.assert(
    fc.property(mazes, rooms, palettes, (tiles, room, palette) => {
      const map = mapOf(tiles, room, palette)
      const faults = tiles.flatMap((row, y) =>
        Array.from(row.matchAll(/\./g)).flatMap(({ index: x }) => {
          const box = map.boxOf({ x, y })
          const centre = map.groundAt(box.left + (box.width >> 1), box.top + (box.height >> 1))
          const sides = [
            [tiles[y][x - 1], { ...box, left: box.left - 1, width: 1 }],
            [tiles[y][x + 1], { ...box, left: box.left + box.width, width: 1 }],
            [tiles[y - 1]?.[x], { ...box, top: box.top - 1, height: 1 }],
            [tiles[y + 1]?.[x], { ...box, top: box.top + box.height, height: 1 }],
          ]
          const hidesAWall = sides.some(([tile, side]) => tile === '#' && !groundIn(map, side).includes(WALL))
          const isSeen = centre === CORRIDOR || groundIn(map, box).includes(CORRIDOR)
          return hidesAWall || !isSeen || groundIn(map, box).includes(WALL) ? [[x, y]] : []
        }),
      )
      expect(faults).toEqual([])
    }),
  )
})

test('a mirrored maze is drawn mirrored', () => {
  fc.assert(
    fc.property(mazes, rooms, palettes, (half, room, palette) => {
      const map = mapOf(
        half.map((row) => row + row.split('').reverse().join('')),
        room,
        palette,
      )
      const rows = Array.from({ length: map.rows.length }, (_, y) => Array.from(map.groundOf(y)))
      expect(rows.map((row) => row.toReversed())).toEqual(rows)
    }),
  )
})

test('more room never gives smaller figures, and only the smallest scroll', () => {
  fc.assert(
    fc.property(mazes, rooms, (tiles, room) => {
      const [map, larger] = [room, { width: room.width + 7, height: room.height + 3 }].map((each) =>
        mapOf(tiles, each, COLOUR),
      )
      expect(larger.scale.figure).toBeGreaterThanOrEqual(map.scale.figure)
      expect(map.scale.figure === 3 || (map.width <= room.width && map.height <= room.height)).toBe(true)
    }),
  )
})

const SIDE_DOOR = ['####.####', '#.......#', '#.#####.#', '#.=hhh#.#', '#.#####.#', '#o......#', '####.####']

test.each([COLOUR, PLAIN])('a house with a door at its side holds a ghost at every size', (palette) => {
  for (let height = 7; height < 40; height++) {
    const map = mapOf(SIDE_DOOR, { width: 100, height }, palette)
    expect(groundIn(map, map.boxOf({ x: 2, y: 3 }))).toContain(DOOR)
    expect(groundIn(map, map.boxOf({ x: 4, y: 3 }))).not.toContain(WALL)
  }
})

test('walls and food are drawn from tiles alone', () => {
  const grid = new Grid(17, 7, PLAIN)
  const map = mapOf(SIDE_DOOR, grid, PLAIN)
  const [viewport, scenery] = [new Viewport(grid, map, grid.box), new Scenery(map, 'outline', PLAIN)]
  scenery.paintWalls(viewport)
  scenery.paintFood(viewport, SIDE_DOOR)
  expect(`\n${grid.characters.join('').replace(/.{17}/g, '$&\n')}`).toMatchInlineSnapshot(`
    "
    ╔══════ · ══════╗
    ║ · · · · · · · ║
    ║ · ════════╗ · ║
    ║ · ┆       ║ · ║
    ║ · ════════╝ · ║
    ║ ● · · · · · · ║
    ╚══════ · ══════╝
    "
  `)
})
