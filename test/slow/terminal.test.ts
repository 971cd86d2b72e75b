import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { pacgum, scratchFolder } from '../command.ts'
import { LACKS_TMUX, openTerminal, PACGUM } from '../terminal.ts'

const IN_PLAY = /SCORE[^]*DOTS +2[0-3]\d/
/** Makes the process tell its id, and crash on SIGUSR2. */
const SABOTAGE = `require('fs').writeFileSync('pid', String(process.pid)); process.on('SIGUSR2', () => { throw new Error('boom') })`

async function startPlaying(speed = 4) {
  const folder = scratchFolder({ 'sabotage.cjs': SABOTAGE })
  const terminal = openTerminal(folder)
  terminal.run(`NODE_OPTIONS='-r ./sabotage.cjs' ${PACGUM} play --speed ${speed} --lives 5 --record game.replay`)
  await terminal.shows('SCORE')
  terminal.keys('Left')
  await terminal.shows(IN_PLAY)
  return { folder, terminal, pid: Number(readFileSync(join(folder, 'pid'), 'utf8')) }
}

async function expectRestored(terminal, exitCode) {
  await expect
    .poll(() => terminal.ask('#{alternate_on} #{cursor_flag} #{wrap_flag}'), { timeout: 30_000 })
    .toBe('0 1 1')
  await terminal.shows(/ready> \s*$/)
  terminal.run('echo "code $?"; stty -a | grep -o -E -- "-?(icanon|echo) " | tr -d "\\n"')
  await terminal.shows(new RegExp(`code ${exitCode}\\s+icanon echo `))
}

/** Longer than a key's repeat or a double press, so that the next press is a new one. */
async function press(terminal, key, expected) {
  await sleep(400)
  terminal.keys(key)
  await terminal.shows(expected)
}

describe.skipIf(LACKS_TMUX)('in a real terminal', () => {
  test('quitting through the menus restores it, and saves the name, the replay and the seed', async () => {
    const { folder, terminal } = await startPlaying(1)
    await press(terminal, 'Escape', /PAUSED[^]*Settings/)
    terminal.keys('Up')
    await press(terminal, 'Enter', 'GAME OVER')
    await press(terminal, 'Enter', 'Type your name')
    await press(terminal, 'Zoë', 'Zoë')
    await press(terminal, 'Enter', /> 1\. Zoë/)
    await press(terminal, 'Enter', 'Play again')
    await press(terminal, 'Escape', 'Start at level')
    await press(terminal, 'Escape', 'Watch last game')
    await press(terminal, 'Escape', /seed \d+\s+Recorded game.replay/)
    await expectRestored(terminal, 0)
    expect(JSON.parse(pacgum(['scores', 'arcade', '--lives', '5', '--json'], folder).stdout)).toMatchObject([
      { name: 'Zoë' },
    ])
  })

  test.each([
    ['Ctrl-C', 130, ({ terminal }) => terminal.keys('C-c')],
    ['SIGTERM', 143, ({ pid }) => process.kill(pid, 'SIGTERM')],
    ['a crash', 1, ({ pid }) => process.kill(pid, 'SIGUSR2')],
  ])('%s restores it, and the game is recorded', async (_, exitCode, interrupt) => {
    const playing = await startPlaying()
    interrupt(playing)
    await expectRestored(playing.terminal, exitCode)
    expect(playing.terminal.text()).not.toMatch(/^\s+at /m)
    for (const file of ['game.replay', '.data/last.replay']) {
      expect(JSON.parse(pacgum(['replay', file, '--json'], playing.folder).stdout)).toMatchObject({
        ok: true,
        result: { outcome: 'unfinished' },
      })
    }
  })

  test('closing the window keeps the game, and exits quietly', async () => {
    const folder = scratchFolder()
    const terminal = openTerminal(folder)
    terminal.run(`sh -c 'trap : HUP; ${PACGUM} play --speed 4; echo $? > code'`)
    await terminal.shows('SCORE')
    terminal.keys('Left')
    await terminal.shows(IN_PLAY)
    terminal.tmux('kill-server')
    await expect.poll(() => readFileSync(join(folder, 'code'), 'utf8'), { timeout: 30_000 }).toBe('129\n')
    expect(pacgum(['replay', '.data/last.replay', '--verify'], folder).status).toBe(0)
  })

  test('Ctrl-Z gives it back, and fg returns to a paused game that reads keys', async () => {
    const { terminal } = await startPlaying()
    terminal.keys('C-z')
    await expectRestored(terminal, '1(48|46)')
    terminal.run('fg')
    await terminal.shows('PAUSED')
    await press(terminal, 'p', /^(?![^]*PAUSED)[^]*SCORE/)
  })

  test('a terminal with no second screen, such as GNU screen, is left clear', async () => {
    const terminal = openTerminal(scratchFolder())
    terminal.tmux('set-option', '-g', 'alternate-screen', 'off')
    terminal.run(`${PACGUM} play`)
    await terminal.shows('SCORE')
    terminal.keys('C-c')
    await terminal.shows(/ready> \s*$/)
    expect(terminal.text()).not.toMatch(/SCORE|[─-▟]/)
  })

  test.each([
    ['LANG=C', /^[ -~\n]+$/, /38;5/],
    ['TERM=vt100', /^[ -~\n]+$/, /^(?![^]*\[[39][0-8][;m])/],
    ['TERM=foot', /[▀-▟]/, /38;5/],
  ])('with only %s, it draws what that terminal can show', async (setting, characters, colours) => {
    const terminal = openTerminal(scratchFolder())
    terminal.run(`env -i PACGUM_DATA_DIR=.data ${setting} ${PACGUM}`)
    await terminal.shows('Esc quits')
    expect(terminal.text()).toMatch(characters)
    expect(terminal.tmux('capture-pane', '-p', '-e')).toMatch(colours)
  })

  test.each([
    ['marked', ['-p']],
    ['unmarked', []],
  ])('%s prose and mouse reports run no menu', async (_, flags) => {
    const terminal = openTerminal(scratchFolder())
    terminal.run(PACGUM)
    await terminal.shows('Esc quits')
    terminal.tmux('set-buffer', 'Some words that somebody copied.\n\nThey run to three lines.\n')
    terminal.tmux('paste-buffer', ...flags)
    await sleep(300)
    terminal.keys('-l', '\x1b[MC s\x1b[<35;10;5M')
    await press(terminal, 'Enter', /ARCADE[^]*Start at level/)
  })

  test('the menu opens a level from a folder', async () => {
    const terminal = openTerminal(scratchFolder({ 'mazes/mine.txt': '#@..#' }))
    terminal.run(PACGUM)
    await terminal.shows('Open a file')
    while (/· +Open a file/.test(terminal.text())) await press(terminal, 'Down', 'Open a file')
    await press(terminal, 'Enter', 'mazes/')
    await press(terminal, 'Enter', 'mine.txt')
    await press(terminal, 'Enter', /Levels: .*mine.txt/)
    await press(terminal, 'Enter', '#@..#')
  })

  test('a window made too small pauses the game', async () => {
    const { terminal } = await startPlaying()
    terminal.tmux('resize-window', '-x', '30', '-y', '10')
    await terminal.shows('too small')
    terminal.tmux('resize-window', '-x', '120', '-y', '40')
    await terminal.shows('PAUSED')
  })

  test.each([
    ['', '1'],
    ['--mute', '0'],
  ])('a death with "%s" leaves the bell flag at %s', async (flag, rang) => {
    const terminal = openTerminal(scratchFolder({ 'trap.txt': '#.@1#' }))
    terminal.run(`${PACGUM} trap.txt --speed 4 ${flag}`)
    await terminal.shows('MOVE TO START')
    terminal.keys('d')
    await terminal.shows('The ghosts got you')
    expect(terminal.ask('#{window_bell_flag}')).toBe(rang)
  })

  test('a game saved with -save, with deaths and several levels, passes -load', async () => {
    const folder = scratchFolder({ 'a.screen': '#@  #', 'b.screen': '# @%$#' })
    const terminal = openTerminal(folder)
    terminal.run(`${PACGUM} -save --difficulty expert --speed 3`)
    for (const state of ['3 +LEVEL 1', '3 +LEVEL 2', '2 +LEVEL 2', '1 +LEVEL 2']) {
      await terminal.shows(new RegExp(`MOVE TO START[^]*LIVES ${state}`))
      terminal.keys('d')
    }
    await terminal.shows('The ghosts got you')
    terminal.keys('C-c')
    await terminal.shows('Saved b.steps')
    expect(pacgum(['-load', '-silent'], folder)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^a: passed \(won.*\nb: passed \(lost/),
    })
    terminal.run(`${PACGUM} -load --speed 8`)
    await terminal.shows('2 OF 2 PASSED')
  })
})
