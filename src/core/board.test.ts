import { expect, test } from 'vitest'
import { Board, UNREACHABLE } from './board.ts'
import { LEFT, NONE, UP } from './direction.ts'

const ROWS = ['#####', '     ', '# # #', '#   #', '#####', '## ##']

test('an open edge leads to the opposite one only with wrap, and only if that is open too', () => {
  const [open, closed] = [true, false].map((wrap) => new Board(ROWS, { wrap }))
  expect(open.distancesFrom(open.tileAt(0, 1))[open.tileAt(4, 1)]).toBe(1)
  expect(closed.distancesFrom(closed.tileAt(0, 1))[closed.tileAt(4, 1)]).toBe(4)
  expect(open.distancesFrom(open.tileAt(0, 1))[open.tileAt(2, 5)]).toBe(UNREACHABLE)
})

test('a margin adds tiles to the tunnel', () => {
  const board = new Board(ROWS, { wrap: true, margin: 2 })
  expect(board.pointOf(board.step(board.tileAt(-2, 1), LEFT))).toEqual({ x: 6, y: 1 })
})

test('shortest paths break ties upwards first, and give NONE where there is no way', () => {
  const board = new Board(ROWS, { wrap: false })
  expect(board.directionTowards(board.tileAt(1, 3), board.tileAt(3, 1))).toBe(UP)
  expect(board.directionTowards(board.tileAt(1, 3), board.tileAt(2, 5))).toBe(NONE)
})
