import { describe, expect, test } from 'vitest'
import { Maker, ROOM } from '../../../test/maker.ts'

const inside = ({ rows }) => rows.slice(1, -1).map((row) => row.slice(1, -1))
const editing = (...rows) =>
  Maker.editing('a.txt', ['#########', ...rows.map((row) => `#${row}#`), '#########\n'].join('\n'))

test('a line runs from end to end, whatever way the pointer took', async () => {
  const maker = editing('P     #', '       ', '       ')
  await maker.press('/')
  maker.draw([2, 1], [7, 3], [2, 3])
  expect(inside(maker)).toEqual(['@#    #', ' #     ', ' #     '])
})

test('a flood passes actors, stops at other marks, and is mirrored', async () => {
  const maker = editing(' P # G ', '####o##', '   # . ')
  await maker.press('q', '3')
  maker.draw([1, 1])
  expect(inside(maker)).toEqual(['.@.# 1 ', '####o##', '   # . '])
  await maker.press('u', 'm')
  maker.draw([1, 1])
  expect(inside(maker)).toEqual(['.@.#.1.', '####o##', '   # . '])
  await maker.press('1')
  maker.draw([1, 2])
  expect(inside(maker)[1]).toBe('####o##')
})

test("a flood's reflection leaves another kind of tile alone", async () => {
  const maker = editing('P  #...', '   #...')
  await maker.press('q', '4')
  maker.draw([2, 1])
  expect([maker.screen.mirror, ...inside(maker)]).toEqual(['left and right', '@oo#...', 'ooo#...'])
})

test('a key that steps through choices shows them all', async () => {
  const maker = Maker.editing('a.txt', ROOM)
  await maker.press('m')
  expect(await maker.text()).toContain('off  left and right  four ways  top and bottom')
})

describe('a selection', () => {
  async function selected() {
    const maker = editing('P#o ...', ' ## ...', '    ...')
    await maker.press('e')
    maker.draw([3, 2], [2, 1])
    return maker
  }

  test('moves, gives back what it covered, and is undone a move at a time', async () => {
    const maker = await selected()
    expect([maker.screen.extent, maker.screen.canUndo]).toEqual(['2 x 2', false])
    maker.draw([2, 1], [5, 1])
    expect(inside(maker)).toEqual(['@   #o.', '    ##.', '    ...'])
    maker.draw([5, 1], [2, 2])
    expect(inside(maker)).toEqual(['@   ...', ' #o ...', ' ## ...'])
    await maker.press('u')
    expect([inside(maker)[0], maker.screen.selection]).toEqual(['@   #o.', undefined])
  })

  test('stays on the board, and covers no actor', async () => {
    const maker = await selected()
    maker.draw([3, 2], [-5, -5])
    expect(maker.rows.slice(0, 2)).toEqual(['#o#######', '#@   ...#'])
  })

  test('with Pac-Man in it does not lose him on a ghost', async () => {
    const maker = editing('P. G...')
    await maker.press('e')
    maker.draw([1, 1], [2, 1])
    maker.draw([1, 1], [4, 1])
    expect(inside(maker)).toEqual(['   @...'])
  })

  test('is made, moved and cleared by keys, and Esc takes back one thing at a time', async () => {
    const maker = editing('P     o', '   ##  ', '       ')
    await maker.press('e', 'enter', 'right', 'enter', 'enter', 'down', 'enter', 'enter', 'left', 'escape')
    expect([inside(maker).slice(1), maker.screen.extent]).toEqual([['       ', '   ##  '], '2 x 1'])
    await maker.press('escape')
    expect([maker.screen.role, maker.screen.selection]).toEqual(['draw', undefined])
    await maker.press(' ', 'backspace')
    expect(inside(maker)[2]).toBe('    #  ')
  })

  test('is pasted at the cursor, or on a later selection, with no second Pac-Man', async () => {
    const maker = editing('Po     ', '       ', '       ')
    await maker.press('e')
    maker.draw([1, 1], [2, 1])
    await maker.press('c', 'down', 'v')
    maker.draw([7, 3], [5, 3])
    await maker.press('up', 'v')
    expect([inside(maker), maker.links]).toEqual([['@o     ', '  o    ', '     o '], []])
  })

  test('is cut from one maze, and pasted into a smaller one', async () => {
    const maker = await selected()
    maker.draw([1, 1], [7, 1])
    await maker.press('x')
    expect(inside(maker)[0]).toBe('       ')
    maker.files['b.txt'] = '####\n#..#\n####\n'
    await maker.open('b.txt').press('v')
    expect([maker.rows[1], maker.app.toast]).toEqual(['@#o ', expect.stringContaining('as much as')])
  })
})

test('with nothing selected, Backspace clears a tile under Select too', async () => {
  const maker = Maker.editing('a.txt', '#####\n#P..#\n#####\n')
  await maker.press('e', 'backspace')
  expect([maker.rows[1], maker.screen.selection]).toEqual(['#@ .#', undefined])
})
