import fc from 'fast-check'
import { expect, it } from 'vitest'
import { doorBars, traceOutlines, wallTestOf } from './wall-shapes.ts'

/** Counts the outlines' upright sides that lie to the right of a point. */
function isInside(outlines, x, y) {
  const sides = outlines.flatMap((corners) => corners.map((corner, index) => [corner, corners.at(index - 1)]))
  return sides.filter(([a, b]) => a.x > x && a.y > y !== b.y > y).length % 2 === 1
}

it('outlines exactly the walls of any board', () => {
  const row = fc.string({ unit: fc.constantFrom('#', ' '), minLength: 7, maxLength: 7 })
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 7 }), (tiles) => {
      const span = { left: 0, top: 0, right: 7, bottom: tiles.length }
      const outlines = traceOutlines(wallTestOf(tiles, span), span)
      expect(tiles.map((text, y) => text.replace(/./g, (_, x) => (isInside(outlines, x, y) ? '#' : ' ')))).toEqual(
        tiles,
      )
    }),
  )
})

it('lays a door across the way through it, on any side of a house', () => {
  const tiles = ['#==##', '=hhh#', '#hhh=', '#hhh=', '##=##']
  const bars = doorBars(tiles, { left: 0, top: 0, right: 5, bottom: 5 })
  expect(bars.map(({ width, height }) => (width > height ? '-' : '|')).join('')).toBe('--|||-')
})
