import { describe, expect, test } from 'vitest'
import { levelOf } from '../../../test/games.ts'
import { boardOf, cropTo, pixelsOf } from '../../../test/pixels.ts'
import { Player } from '../../../test/player.ts'
import { GAMES } from '../../games/catalogue.ts'
import { DEFAULT_MAZE_CONFIG } from '../../games/maze/config.ts'
import { countLevels, resolveSetup } from '../../games/setup.ts'
import { ghostArt, pacmanArt } from '../art/actor-art.ts'
import { UNICODE } from '../drawing/glyphs.ts'
import { Grid } from '../drawing/grid.ts'
import { arrange, hasLegend } from '../screens/arrangement.ts'
import { lanesOf } from './lanes.ts'

const LARGE = { columns: 170, rows: 58 }
const WAYS = { right: [1, 0], left: [-1, 0], up: [0, -1], down: [0, 1] }

/** The middle of all that has a colour, from the bitmap's own. */
function middleOf(bitmap, colour) {
  const places = []
  for (let y = 0; y < bitmap.height; y++)
    for (let x = 0; x < bitmap.width; x += 0.5) if (bitmap.at(x, y) === colour) places.push([x + 0.25, y + 0.5])
  const mean = (axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length
  return [mean(0) - bitmap.width / 2, mean(1) - bitmap.height / 2]
}

describe.each([3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13])('at %i pixels', (size) => {
  test('Pac-Man is round, and opens the way that he goes', () => {
    for (const [direction, [x, y]] of Object.entries(WAYS)) {
      const [open, shut] = [1, 0].map((mouth) => pacmanArt(size, { direction, mouth, death: null }))
      const [weightX, weightY] = middleOf(open, 'yellow')
      expect(weightX * x + weightY * y).toBeLessThan(-0.1)
      expect([shut.at(0, 0), shut.at(size - 0.5, size - 1), middleOf(shut, 'yellow')]).toEqual([
        undefined,
        undefined,
        [0, 0],
      ])
    }
  })

  test("a ghost's eyes look where it goes", () => {
    const gaze = (direction) =>
      middleOf(ghostArt(size, { direction, look: 'normal', colour: 'red' }, 0), size < 5 ? 'eye' : 'pupil')
    expect(gaze('left')[0]).toBeLessThan(gaze('right')[0])
    // Three pixels leave one row for eyes.
    expect(gaze('up')[1] < gaze('down')[1]).toBe(size > 3)
  })
})

test.each([
  ['arcade', 80, 24, 3],
  ['arcade', 120, 40, 6],
  ['arcade', 170, 58, 8],
  ['arcade', 280, 90, 11],
  ['course', 80, 24, 3],
  ['course', 170, 58, 9],
  ['maze', 80, 24, 4],
  ['maze', 170, 58, 9],
])('%s at %i x %i has figures %i pixels high', async (game, columns, rows, size) => {
  const player = await Player.playing(game, { columns, rows })
  await player.press('left')
  player.waitFor(({ picture }) => picture.pacman && !picture.banner)
  expect(cropTo(await boardOf(player), 'Y').rows).toHaveLength(size)
})

test('the arcade shows each of its dots in a large window, and the whole maze again when that shrinks', async () => {
  const player = await Player.playing('arcade', LARGE)
  const countDots = async () => (await boardOf(player)).join('').match(/dd/g).length
  expect(await countDots()).toBe(240)
  player.resize(120, 40)
  // Here a pellet has the dots' colour, and seven times their area.
  expect(await countDots()).toBe(240 + 4 * 7)
  player.resize(80, 24)
  const board = await boardOf(player)
  expect([board[0], board.at(-1)].join('')).toMatch(/^#+$/)
})

test('the start of the arcade at 170 x 58', async () => {
  const player = await Player.playing('arcade', LARGE)
  player.wait(3000)
  const board = await boardOf(player)
  expect(`\n${cropTo(board, 'R').rows.join('\n')}`).toMatchInlineSnapshot(`
    "
    ...RRRRRRRRRR...
    .RRRRRRRRRRRRRR.
    RRwwwwRRwwwwRRRR
    RR++wwRR++wwRRRR
    RRwwwwRRwwwwRRRR
    RRRRRRRRRRRRRRRR
    RRRRRRRRRRRRRRRR
    .RRR...RR...RRR."
  `)
})

test.each(['arcade', 'course'])('in %s Pac-Man moves by less than a tile, and never into a wall', async (game) => {
  const player = await Player.playing(game, { ...LARGE, isSmooth: true })
  await player.press('b')
  player.waitFor(({ picture }) => !picture.banner)
  const [places, tiles, boards] = [new Set(), new Set(), []]
  for (let frame = 0; frame < 24; frame++) {
    player.wait(67)
    const board = await boardOf(player)
    const { left, top, rows } = cropTo(board, 'Y')
    boards.push(board.join(''))
    // His back does not change as he chomps.
    places.add(`${player.view.pacman.direction === 'left' ? left + rows[0].length : left},${top}`)
    tiles.add(`${player.view.pacman.x},${player.view.pacman.y}`)
  }
  const isWall = (index) => boards[0][index] === '#' && boards.at(-1)[index] === '#'
  expect(boards.flatMap((board) => Array.from(board.matchAll(/Y/g)).filter(({ index }) => isWall(index)))).toEqual([])
  expect(player.renderer.isSmooth).toBe(true)
  expect(places.size).toBeGreaterThan(tiles.size * 1.3)
})

test.each(['ascii', 'screen'])('%s keeps a character a tile in a large window', async (game) => {
  const [small, large] = await Promise.all([Player.playing(game), Player.playing(game, LARGE)])
  const words = async (player) => (await player.text()).split(/\s+/).join(' ').trim()
  expect(await words(large)).toBe(await words(small))
  expect(large.renderer.isSmooth).toBe(false)
})

test('fruit, fright, points, eyes and a flashing level all show in a large window', async () => {
  const player = await Player.playing('arcade', { ...LARGE, preset: { level: 2, options: { lives: 5 } } })
  await player.press('b')
  const shows = async (isDue) => {
    player.waitFor(({ picture }) => isDue(picture))
    return (await pixelsOf(player)).map((row) => row.slice(0, 250)).join('\n')
  }
  expect(await shows(({ ghosts }) => ghosts[0]?.look === 'frightened')).toMatch(/FFww/)
  expect(await shows(({ view }) => view.fruit)).toMatch(/gg/)
  expect(await shows(({ view }) => view.phase === 'frozen')).toMatch(/\.\.CC\.\.CC\.\.CC\.\.CC\.\./)
  expect(await shows(({ ghosts }) => ghosts.some(({ look, x }) => look === 'eyes' && x > 1 && x < 26))).toMatch(
    /\.\.w{4}\.+w{4}\.\./,
  )
  expect(await shows(({ areWallsFlashing }) => areWallsFlashing)).toMatch(/w{200}/)
})

describe.each([
  { name: 'without colour', options: { colourBits: 1 } },
  { name: 'in ASCII', options: { isAscii: true } },
])('$name', ({ options }) => {
  test.each([
    [80, 24, 1],
    [120, 40, 1.25],
    [170, 58, 2],
  ])(
    "at %i x %i the board grows, and each of the course's five ghosts shows its letter",
    async (columns, rows, growth) => {
      const player = await Player.playing('course', { ...options, columns, rows })
      player.wait(2000)
      const lines = (await player.lines())
        .slice(0, -1)
        .map((line) => line.replace(/(HIGH )?SCORE|DOTS|MOVE TO START/, ''))
      expect(lines.join('').match(/[JRC]/g).sort().join('')).toBe('CJJRR')
      expect(lines.filter((line) => line.trim()).length).toBeGreaterThanOrEqual(21 * growth)
    },
  )
})

test("all five of the course's ghosts show their eyes at the start", async () => {
  const player = await Player.playing('course', LARGE)
  expect((await boardOf(player)).join('').match(/\+\+/g)).toHaveLength(10)
})

test('a large maze scrolls with Pac-Man, and marks the ghosts out of sight', async () => {
  const player = await Player.playing('maze', {
    content: { config: { ...DEFAULT_MAZE_CONFIG, levels: [{ width: 60, height: 60 }] } },
  })
  expect(await player.text()).toMatch(/▲B[^]*P▲[^]*▼I[^]*C▼[^]*TIME 90/)
  expect(cropTo(await pixelsOf(player), 'Y').top).toBeGreaterThan(10)
})

test('MOVE TO START covers nobody on a board that fills the window', async () => {
  const open = (middle) => `#${middle.padStart(40).padEnd(78)}#`
  const level = levelOf(open('1 @ 1'), open('1'), ...Array(20).fill(open('.')), '#'.repeat(80))
  const lines = await (await Player.playing('screen', { content: { levels: [level] } })).lines()
  expect(lines[2]).toContain('MOVE TO START')
  expect(lines.slice(0, 2).join('')).toMatch(/\$ ► \$.*\$/)
})

test.each([
  [80, 24, 8],
  [170, 58, 8],
  [120, 40, 1],
])('Thoughts shows danger and targets at %i x %i with %i bits of colour', async (columns, rows, colourBits) => {
  const player = await Player.playing('arcade', { columns, rows, colourBits })
  await player.press('t', 'left')
  player.wait(6000)
  expect(player.frame()).toMatch(colourBits > 1 ? /8;5;88[;m]/ : /░/)
  player.resize(columns, rows)
  expect(await player.text()).toMatch(/×p[^]*×b/)
})

test.each([8, 1])('every built-in level fits 80 x 24 with %i bits of colour', async (colourBits) => {
  for (const { id } of GAMES) {
    for (let level = 1; level <= Math.min(countLevels(resolveSetup({ game: id })), 10); level++) {
      const { screen } = await Player.playing(id, { preset: { level } })
      const grid = new Grid(80, 24, { glyphs: UNICODE, hasColour: colourBits > 1 })
      const { isWhole } = arrange(grid, screen, lanesOf(screen.picture.view.tiles, hasLegend(screen)), 0)
      expect({ id, level, isWhole }).toEqual({ id, level, isWhole: true })
    }
  }
})
