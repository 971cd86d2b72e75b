import { stripVTControlCharacters } from 'node:util'
import { describe, expect, test } from 'vitest'
import { levelOf, randomInputs, record } from '../../test/games.ts'
import { Player } from '../../test/player.ts'
import { drawLevel, parseLevel } from '../formats/level/level.ts'
import { definitionOf, SOLO_GAMES } from '../games/catalogue.ts'
import { DEFAULT_MAZE_CONFIG } from '../games/maze/config.ts'

const count = (text, pattern) => text.match(pattern)?.length ?? 0
const boardOnly = (lines) => lines.map((line) => line.slice(0, 56)).join('\n')

describe('the arcade', () => {
  test('fits 80 x 24 with its HUD, without colour too', async () => {
    const player = await Player.playing('arcade', { colourBits: 1 })
    player.wait(3000)
    expect((await player.lines()).map((line) => line.trimEnd()).join('\n')).toMatchInlineSnapshot(`
      "  ╔═════════════════════════╤═╤═════════════════════════╗
        ║ · · · · · · · · · · · · │ │ · · · · · · · · · · · · ║  SCORE
        ║ · ╭─────╮ · ╭───────╮ · │ │ · ╭───────╮ · ╭─────╮ · ║  0
        ║ ● ╰─────╯ · ╰───────╯ · ╰─╯ · ╰───────╯ · ╰─────╯ ● ║
        ║ · · · · · · · · · · · · · · · · · · · · · · · · · · ║  HIGH SCORE
        ║ · ═══════ · ╭─╮ · ══════╤═╤══════ · ╭─╮ · ═══════ · ║  0
        ║ · · · · · · │ │ · · · · │ │ · · · · │ │ · · · · · · ║
        ╚═════════╗ · │ ╞══════   ╰─╯   ══════╡ │ · ╔═════════╝  LEVEL 1
                  ║ · │ │         ▟B▙         │ │ · ║            DOTS  244
        ══════════╝ · ╰─╯   ╔════┄┄┄┄┄════╗   ╰─╯ · ╚══════════
                    ·       ║ ▟I▙ ▟P▙ ▟C▙ ║       ·              ▐◄ ▐◄
        ══════════╗ · ╭─╮   ╚═════════════╝   ╭─╮ · ╔══════════
                  ║ · │ │       READY!        │ │ · ║             ♣
        ╔═════════╝ · ╰─╯   ══════╤═╤══════   ╰─╯ · ╚═════════╗
        ║ · · · · · · · · · · · · │ │ · · · · · · · · · · · · ║
        ║ · ════╤─╮ · ═════════ · ╰─╯ · ═════════ · ╭─╤════ · ║
        ║ ● · · │ │ · · · · · · ·  ►▌ · · · · · · · │ │ · · ● ║
        ╠════ · ╰─╯ · ╭─╮ · ══════╤═╤══════ · ╭─╮ · ╰─╯ · ════╣
        ║ · · · · · · │ │ · · · · │ │ · · · · │ │ · · · · · · ║
        ║ · ══════════╧═╧══════ · ╰─╯ · ══════╧═╧══════════ · ║
        ║ · · · · · · · · · · · · · · · · · · · · · · · · · · ║
        ╚═════════════════════════════════════════════════════╝

               Arrows/WASD steer  P pause  T thoughts  B autopilot  R rewind"
    `)
  })

  test('no ghost hides another where a line stands for several rows', async () => {
    const player = await Player.playing('arcade', { colourBits: 1 })
    await player.press('b')
    for (let frame = 0; frame < 250; frame++) {
      player.wait(200)
      const { ghosts, banner, popups } = player.screen.picture
      const lines = await player.lines()
      if (banner || popups.length > 0) continue
      expect(count(boardOnly(lines.slice(0, 23)), /[BPIC~!°]/g)).toBeGreaterThanOrEqual(
        ghosts.filter(({ x }) => x > 0 && x < 27).length,
      )
    }
  })

  test('shows points for a ghost, eyes, a flashing level and an intermission without colour', async () => {
    const player = await Player.playing('arcade', { colourBits: 1, preset: { level: 2, options: { lives: 5 } } })
    await player.press('b')
    player.waitFor(({ picture }) => picture.view.phase === 'frozen')
    expect(boardOnly(await player.lines())).toContain('200')
    player.waitFor(({ picture }) => picture.ghosts.some(({ look, x }) => look === 'eyes' && x > 0 && x < 27))
    expect(await player.text()).toContain('°')
    player.waitFor(({ picture }) => picture.areWallsFlashing)
    expect(player.frame()).toMatch(/\[1m╔/)
    player.waitFor(({ picture }) => picture.intermission)
    expect(await player.text()).toContain('Bubble gum')
  })

  test('writes only what changed', async () => {
    const player = await Player.playing('arcade')
    player.wait(5000)
    const whole = player.frame()
    expect(player.frame()).toBe('')
    player.wait(70)
    expect(player.frame().length).toBeLessThan(whole.length / 10)
  })
})

test('the ascii game is drawn with exactly its characters, with the score beside it', async () => {
  const lines = await (await Player.playing('ascii')).lines()
  const top = lines.findIndex((line) => line.includes('#'))
  const left = lines[top].indexOf('#')
  expect(lines.slice(top, top + 14).map((line) => line.slice(left, left + 19))).toEqual(
    drawLevel(definitionOf('ascii').builtInLevels()[0]),
  )
  expect(lines[top].slice(left + 19)).toContain('SCORE')
})

test('an 80-column screen level fits, with its legend where the file puts it', async () => {
  const rows = [
    '#'.repeat(80),
    `#@${' '.repeat(77)}#`,
    `#${' '.repeat(29)}&${' '.repeat(48)}#`,
    ...Array(20).fill(`#${' '.repeat(78)}#`),
    '#'.repeat(80),
  ]
  const lines = await (
    await Player.playing('screen', { content: { levels: [parseLevel(rows.join('\n'), 'a.screen').level] } })
  ).lines()
  expect([lines[0][0], lines[0][79], lines[2].indexOf('SCORE'), lines[3].indexOf('LIVES 3')]).toEqual([
    '╔',
    '╗',
    30,
    30,
  ])
})

test.each([
  ['arcade', 80, 24],
  ['arcade', 80, 22],
  ['course', 80, 24],
  ['maze', 80, 24],
  ['screen', 60, 14],
])('a replay of %s at %i x %i shows its keys', async (game, columns, rows) => {
  const player = new Player({ columns, rows })
  await player.storage.writeLastReplay(record({ game, seed: 1 }, randomInputs(1), 200))
  await player.press(
    ...Array(player.screen.items.findIndex(({ label }) => label.startsWith('Watch'))).fill('down'),
    'enter',
  )
  const text = await player.text()
  for (const hint of ['Space pause', 'seek', '0:00/', 'SCORE']) expect(text).toContain(hint)
})

test('the clock warns in the last ten seconds, and the end screen says that time ran out', async () => {
  const player = await Player.playing('maze', {
    content: { config: { ...DEFAULT_MAZE_CONFIG, level_max_time: 11, frozen_ghost_cheat: true } },
  })
  expect(await player.text()).toMatch(/TIME 11 .*CHEATS/)
  await player.press('up')
  player.wait(4500)
  expect(await player.text()).toContain('TIME 9!')
  player.waitFor(({ kind }) => kind === 'end')
  expect(await player.text()).toContain('The time ran out')
})

test('the hints show the keys that a player has chosen', async () => {
  const player = await Player.playing('arcade')
  player.app.changeSettings({ keys: { pause: 'x' } })
  expect(await player.text()).toContain('X pause  T thoughts')
})

test('a window that is too small says what it needs', async () => {
  expect(await new Player({ columns: 30, rows: 8 }).text()).toMatch(/too small[^]*40x14/)
})

test("the thinking key shows targets, modes and the bot's scores in a person's own game", async () => {
  const player = await Player.playing('arcade')
  await player.press('t')
  player.wait(5000)
  expect(await player.text()).toMatch(/► safe[^]*Blinky is off to the[^]*top right corner[^]*Clyde is waiting/)
})

test.each(SOLO_GAMES.map(({ id }, index) => [id, index]))(
  'with --ascii and no colour, every screen of %s is plain ASCII',
  async (_, index) => {
    const player = new Player({ isAscii: true, colourBits: 1 })
    let output = ''
    for (const key of [
      ...Array(index).fill('down'),
      'enter',
      'enter',
      'b',
      't',
      'p',
      'down',
      'enter',
      'enter',
      'up',
      'up',
      'enter',
      'enter',
    ]) {
      await player.press(key)
      player.wait(2500)
      output += player.frame()
    }
    expect(stripVTControlCharacters(output)).toMatch(/^[ -~]+HOW[ -~]+GAME[ -~]+$/)
    expect(output).not.toMatch(/[34]8;5/)
  },
)

test('in colour every cell has our own dark background, whatever the theme', async () => {
  const player = await Player.playing('ascii')
  await player.lines()
  const { active } = player.terminal.buffer
  expect([active.getLine(0).getCell(0), active.getLine(23).getCell(79)].map((cell) => cell.getBgColor())).toEqual([
    16, 16,
  ])
})

test("a user's text never reaches the terminal raw", async () => {
  const evil = 'a\x1b]0;owned\x07\u009b2J'
  const player = new Player({
    content: { levels: [{ ...levelOf('#@.#'), name: evil }, levelOf('#@.#')], source: evil, notices: [evil] },
  })
  await player.press('down', 'enter', 'down', 'right')
  player.app.notify(evil)
  const frame = player.frame()
  expect(frame).toContain('a\\u001b]0;owned\\u0007\\u009b2J')
  expect(['\x1b]', '\x07', '\u009b'].filter((code) => frame.includes(code))).toEqual([])
})

test('wide letters in a name keep the table straight', async () => {
  const player = new Player()
  player.storage.kept.tables.arcade = [
    { name: '李小龍', score: 20 },
    { name: 'Zoe\u0308', score: 10 },
  ]
  await player.press('enter', 'up', 'up', 'enter')
  const first = (await player.lines()).findIndex((line) => line.includes('李小龍'))
  const lastDigit = (y) =>
    Array.from({ length: 80 }, (_, x) => player.terminal.buffer.active.getLine(y).getCell(x).getChars()).lastIndexOf(
      '0',
    )
  expect(lastDigit(first)).toBe(lastDigit(first + 1))
})
