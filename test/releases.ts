import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { newProfile, Player, site } from './browser/harness.ts'
import { pacgum, ROOT, scratchFolder } from './command.ts'

/** What an earlier release stored, in this folder of `test/`. */
export function releaseIn(name) {
  const top = join(ROOT, 'test', name)
  const stored = (file) => readFileSync(join(top, file), 'utf8')
  const items = JSON.parse(stored('local-storage.json'))

  /** The folder of somebody who has played it. */
  function playersFolder() {
    const folder = scratchFolder()
    cpSync(top, folder, { recursive: true })
    cpSync(join(top, 'data'), join(folder, '.data'), { recursive: true })
    return folder
  }

  async function returningPlayer(query = '') {
    const localStorage = Object.entries(items).map(([key, value]) => ({ name: key, value }))
    const storageState = { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] }
    return Player.at(site.url + query, await newProfile({ storageState }))
  }

  async function expectStorageUnchanged({ page }) {
    expect(await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))).toMatchObject(items)
  }

  /** `tables` has the scores by name, for each of the command's arguments. */
  function testFiles({ tables, replays, recordings }) {
    test.each(tables)('the highscores of %s', (words, scores) => {
      const { stdout, stderr } = pacgum(['scores', ...words.split(' '), '--json'], playersFolder())
      expect(JSON.parse(stdout), stderr).toEqual(Object.entries(scores).map(([name, score]) => ({ name, score })))
    })

    test.each(replays)('%s plays to its result', (file) => {
      const { stdout } = pacgum(['replay', file, '--json'], playersFolder())
      const { reason: _unchecked, ...result } = JSON.parse(stored(file)).result
      expect(JSON.parse(stdout)).toMatchObject({ ok: true, result })
    })

    test('its recordings pass', () => {
      const { status, stdout } = pacgum(['-load', '-silent', 'screens'], playersFolder())
      expect([status, stdout]).toEqual([0, expect.stringMatching(recordings)])
    })
  }

  return { top, stored, playersFolder, returningPlayer, expectStorageUnchanged, testFiles }
}

export async function highscoresOfMenu(player) {
  await player.sees('menu game')
  await player.click('Highscores')
  return player.table()
}
