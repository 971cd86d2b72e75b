import { expect, test } from 'vitest'
import { buildLevel } from '../core/level.ts'
import { createGame } from '../games/setup.ts'
import { playTurn } from './bot.ts'
import { boardOf, legalMoves, mazeDistance, moveTowards, nearestTile, tileAfter } from './navigation.ts'

const TUNNEL = ['#########', ' @ #o   .', '## ### ##', '##     ##', '#########']

function course(rows: string[], wrap = true) {
  return createGame({ game: 'course', levels: [buildLevel('test', rows).level], wrap })
}

test('distances and steps go through a tunnel only while it is open', () => {
  const dot = { x: 8, y: 1 }
  const open = course(TUNNEL).view()
  expect(mazeDistance(open, open.pacman, dot)).toBe(2)
  expect(moveTowards(open, dot)).toBe('left')
  expect(tileAfter(open, 'left', { x: 0, y: 1 })).toEqual(dot)
  const closed = course(TUNNEL, false).view()
  expect(mazeDistance(closed, closed.pacman, dot)).toBe(11)
  expect(moveTowards(closed, dot)).toBe('right')
  expect(legalMoves(closed, { x: 0, y: 1 })).toEqual(['right'])
})

test('the nearest tile is nearest by the maze, not as the crow flies', () => {
  const view = course(TUNNEL).view()
  expect(nearestTile(view)).toEqual({ x: 8, y: 1 })
  expect(nearestTile(view, 'o')).toEqual({ x: 4, y: 1 })
  expect(nearestTile(view, '#')).toBeNull()
})

test('walls, points off the board and no goal at all are harmless', () => {
  const view = course(TUNNEL).view()
  for (const point of [
    { x: 0, y: 0 },
    { x: -1, y: 2 },
    { x: 9, y: 0 },
    { x: 1, y: 99 },
    { x: 1.5, y: 1 },
  ]) {
    expect(mazeDistance(view, view.pacman, point)).toBe(Number.POSITIVE_INFINITY)
    expect(moveTowards(view, point)).toBe('stay')
    expect(legalMoves(view, point)).toEqual([])
  }
  expect(moveTowards(view, null)).toBe('stay')
  expect(moveTowards(view, view.pacman)).toBe('stay')
  expect(tileAfter(view, 'up')).toEqual({ x: 1, y: 1 })
})

test("the arcade's tunnel runs on off the screen", () => {
  const view = createGame({ game: 'arcade' }).view()
  expect(mazeDistance(view, { x: 0, y: 17 }, { x: 27, y: 17 })).toBe(5)
  expect(tileAfter(view, 'left', { x: -2, y: 17 })).toEqual({ x: 29, y: 17 })
  expect(legalMoves(view, { x: 29, y: 17 })).toEqual(['left', 'right'])
  expect(legalMoves(view, { x: 13, y: 14 })).toEqual(['left', 'right'])
})

test('a board is shared while the walls stay the same, and only a few are kept', () => {
  const game = course(TUNNEL)
  const board = boardOf(game.view())
  playTurn(game, 'left')
  expect(boardOf(JSON.parse(JSON.stringify(game.view())))).toBe(board)
  for (let width = 1; width < 10; width++) expect(boardOf(course([`@${'.'.repeat(width)}`]).view())).not.toBe(board)
  expect(boardOf(game.view())).not.toBe(board)
})
