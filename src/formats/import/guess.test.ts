import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runs } from '../../../test/fuzz.ts'
import { broughtIn, lines, MAZE, spelt } from '../../../test/remakes.ts'
import { builtInSketches, generatedSketch } from '../../app/editor/starts.ts'

const drawn = (marks, maze = MAZE) => lines(spelt(marks, maze), (row) => row.join(''))
const changed = (pattern, mark, maze = MAZE) => maze.map((row) => row.replace(pattern, mark))
const food = (rows) => changed(/[^.o]/g, '_', rows)

/** Each wall gets a number for the sides on which it has a wall beside it. */
function withWallPieces(maze, marks) {
  const piece = (x, y) =>
    [maze[y - 1]?.[x], maze[y][x + 1], maze[y + 1]?.[x], maze[y][x - 1]].reduce((sum, it) => 2 * sum + (it === '#'), 1)
  return spelt(marks, maze).map((row, y) => row.map((mark, x) => (maze[y][x] === '#' ? piece(x, y) : Number(mark))))
}

test.each([
  ['walls and floor that are swapped', '0123456'],
  ['dots that look like our pellets', '#oO -GP'],
  ['pellets that look like Pac-Man', '#.@ -GP'],
  ['walls that look like doors', '=.* _MC'],
  ['dots that are letters, and floor that is a dot', '|DE.=BX'],
  ['emoji', ['🟦', '▫️', '⚪', '⬛', '🚪', '👻', '🙂']],
])('the shape tells %s', (_, marks) => expect(broughtIn(drawn(marks))).toEqual(MAZE))

test('walls may have many marks', () => {
  expect(broughtIn(JSON.stringify(withWallPieces(MAZE, '1023456')))).toEqual(MAZE)
})

test('blanks are dots where nothing else is, and a maze of two marks is all dots', () => {
  expect(broughtIn(drawn('X *_-GP'))).toEqual(MAZE)
  expect(broughtIn(drawn('0111111'))).toEqual(changed(/[^#]/g, '.'))
})

test('a maze needs no outer wall', () => {
  const inside = MAZE.slice(1, -1).map((row) => row.slice(1, -1))
  expect(broughtIn(drawn('1023456', inside))).toEqual(inside)
})

test('an empty margin is dropped, so that the tunnel leads across', () => {
  expect(broughtIn(drawn('1023456', [' '.repeat(23), ...MAZE.map((row) => `  ${row}  `)]))).toEqual(MAZE)
})

test('things in a wide room are no walls', () => {
  const room = [
    '###########',
    '#o.......o#',
    '#.........#',
    '#...###...#',
    '#....@....#',
    '#.........#',
    '#o.......o#',
    '###########',
  ]
  expect(broughtIn(drawn('1023456', room))).toEqual(room)
})

test.each([2, 3])('in corridors that are %i tiles wide, the dots are the trail and not the floor', (width) => {
  const stretch = (row, isTrail) =>
    row.replace(/./g, (mark) => (mark === '#' ? mark.repeat(width) : (isTrail ? mark : ' ').padEnd(width)))
  const wide = changed(/[=1]/g, ' ').flatMap((row) => Array.from({ length: width }, (_, y) => stretch(row, y === 0)))
  for (const marks of ['1230456', 'x.o =GP']) expect(broughtIn(drawn(marks, wide))).toEqual(wide)
})

test("the ends of a house's walls are no starts, though each has a mark of its own", () => {
  const open = MAZE.with(7, '####.# #a b# #.####').with(8, '    .  #   #  .    ')
  expect(broughtIn(open.join('\n'))).toEqual(changed(/[ab]/g, '#', open))
})

test.each(['123', 'bpr'])('the ghosts %s fill their house, and are no part of its wall', (ghosts) => {
  const full = changed(' 1 ', ghosts)
  expect(changed(/\d/g, '1', broughtIn(JSON.stringify(full)))).toEqual(changed(' 1 ', '111'))
})

test('dots and pellets may have two marks each', () => {
  const text = drawn('X.p_=GM')
    .replace(/(?<=^X)p/gm, 'P')
    .replace(/(?<=\.\.)\.(?=\.\.)/g, (dot, at) => (at % 2 ? '+' : dot))
  expect(broughtIn(text)).toEqual(MAZE)
})

test.each([
  '// 0 - pac-dots, 1 - wall, 2 - ghost, 3 - empty',
  '# 1 = wall\n# 2: Ghost start',
  'const WALL = 1, GHOST = 2, GHOST_SPEED = 0',
  '#define TILE_WALL 1\n#define ENEMY 2',
])('a legend counts for more than custom: %j', (legend) => {
  expect(broughtIn(`${legend}\nmap = ${JSON.stringify(spelt().map((row) => row.map(Number)))}`)).toEqual(
    changed(/o/g, '1'),
  )
})

test('a legend that the shape belies is ignored', () => {
  expect(broughtIn(`// 0 = wall, 1 = dot\n${JSON.stringify(spelt())}`)).toEqual(MAZE)
})

test("the arcade's mazes keep their food and their walls under any numbers", () => {
  const mazes = fc.oneof(
    fc.constant(builtInSketches()[0]),
    fc.nat().map((seed) => generatedSketch(seed)),
  )
  const marks = fc.shuffledSubarray(Array.from('0123456789'), { minLength: 7, maxLength: 7 })
  const property = fc.property(mazes, marks, fc.boolean(), ({ rows }, numbers, hasPieces) => {
    const maze = changed(/\d/g, '1', rows)
    const cells = hasPieces ? withWallPieces(maze, numbers) : spelt(numbers, maze)
    const got = broughtIn(cells.join('\n'))
    expect(food(got)).toEqual(food(maze))
    if (!hasPieces) expect(changed(/[^#]/g, '_', got)).toEqual(changed(/[^#]/g, '_', maze))
  })
  fc.assert(property, { numRuns: runs(30) })
})
