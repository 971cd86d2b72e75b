import { describe, expect, test } from 'vitest'
import { levelOf } from '../../../test/games.ts'
import { Player } from '../../../test/player.ts'
import { verifyReplay } from '../../formats/replay/replay-verdict.ts'
import { SOLO_GAMES } from '../../games/catalogue.ts'
import { DEFAULT_MAZE_CONFIG } from '../../games/maze/config.ts'
import { resolveSetup } from '../../games/setup.ts'
import { builtInBot } from '../input/stand-ins.ts'
import { tableOf } from '../storage/tables.ts'

const isEnd = ({ kind }) => kind === 'end'
const END_GAME = ['p', 'up', 'enter']
const labelsOf = ({ screen }) => screen.items.map(({ label }) => label)
const tablesOf = ({ storage }) => storage.kept.tables

/** An arcade game with 70 points, and Pac-Man at a wall. */
async function scoring(options) {
  const player = await Player.playing('arcade', options)
  await player.press('left')
  player.wait(6000)
  await player.app.settle()
  expect(player.view.score).toBe(70)
  return player
}

const saveAndQuit = async (player) => (await player.press('p'), player.choose('Save and quit'))

describe('continuing', () => {
  test.each(SOLO_GAMES.map(({ id, title }) => [id, title]))(
    '%s goes on in another sitting from where it was left',
    async (id, title) => {
      const first = await Player.playing(id)
      await first.press('right')
      first.wait(id === 'arcade' ? 6000 : 2500)
      const { view } = first
      await first.app.interrupt()
      const second = new Player({ kept: first.storage.kept })
      expect([labelsOf(second)[0], second.screen.focus]).toEqual([`Continue ${title}`, 0])
      await second.press('enter')
      expect([second.view, second.screen.hud.badges]).toEqual([view, []])
    },
  )

  test('Save and quit puts it first on the main menu, and it still counts for its own table', async () => {
    const player = await scoring({ preset: { options: { lives: 5 } } })
    await saveAndQuit(player)
    expect(player.screen.items[player.screen.focus]).toMatchObject({
      label: 'Continue Arcade',
      hint: 'Level 1, score 70',
    })
    await player.press('enter', ...END_GAME, 'enter', 'A', 'enter', 'enter', 'escape')
    expect([tablesOf(player), labelsOf(player)[0]]).toEqual([
      { 'arcade-lives-5': [{ name: 'A', score: 70 }] },
      'Arcade',
    ])
  })

  test.each([
    ['berkeley', {}, /^"medium", score -?\d+$/],
    ['ascii', {}, /^Level 1, score \d+$/],
    ['arcade', { content: { levels: [{ ...levelOf('#.@...#'), name: 'Mine' }] } }, /^"Mine", level 1, score \d+$/],
    ['arcade', { preset: { steering: { by: 'people', players: 2 } } }, /^Level 1, scores \d+ to 0$/],
    ['arcade', { preset: { steering: { by: 'people', players: 1 } } }, /^Level 1, Pac-Man has \d+$/],
  ])('the menu names the level and says whose the score is: %s %j', async (id, options, hint) => {
    const player = await Player.playing(id, options)
    await player.press('right', 'd')
    player.waitFor(({ picture }) => picture.banner?.text.includes('MOVE TO START') || picture.view.score !== 0)
    await player.press('right', 'd')
    player.wait(100)
    await player.app.interrupt()
    expect(player.screen.items[0].hint).toMatch(hint)
  })

  test("a later release's save is listed, and left as it is", async () => {
    const first = await scoring()
    await saveAndQuit(first)
    const { kept } = first.storage
    const [[id, text]] = Object.entries(kept.saves)
    const later = text.replace('"version": 1', '"version": 99')
    first.storage.store.write(`save/${id}`, later)
    const second = new Player({ kept })
    await second.press('enter', 'enter')
    expect([second.screen.lines[0], labelsOf(second)]).toEqual(['Arcade. Needs a newer Pacgum.', ['Delete', 'Back']])
    await saveAndQuit(await scoring({ kept }))
    expect([kept.saves[id], Object.keys(kept.saves).length]).toEqual([later, 2])
  })

  test('it is saved at each level and each death, in case of a crash', async () => {
    const levels = [levelOf('#@..#'), levelOf('#.@   1#')]
    const player = await Player.playing('screen', {
      content: { levels },
      preset: { options: { difficulty: 'expert' } },
    })
    const saved = () => JSON.parse(Object.values(player.storage.kept.saves)[0]).result
    await player.press('right')
    player.waitFor(() => player.view.level === 2)
    expect(saved()).toMatchObject({ score: 2, deaths: 0 })
    await player.press('right')
    player.waitFor(() => player.view.phase === 'dying')
    expect(saved()).toMatchObject({ level: 2, deaths: 1 })
  })

  test('no new game ends a saved one, nor does taking over a replay', async () => {
    const player = await scoring()
    await saveAndQuit(player)
    const { kept } = player.storage
    const before = kept.saves
    await saveAndQuit(await scoring({ kept, preset: { steering: { by: 'pack' } } }))
    await player.choose('Watch last game')
    await player.press('enter', 'left')
    player.wait(6000)
    await player.app.interrupt()
    expect([kept.saves, Object.keys(kept.saves).length, kept.tables]).toEqual([expect.objectContaining(before), 3, {}])
  })

  test('a game that only the autopilot has steered is saved', async () => {
    const player = await Player.playing('arcade')
    await player.press('b')
    player.wait(8000)
    const { score } = player.view
    await saveAndQuit(player)
    await player.choose('Continue Arcade')
    expect([player.view.score, player.screen.hud.badges]).toEqual([score, ['PRACTICE']])
  })

  test('one that a command gave to a bot is saved only on request', async () => {
    const savesAfter = async (leave) => {
      const player = await Player.playing('arcade', { bot: builtInBot('danger', {}) })
      player.wait(8000)
      await leave(player)
      return Object.keys(player.storage.kept.saves).length
    }
    expect([await savesAfter(({ app }) => app.interrupt()), await savesAfter(saveAndQuit)]).toEqual([0, 1])
  })

  test('if nobody has moved, Save and quit says that there was nothing to save', async () => {
    const player = await Player.playing('arcade')
    await saveAndQuit(player)
    expect([player.app.toast, player.storage.kept.saves]).toEqual([expect.stringContaining('nothing to save'), {}])
  })

  test('a game that cannot be saved stays in play', async () => {
    const player = await scoring()
    player.storage.saves.write = () => Promise.reject(new Error('the disk is full'))
    await saveAndQuit(player)
    expect([player.screen.role, player.app.toast]).toEqual(['pause', 'Could not save the game: the disk is full'])
  })
})

describe('help', () => {
  test.each([
    ['b', 'a bot played'],
    ['r', 'the game was rewound'],
    ['+', 'the speed was changed'],
  ])('after %s it is practice, in a later sitting too, and what was earned before is entered', async (key, why) => {
    const player = await scoring()
    await player.press(key, 'up')
    player.wait(2000)
    expect(player.view.score).toBeGreaterThan(70)
    await saveAndQuit(player)
    await player.press('enter')
    expect(player.screen.hud).toMatchObject({ badges: ['PRACTICE'], highScore: 70 })
    await player.press(...END_GAME)
    expect(player.screen.lines).toContain(`What counts is the 70 from before ${why}.`)
    await player.press('enter', 'enter')
    expect(tablesOf(player)).toEqual({ arcade: [{ name: 'Player', score: 70 }] })
    expect(verifyReplay(player.storage.kept.lastReplay).ok).toBe(true)
  })

  test('a stray R on GAME OVER voids nothing', async () => {
    const player = await scoring({ preset: { options: { lives: 1 } } })
    player.waitFor(() => player.view.phase === 'lost')
    await player.press('r')
    player.waitFor(isEnd)
    expect(labelsOf(player)[0]).toBe('Enter your name')
  })
})

describe('the end screen', () => {
  test('is still there after the name, with Review, and the score cannot be entered again', async () => {
    const player = await scoring({ preset: { options: { lives: 1 } } })
    player.waitFor(isEnd)
    await player.choose('Enter your name')
    await player.press('A', 'enter', 'enter')
    expect(labelsOf(player)).toEqual(['Play again', 'Review', 'Highscores', 'Menu'])
    await player.press('escape')
    expect(player.screen.role).toBe('game')
    expect(Object.values(tablesOf(player)).flat()).toEqual([expect.objectContaining({ name: 'A' })])
    expect(player.storage.kept.saves).toEqual({})
  })

  test('Rewind goes back to before the death, as practice, and the score is entered once', async () => {
    const player = await scoring({ preset: { options: { lives: 1 } } })
    player.waitFor(isEnd)
    const { ticks } = player.screen.result
    await player.choose('Rewind')
    expect([player.view.phase, player.view.lives, player.screen.hud.badges]).toEqual(['playing', 1, ['PRACTICE']])
    expect(ticks - 220 - player.view.tick).toBeGreaterThanOrEqual(180)
    await player.press('left')
    player.waitFor(isEnd)
    await player.choose('Menu')
    expect(Object.values(tablesOf(player))).toEqual([[{ name: 'Player', score: 70 }]])
  })

  test.each([
    ['Play again', END_GAME],
    ['Restart', ['p']],
  ])('%s enters the score, and starts a new game', async (label, keys) => {
    const player = await scoring()
    await player.press(...keys)
    await player.choose(label)
    expect([player.view.tick, player.screen.hud.highScore, tablesOf(player), player.storage.kept.saves]).toEqual([
      0,
      70,
      { arcade: [{ name: 'Player', score: 70 }] },
      {},
    ])
  })

  test('Restart keeps the game if the next one cannot start', async () => {
    const player = await scoring()
    player.app.platform.readContent = () => Promise.reject(new Error('the file is gone'))
    await player.press('p')
    await player.choose('Restart')
    expect([player.view.score, tablesOf(player)]).toEqual([70, {}])
  })

  test.each([
    [['escape', 'escape'], 'Player'],
    [['enter', 'A', 'n', 'escape', 'escape'], 'An'],
  ])('after %j the score is entered as %s', async (keys, name) => {
    const player = await scoring()
    await player.press(...END_GAME, ...keys)
    expect([player.screen.role, tablesOf(player)]).toEqual(['game', { arcade: [{ name, score: 70 }] }])
  })

  test('so it is if the program ends', async () => {
    const player = await scoring()
    await player.press(...END_GAME, 'enter', 'A')
    await player.app.interrupt()
    expect([tablesOf(player), player.storage.kept.saves]).toEqual([{ arcade: [{ name: 'A', score: 70 }] }, {}])
  })

  test('keys still held do not run through it, nor through name entry', async () => {
    const player = await scoring()
    const hold = async (key, from) => {
      for (let repeat = 0; repeat < 20; repeat++) player.app.press(key, player.now + from + repeat * 30)
      await player.app.settle()
    }
    await player.press(...END_GAME)
    await hold(' ', 500)
    expect(player.screen).toMatchObject({ kind: 'name', text: '' })
    await hold('enter', 2000)
    expect(player.screen.kind).toBe('scores')
  })

  test('if the score cannot be saved the player is told, and the game stays saved', async () => {
    const player = await scoring()
    player.storage.addScore = () => Promise.reject(new Error('the disk is full'))
    await player.press(...END_GAME, 'enter', 'A', 'enter')
    expect(player.app.toast).toContain('the disk is full')
    await player.press('enter', 'escape', 'escape')
    expect(labelsOf(player)[0]).toBe('Continue Arcade')
  })

  test('it reads the table afresh, which another window may have filled', async () => {
    const player = await scoring()
    player.storage.kept.tables.arcade = Array(10).fill({ name: 'Other', score: 900 })
    await player.press(...END_GAME)
    expect([player.screen.lines[1], labelsOf(player)[0]]).toEqual(['Not enough for the top ten.', 'Play again'])
  })
})

test('a game that nobody steered leaves no score of 0, and does not replace the last game', async () => {
  const player = await scoring()
  await player.press(...END_GAME, 'escape', 'escape')
  const { lastReplay } = player.storage.kept
  const tables = structuredClone(tablesOf(player))
  await player.press('enter', ...END_GAME)
  expect(labelsOf(player)).not.toContain('Enter your name')
  await player.press('escape', 'escape')
  await player.choose('Watch last game')
  await player.press('enter')
  player.wait(1000)
  await player.app.interrupt()
  expect([player.storage.kept.lastReplay.result, tablesOf(player)]).toEqual([lastReplay.result, tables])
})

describe('tables', () => {
  test('Highscores opens on one that has scores, and reaches every other', async () => {
    const first = await Player.playing('ascii', { content: { levels: [levelOf('#@..#')], source: 'tiny.txt' } })
    await first.press('right')
    first.waitFor(isEnd)
    await first.choose('Menu')
    const { kept } = first.storage
    kept.tables['arcade-lives-5-level-3'] = [{ name: 'A', score: 5 }]
    kept.tables['course-wrap-false-0123abcd'] = [{ name: 'B', score: 6 }]
    const player = new Player({ kept })
    await player.choose('Highscores')
    const pages = []
    for (const _ of SOLO_GAMES) {
      if (player.screen.entries.length > 0) pages.push(`${player.screen.title}: ${player.screen.subtitle}`)
      await player.press('right')
    }
    expect(pages).toEqual([
      expect.stringMatching(/^Arcade: .*5 lives.*from level 3$/),
      'ASCII: tiny.txt',
      'Course: other levels (0123abcd), scenario 4: five ghosts, tunnels closed',
    ])
  })

  test("a game with a cheat on does not use its config's file", () => {
    const content = { source: 'c.json', scoreFile: { path: '/x/top.json', name: 'top.json' } }
    const fileOf = (config) =>
      tableOf(resolveSetup({ game: 'maze', config: { ...DEFAULT_MAZE_CONFIG, ...config } }), content).file
    expect([fileOf({}), fileOf({ speedy_player_cheat: true })]).toEqual(['/x/top.json', undefined])
  })

  test('the options last chosen are remembered', async () => {
    const player = new Player()
    await player.choose('Arcade')
    await player.choose('Ghosts')
    expect(player.storage.kept.settings.options).toEqual({ 'arcade.ghosts': 'textbook' })
  })
})
