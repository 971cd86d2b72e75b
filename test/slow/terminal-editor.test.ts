import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { pacgum, scratchFolder } from '../command.ts'
import { LACKS_TMUX, openTerminal, PACGUM } from '../terminal.ts'

const ROOM = '#########\n#P......#\n#########\n'

/** Each step waits for its result, since keys that come in one burst are taken for a paste. */
async function follow(terminal, ...steps) {
  for (const [key, result] of steps) {
    terminal.keys(key)
    await terminal.shows(result)
  }
}

describe.skipIf(LACKS_TMUX)('pacgum edit', () => {
  test('makes a new level that is tested, played, saved and passes check', async () => {
    const folder = scratchFolder()
    const terminal = openTerminal(folder)
    terminal.run(`${PACGUM} edit mine.txt; echo "ended $?"`)
    await terminal.shows('nothing to eat')
    await follow(terminal, ['Space', 'mine *'], ['f', 'Ready to play'], ['g', 'Rules'], ['Right', /. ASCII ./])
    await follow(terminal, ['Enter', 'G ASCII'], ['b', 'Cleared 30 of 30'])
    await follow(terminal, ['p', 'TEST'], ['Escape', 'B bot test'], ['s', 'Saved mine.txt'], ['Escape', 'ended 0'])
    expect(readFileSync(join(folder, 'mine.txt'), 'utf8')).toContain('\n#........#........#\n')
    expect(JSON.parse(pacgum(['check', 'mine.txt', '--json'], folder).stdout)).toMatchObject([
      { ok: true, game: 'ascii' },
    ])
    expect(readdirSync(join(folder, '.data'), { recursive: true })).toEqual(['drafts'])
  })

  test('keeps a draft through Ctrl-C and a kill, and asks before it replaces a file that changed', async () => {
    const folder = scratchFolder({ 'a.txt': ROOM })
    const [file, drafts] = [join(folder, 'a.txt'), join(folder, '.data/drafts')]
    const drafted = () =>
      readdirSync(drafts).flatMap((name) => (name.endsWith('.json') ? readFileSync(join(drafts, name), 'utf8') : []))
    const terminal = openTerminal(folder)
    terminal.run(`${PACGUM} edit a.txt`)
    await terminal.shows('Ready to play')
    await follow(terminal, ['4', 'Pellet'], ['Space', 'a *'], ['C-c', 'kept as a draft'])

    terminal.run(`clear; sh -c 'echo $$ >pid; exec ${PACGUM} edit a.txt'; reset; echo "ended $?"`)
    await terminal.shows('you did not save')
    await follow(terminal, ['4', 'Pellet'], ['Left', '(3,1)'], ['Space', /Pellet +3/])
    await expect.poll(drafted, { timeout: 30_000 }).toEqual([expect.stringContaining('#@.ooo..#')])
    process.kill(Number(readFileSync(join(folder, 'pid'), 'utf8')), 'SIGKILL')
    await terminal.shows('ended 0')

    terminal.run(`${PACGUM} edit a.txt`)
    await terminal.shows(/Pellet +3/)
    writeFileSync(file, 'theirs')
    await follow(terminal, ['s', 'has changed on disk'])
    expect(readFileSync(file, 'utf8')).toBe('theirs')
    await follow(terminal, ['Enter', 'Saved a.txt'])
    expect([readFileSync(file, 'utf8'), drafted()]).toEqual(['#########\n#P.ooo..#\n#########\n', []])
  })

  test('is on the main menu, and copies a link that it opens again', async () => {
    const folder = scratchFolder()
    const terminal = openTerminal(folder)
    terminal.tmux('set', '-g', 'set-clipboard', 'on')
    terminal.run(PACGUM)
    await terminal.shows('Level editor')
    while (!/[◄<C] +Level editor/.test(terminal.text())) {
      terminal.keys('Down')
      await new Promise((resolve) => setTimeout(resolve, 800))
    }
    await follow(terminal, ['Enter', 'MAKE A MAZE'], ['Down', 'A new maze'], ['Enter', '28 x 31'], ['c', 'YOUR LINK'])
    await follow(terminal, ['C-c', '#level=1.'])
    const link = terminal.tmux('show-buffer')
    expect(terminal.text()).toContain(link)
    terminal.run(`clear; ${PACGUM} edit '${link}'`)
    await terminal.shows('28 x 31')
    expect(readdirSync(join(folder, '.data/drafts')).length).toBe(1)
  })
})
