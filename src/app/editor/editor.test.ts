import { describe, expect, test } from 'vitest'
import { Maker, ROOM } from '../../../test/maker.ts'
import { Player } from '../../../test/player.ts'
import { isError } from '../../core/level.ts'
import { examineSketch } from '../../formats/level/level.ts'
import { parseFragment } from '../../formats/level/level-link.ts'
import { readSketch } from '../../formats/level/sketch.ts'
import { gamesForLevels } from '../../games/level-games.ts'
import { builtInSketches } from './starts.ts'

const inside = ({ rows }) => rows.slice(1, -1).map((row) => row.slice(1, -1))
/** Those that play a corridor with Pac-Man in it. */
const GAME_IDS = gamesForLevels()
  .filter(({ ownLevels }) => !ownLevels)
  .map(({ id }) => id)
const corridorFor = (game) => `game: ${game}\n\n#######\n#P....#\n#######\n`

describe('drawing', () => {
  test('a stroke leaves no gap, is mirrored, and is undone in one step', async () => {
    const maker = Maker.editing('a.txt', ROOM)
    maker.draw([2, 1], [3, 3])
    expect(inside(maker)).toEqual(['@#   # ', ' ## ## ', '  # #  '])
    await maker.press('u')
    expect([inside(maker), maker.screen.isChanged]).toEqual([['@      ', '       ', '       '], false])
    await maker.press('y')
    expect(inside(maker)[1]).toBe(' ## ## ')
  })

  test('a box is hollow and a block is not, and neither covers Pac-Man', async () => {
    const maker = Maker.editing('a.txt', ROOM)
    await maker.press('m', 'm', 'm', 'o')
    maker.draw([3, 3], [7, 1], [1, 1])
    await maker.press('t', '3')
    maker.draw([7, 3], [5, 1])
    expect(inside(maker)).toEqual(['@## ...', '# # ...', '### ...'])
  })

  test('keys draw as a pointer does, and Esc takes back a stroke that is under way', async () => {
    const maker = Maker.editing('a.txt', ROOM)
    await maker.press('4', 'down', ' ', '5', 'up', 'enter', 'left', 'enter', '1', 'enter', 'left', 'left', 'escape')
    expect(inside(maker)).toEqual(['@      ', '  ===  ', '   o   '])
  })

  test('there is one Pac-Man; ghosts are numbered, carried and tapped away', async () => {
    const maker = Maker.editing('a.txt', ROOM)
    await maker.press('6')
    maker.draw([4, 2])
    await maker.press('7')
    for (const x of [1, 2, 3]) maker.draw([x, 3])
    maker.draw([2, 3])
    maker.draw([3, 3], [4, 2], [7, 1])
    expect(inside(maker)).toEqual(['      3', '   @   ', '1      '])
    expect(maker.screen.counts.slice(5)).toEqual([1, 2])
  })

  test('dots go only where Pac-Man can get', async () => {
    const maker = Maker.editing('a.txt', '#########\n#P o- #.#\n#########\n')
    await maker.press('f')
    expect(inside(maker)).toEqual(['@.o= # '])
  })

  test('a smaller maze keeps its outer wall and Pac-Man', async () => {
    const maker = Maker.editing('a.txt', ROOM)
    await maker.press('r', '5', 'down', '4', 'enter')
    expect(maker.rows).toEqual(['#####', '#@  #', '#   #', '#####'])
    await maker.press('r', '9', '9', '9', 'enter')
    expect(maker.screen.size).toBe('512 x 4')
  })

  test("the problems are check's own, while the pen is still down", async () => {
    const maker = Maker.editing('a.txt', '#########\n#P.....G#\n#########\n')
    expect(await maker.text()).toContain('Ready to play')
    await maker.press('enter')
    const { problems } = examineSketch(readSketch('#########\n#P..#..G#\n#########\n', 'a.txt'), 'a.txt')
    expect(problems.length).toBe(2)
    expect(maker.screen.drawing.problems).toEqual(problems)
    await maker.press('enter', 'n')
    expect(maker.screen.cursor).toEqual(problems[0].tiles[0])
  })
})

describe('starting points', () => {
  test('every built-in level can be played as it comes', () => {
    const sketches = builtInSketches()
    expect(new Set(sketches.map(({ game }) => game))).toEqual(new Set(gamesForLevels().map(({ id }) => id)))
    for (const sketch of sketches) expect(examineSketch({ sketch }, '').problems.filter(isError)).toEqual([])
  })

  test('another maze comes at once, but takes the place of a drawing only when asked twice', async () => {
    const maker = await Maker.starting('Surprise')
    const first = maker.rows
    await maker.press('a')
    expect([maker.screen.role, maker.rows.join() === first.join()]).toEqual(['draw', false])
    maker.draw([1, 1])
    const drawn = maker.rows
    await maker.press('a', 'enter')
    expect(maker.rows).toBe(drawn)
    await maker.press('a')
    await maker.choose('Replace my drawing')
    expect(maker.rows).not.toEqual(drawn)
  })

  test('new mazes get names that no draft has', async () => {
    const maker = await Maker.starting('Blank', { hasDisk: false })
    await maker.press(' ', 'escape')
    await maker.choose('Blank')
    expect(maker.screen.name).toBe('My maze 2')
  })
})

describe('a test game', () => {
  test.each(GAME_IDS)('under %s is won, comes back, and leaves all that is stored alone', async (game) => {
    const player = await Player.playing(game)
    await player.press('left', 'right')
    player.waitFor(({ picture }) => picture.view.tick > 1)
    await player.press('up', 'left')
    player.wait(400, 50)
    await player.app.interrupt()
    const { kept } = player.storage
    expect(Object.keys(kept.saves).length).toBe(1)
    const before = JSON.stringify([kept.saves, kept.tables, kept.lastReplay, kept.settings])

    const maker = Maker.editing('a.txt', corridorFor(game), { kept, onGameEnd: () => expect.unreachable() })
    await maker.press('p', 'right')
    expect(maker.screen.setup.game).toBe(game)
    maker.waitFor(({ kind }) => kind === 'editor')
    expect(maker.app.toast).toMatch(/^Cleared after/)
    maker.wait(1000)
    await maker.press('p', 'right', 'p')
    await maker.app.interrupt()
    expect(JSON.stringify([kept.saves, kept.tables, kept.lastReplay, kept.settings])).toBe(before)
  })

  test('takes the keys that come just after its end', async () => {
    const maker = Maker.editing('a.txt', corridorFor('ascii'))
    await maker.press('p', 'd')
    maker.waitFor(({ kind }) => kind === 'editor')
    await maker.press(' ', 'w', 'a')
    expect([maker.screen.role, maker.screen.isChanged]).toEqual(['draw', false])
  })

  test('takes its hint with it when it is left', async () => {
    const maker = Maker.editing('a.txt', corridorFor('arcade'))
    await maker.press('p')
    expect(maker.app.toast).toContain('This game is a test')
    await maker.press('escape')
    expect([maker.screen.role, maker.app.toast]).toEqual(['draw', null])
  })

  test('is refused with the reason if the level cannot be played', async () => {
    const maker = Maker.editing('a.lay', '%%%%\n%..%\n%%%%\n')
    await maker.press('p')
    expect([maker.screen.role, maker.app.toast]).toEqual(['draw', expect.stringMatching(/^Not yet: .*Pac-Man/)])
  })
})

describe('the bot', () => {
  test.each(GAME_IDS)('clears a corridor under %s', async (game) => {
    const { lines } = await Maker.editing('a.txt', corridorFor(game)).testByBot()
    expect(lines).toEqual([
      'Cleared 30 of 30',
      expect.stringMatching(/^Usual time 0:0\d$/),
      'Lives lost: 0',
      'For the bot: easy',
    ])
  })

  test('dies in a corridor with a ghost, and the map stays in that corridor', async () => {
    const maker = Maker.editing('a.txt', 'game: course\n\n########\n#P..G..#\n########\n#      #\n########\n')
    expect((await maker.testByBot()).lines).toEqual(['Cleared 0 of 30', 'Lives lost: 30', 'For the bot: very hard'])
    const { deathMap } = maker.screen.drawing
    expect(deathMap.reduce((sum, { deaths }) => sum + deaths, 0)).toBe(30)
    expect(deathMap.filter(({ y }) => y !== 1)).toEqual([])
    expect(Math.max(...deathMap.map(({ heat }) => heat))).toBe(2)
    expect(await maker.text()).toContain('Deaths 1 2-3 4+')
    maker.draw([2, 3])
    expect(await maker.text()).toContain('Before your changes')
  })

  test('is stale only while the maze, the game or an option differs', async () => {
    const maker = Maker.editing('a.txt', corridorFor('course'))
    await maker.testByBot()
    const staleAfter = async (...keys) => {
      await maker.press(...keys)
      return maker.screen.test.isStale
    }
    expect([await staleAfter('i', 'x', 'enter'), maker.screen.name]).toEqual([false, 'x'])
    expect([await staleAfter(' '), await staleAfter('2', ' ', 'f')]).toEqual([true, false])
    expect([await staleAfter('g', 'down', 'left', 'enter'), await staleAfter('g', 'down', 'right', 'enter')]).toEqual([
      true,
      false,
    ])
    expect(await staleAfter('g', 'left', 'enter')).toBe(true)
  })

  test('lets the drawing go on, and stops at its key', async () => {
    const maker = await Maker.starting('Surprise')
    await maker.press('b')
    maker.wait(16, 16)
    await maker.press('left', 'b')
    expect([maker.screen.cursor.x, maker.screen.test.isRunning]).toEqual([13, false])
    expect(maker.screen.test.outcomes.length).toBeLessThan(30)
  })
})

test('a link holds the level and its game, with a word if that cannot be played', async () => {
  const maker = Maker.editing('room.lay', '%%%%%\n%P  %\n%%%%%\n')
  await maker.press('c', 'f', 'c')
  expect(maker.links.map(({ caveats }) => caveats.length)).toEqual([1, 0])
  expect(await parseFragment(maker.links[1].fragment)).toEqual([
    { name: 'room', game: 'berkeley', rows: ['#####', '#@..#', '#####'], legend: null },
  ])
})

describe('capture', () => {
  const EMPTY = `game: capture\n\n##########\n${'#        #\n'.repeat(3)}##########\n`

  async function drawn() {
    const maker = Maker.editing('a.txt', EMPTY)
    maker.draw([3, 1], [3, 2])
    await maker.press('7')
    maker.draw([1, 1])
    maker.draw([1, 2], [1, 3])
    await maker.press('f')
    return maker
  }

  test('a half turn draws the other half, and places its team', async () => {
    const maker = await drawn()
    expect([inside(maker), maker.screen.problems]).toEqual([['1.#....4', '..#..#..', '3....#.2'], []])
  })

  test('the bot plays both sides, and a test game says who led', async () => {
    const maker = await drawn()
    const { lines, outcomes } = await maker.testByBot()
    expect([outcomes.length, lines[0]]).toEqual([10, expect.stringMatching(/^Wins: red \d+, blue \d+$/)])
    await maker.press('p', 'right')
    maker.waitFor(({ kind }) => kind === 'editor')
    expect(maker.app.toast).toMatch(/^Over after \d:\d\d: (\w+ leads by \d+|teams level)\.$/)
  })

  test('another maze is one for capture', async () => {
    const maker = await drawn()
    await maker.press('a')
    await maker.choose('Replace my drawing')
    expect([maker.screen.size, maker.screen.gameTitle, maker.screen.problems]).toEqual(['32 x 16', 'Capture', []])
  })
})
