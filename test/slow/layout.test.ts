// PACGUM_SHOTS=DIR keeps a screenshot of each screen at each size.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import WebSocket from 'ws'
import { GAMES } from '../../src/games/catalogue.ts'
import { Gamepad } from '../browser/devices.ts'
import { describeInChromium, newProfile, PHONE, Player, serve, site } from '../browser/harness.ts'
import { findLayoutFaults } from '../browser/layout-faults.js'
import { ROOT, scratchFolder } from '../command.ts'

/** Phones with their bars, tablets, and then monitors and windows at up to 300% zoom. */
const SIZES = {
  touch: '280x653 320x454 360x512 384x512 390x664 390x760 480x480 454x320 568x260 640x280 844x340 768x1024 1024x700',
  mouse: '320x454 426x320 540x500 640x360 700x700 720x900 960x520 1000x400 1000x560 1280x720 1920x1080',
}

const LONG_NAME = 'Wilhelmina_Mmmmmm_the_second_final_version'
const LEVEL = '##########\n#@      $#\n##########\n'
const HUGE_LEVEL = ['@'.padEnd(120, '.'), ...Array(80).fill('.'.repeat(120))].join('\n')
const BUSY_CONFIG = { speedy_player_cheat: true, lives: 99, points_per_pacgum: 99_999, level_max_time: 9000, seed: 1 }
const FAULTY_CONFIG = { levels: Array(30).fill({ width: LONG_NAME }) }

/** Steps to a screen. Each gets the player. */
const press =
  (...keys) =>
  (player) =>
    player.press(...keys)
const click = (name) => (player) => player.click(name)
const sees = (place) => (player) => player.sees(place)
const wait = (ms) => (player) => player.wait(ms)
const drop = (files) => (player) => player.drop(files)
const dropMany = (text, ...extensions) => {
  const names = Array.from({ length: 20 }, (_, index) => extensions.map((it) => `${LONG_NAME}_${index}${it}`))
  return drop(Object.fromEntries(names.flat().map((name) => [name, text])))
}
const dropConfig = (config) => [drop({ [`${LONG_NAME}.json`]: JSON.stringify(config) }), sees('menu game')]
const dropReplay = (name) => [
  drop({ 'mine.replay': readFileSync(join(ROOT, 'test/replays', `${name}.replay`), 'utf8') }),
  sees('game watch'),
]
const menuOf = (title) => [click(new RegExp(`^${title}`)), sees('menu game')]
const PLAY = [click('Play'), sees('game play'), press('ArrowLeft', 'ArrowRight'), wait(300)]
const BADGES = [press('KeyM', 'Minus', 'KeyB'), wait(12_000)]
const WIN = (player) => player.winCorridor()
const seek =
  (share) =>
  async ({ page }) =>
    page.fill('.timeline input', `${Math.floor(share * (await page.getAttribute('.timeline input', 'max')))}`)
const editing = (start) => [click('Level editor'), click(new RegExp(`^${start}`)), sees('editor draw')]
const DAILY_GO = [click('Daily maze'), ...PLAY, wait(6000), (player) => player.endGame()]
const CHALLENGE = [
  drop({
    'a.challenge':
      '#race=1.eJyrVkpJLElVslIyMjAy1zUw1DUwVNJRKk7OL0pVsjI3MdBRKslMzi5WsrI0MKjl-vDhw4eM2GVHQ2Jj4mNiQ-JbmRXZGZmhUFnh9InomPb_AAklGag',
  }),
  sees('menu game'),
]
const RACE = [click('Race'), sees('game play')]
const NAME_IT = press('i', ...Array.from(LONG_NAME), 'Enter')
const saveGame = ({ title }) => [
  ...menuOf(title),
  ...PLAY,
  wait(1500),
  press('KeyP'),
  click('Save and quit'),
  sees('menu main'),
]
const saveEveryGame = GAMES.flatMap(saveGame)

/** Leaves room for what a later release adds: copies of the last such element, or else this HTML at its end. */
const more =
  (selector, count, html) =>
  ({ page }) =>
    page.evaluate(
      ([target, times, added]) => {
        const last = [...document.querySelectorAll(target)].at(-1)
        last.insertAdjacentHTML(added ? 'beforeend' : 'afterend', (added ?? last.outerHTML).repeat(times))
      },
      [selector, count, html],
    )

async function watchBots(player) {
  const server = await serve(['--move-timeout', '0'], scratchFolder())
  await player.page.goto(server.url)
  for (const seed of [1, 4_000_000_000])
    new WebSocket(`${server.url.replace('http', 'ws')}bot?name=${LONG_NAME}&seed=${seed}`).on('error', () => {})
  await player.sees('game watch')
}

const fillTable = ({ page }) =>
  page.evaluate(() => {
    for (let place = 0; place < 10; place++)
      localStorage[`pacgum/score/arcade/${place}-a`] = JSON.stringify({ name: 'WWWWWWWWWW', score: 99_999_990 + place })
  })

const SCREENS = {
  title: [],
  'title with saves': [...saveEveryGame, more('.chips .chip', 1)],
  'title with files and bots': [watchBots, ...dropConfig({}), press('Escape'), sees('menu main')],
  demo: [
    click('Settings'),
    click('Reduce motion: next'),
    click('Back'),
    (player) => player.wait(21_000, 1),
    sees('game demo'),
  ],
  'arcade menu': [...menuOf('Arcade'), more('.stepper', 2)],
  'menu with long names': [
    dropMany(LEVEL, '.screen'),
    sees('game play'),
    (player) => player.endGame(),
    press('Escape'),
    click('Level: next'),
  ],
  'menu with notices': dropConfig(FAULTY_CONFIG),
  settings: [click('Settings'), sees('menu settings')],
  'saved games': [...saveEveryGame, click(/^Saved games/), sees('menu plain')],
  'deleting a save': [...saveGame(GAMES[0]), click(/^Saved games/), click(/^Arcade/), click('Delete')],
  keys: [click('Settings'), click('Keys'), sees('menu list'), press('Enter')],
  'daily maze': [...DAILY_GO, click('Menu'), sees('menu game')],
  'past days': [click('Daily maze'), click('Past days'), sees('menu plain')],
  'challenge to send': [...DAILY_GO, click('Challenge a friend'), sees('menu plain')],
  challenge: CHALLENGE,
  'link refused': [({ page }) => page.goto(`${site.url}#race=1.cut`), sees('menu message')],
  race: [...CHALLENGE, ...RACE, press('KeyM', 'Minus', 'KeyB'), wait(12_000)],
  'end of a race': [...CHALLENGE, ...RACE, press('KeyB'), wait(200_000), sees('end')],
  instructions: [(player) => Gamepad.of(player), click('Instructions'), sees('instructions')],
  highscores: [fillTable, click('Highscores'), (player) => player.table()],
  message: [dropMany('', '.steps', '.results'), sees('menu message')],
  toast: [drop({ [`${LONG_NAME}.screen`]: LEVEL, [`${LONG_NAME}2.screen`]: '' }), sees('game play')],
  ...Object.fromEntries(GAMES.map(({ id, title }) => [id, [...menuOf(title), ...PLAY]])),
  versus: [...menuOf('Arcade'), click('Mode: next'), click('Mode: next'), ...PLAY, press('KeyW')],
  'as a ghost': [...menuOf('Arcade'), click('Mode: previous'), ...PLAY.slice(0, 2), wait(6000)],
  'versus of five': [...menuOf('Arcade'), click('Mode: previous'), click('Mode: previous'), ...PLAY, press('KeyW')],
  'capture for two': [...menuOf('Capture'), click('Mode: next'), ...PLAY, press('KeyW')],
  'end of capture': [...menuOf('Capture'), ...PLAY, (player) => player.endGame()],
  'capture replay': [...dropReplay('capture'), seek(0.5), press('KeyC', 'KeyT'), wait(100)],
  'scrolling level': [drop({ 'huge.txt': HUGE_LEVEL }), sees('game play')],
  'maze with badges': [...dropConfig(BUSY_CONFIG), ...PLAY, ...BADGES],
  'arcade with thoughts': [
    ...menuOf('Arcade'),
    click('Start at level: previous'),
    ...PLAY,
    ...BADGES,
    press('KeyT'),
    wait(100),
  ],
  'course with thoughts': [...menuOf('Course'), ...PLAY, press('KeyT'), wait(100)],
  pause: [...dropConfig(BUSY_CONFIG), ...PLAY, press('KeyP')],
  quit: [...menuOf('Arcade'), ...PLAY, click('Quit')],
  end: [...dropConfig(BUSY_CONFIG), ...PLAY, ...BADGES, (player) => player.endGame()],
  victory: [WIN],
  name: [WIN, press('Enter'), sees('name'), press(...Array(10).fill('W'), '!')],
  'name by gamepad': [WIN, (player) => Gamepad.of(player), press('Enter'), sees('name')],
  replay: [...dropReplay('arcade-level-21'), seek(0.5), press('ArrowUp')],
  'replay with thoughts': [...dropReplay('arcade'), seek(0.5), press('KeyT'), wait(100)],
  'replay with figures': [...dropReplay('arcade'), seek(0.5), press('KeyF'), wait(100)],
  review: [...dropReplay('arcade'), click('Review'), (player) => player.seesReview()],
  'try again': [
    ...dropReplay('arcade'),
    click('Review'),
    (player) => player.seesReview(),
    click('Try again'),
    wait(100),
  ],
  'end of a replay': [...dropReplay('screen-easy'), seek(1)],
  "bot's game": [watchBots],
  'editor, blank': editing('Blank'),
  'editor with a test and problems': [
    ...editing('Surprise'),
    press('g', 'ArrowRight', 'Enter', '7', 'Space', 'b'),
    wait(4000),
    press('f'),
  ],
  'editor with a long name': [...editing('Blank'), NAME_IT, sees('editor draw')],
  'editor gallery': [...editing('Blank'), NAME_IT, click('Back'), sees('editor start')],
  'editor size': [...editing('Blank'), press('r')],
  'editor keys': [...editing('Blank'), press('?')],
  'editor saving': [...editing('Surprise'), press('s'), click('.screen')],
  'editor game': [...editing('Surprise'), press('g')],
  'editor selecting': [...editing('Surprise'), press('e', 'Enter', 'ArrowLeft', 'ArrowUp', 'Enter')],
  'editor deleting': [...editing('Blank'), NAME_IT, click('Back'), click(`Delete ${LONG_NAME}`)],
  'editor pasting': [click('Level editor'), click('Paste a maze'), sees('editor panel')],
  'editor meanings': [...editing('Blank'), drop({ 'a.csv': '1,1,1,1\n1,0,treasure,1\n1,1,1,1' }), sees('editor panel')],
}

describeInChromium('nothing overlaps or is cut off', (it) => {
  for (const [pointer, sizes] of Object.entries(SIZES)) {
    for (const [name, steps] of Object.entries(SCREENS)) {
      it(`${name}, by ${pointer}`, async () => {
        const player = await Player.at(site.url, await newProfile(pointer === 'touch' ? PHONE : {}))
        const { page } = player
        for (const step of steps) await step(player)
        const faults = []
        for (const size of sizes.split(' ')) {
          const [width, height] = size.split('x').map(Number)
          await page.setViewportSize({ width, height })
          await page.waitForFunction((wanted) => `${innerWidth}x${innerHeight}` === wanted, size, { polling: 10 })
          await player.wait(0)
          faults.push(...(await page.evaluate(findLayoutFaults)).map((fault) => `${size}: ${fault}`))
          if (process.env.PACGUM_SHOTS)
            await page.screenshot({ path: join(process.env.PACGUM_SHOTS, `${name} ${pointer} ${size}.png`) })
        }
        expect(faults).toEqual([])
      })
    }
  }
})
