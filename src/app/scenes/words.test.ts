import { expect, test } from 'vitest'
import { Player } from '../../../test/player.ts'
import { SOLO_GAMES } from '../../games/catalogue.ts'
import { resolveSetup } from '../../games/setup.ts'
import { tableOf } from '../storage/tables.ts'

const PROGRAM_WORDS = /\b(ticks?|seed|config|json|unfinished|recorded|level ascii|bot danger)\b/i

test.each(SOLO_GAMES.map(({ id }) => id))("no screen of %s has a programmer's words", async (id) => {
  const player = await Player.playing(id, { columns: 120, rows: 40 })
  const texts = []
  const read = async (...labels) => {
    for (const label of labels) {
      await player.choose(label)
      texts.push(await player.text())
    }
  }
  await player.press('b')
  player.waitFor(() => player.view.score !== 0)
  texts.push(await player.text())
  await player.press('p')
  await read('Instructions')
  await player.press('escape')
  await read('End game', 'Menu', 'Highscores')
  await player.press('escape', 'escape')
  await read('Watch last game')
  player.waitFor(({ caption }) => caption)
  expect(player.screen.caption).toMatch(/^The game stopped here, with -?\d+ points?\.$/)
  expect(texts.join('\n')).not.toMatch(PROGRAM_WORDS)
})

test.each([
  [{ game: 'maze', cheat: 'invincible' }, 'with cheats: invincible'],
  [{ game: 'arcade', lives: 1, bonusLife: 'none' }, '1980 ghosts, 1 life, no extra life'],
])('the table of %j is headed "%s"', (options, subtitle) => {
  expect(tableOf(resolveSetup(options)).subtitle).toBe(subtitle)
})
