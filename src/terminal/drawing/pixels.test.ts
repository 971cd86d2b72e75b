import { expect, test } from 'vitest'
import { ASCII, UNICODE } from './glyphs.ts'
import { Grid } from './grid.ts'
import { bitmapOf, drawBitmap } from './pixels.ts'
import { ink } from './style.ts'

const COLOURS = { R: 'red', e: 'eye', '#': 'brick', d: 'crumb', h: 'hot' }

/** Draws each layer of four quarters on one cell. */
function cellOf(layers, palette = { glyphs: UNICODE, hasColour: true }) {
  const grid = new Grid(1, 1, palette)
  for (const layer of layers) drawBitmap(grid, bitmapOf(layer.split('/'), COLOURS, 2), 0, 0)
  return [grid.characters[0], grid.styles[0]]
}

test.each([
  ['a figure shows what is behind it', ['##/..', '../RR'], '▄', ink('red', 'brick')],
  ['a figure keeps its outline beside a wall', ['##/..', '../.R'], '▗', ink('red', 'brick')],
  ['an eye outlasts a corner', ['.R/Re'], '▛', ink('red', 'eye')],
  ['a dot stays whole at the edge of the danger map', ['../hh', 'd./..'], '▘', ink('crumb', 'hot')],
  ['a dot gives way to a figure', ['dd/..', '../.R'], '▗', ink('red')],
])('in a cell of two colours, %s', (_, layers, character, style) => {
  expect(cellOf(layers)).toEqual([character, style])
})

test('without colour, and in ASCII, an eye is a hole', () => {
  expect(cellOf(['RR/Re'], { glyphs: UNICODE, hasColour: false })[0]).toBe('▛')
  expect(cellOf(['RR/Re'], { glyphs: ASCII, hasColour: true })[0]).toBe('P')
})
