import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { Player } from '../../../test/player.ts'
import { hashText } from '../../core/text.ts'
import { dailySetup } from '../../formats/daily.ts'
import { startGame } from '../../games/setup.ts'
import { addDays, describeDate, isDate, today } from './calendar.ts'
import { Goes } from './goes.ts'
import { dayOf } from './par.ts'

const setDay = (day, hour = 12) => vi.setSystemTime(new Date(2027, 2, day, hour))
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] })
  setDay(10)
})
afterEach(() => void vi.useRealTimers())

async function atDaily(options) {
  const player = new Player(options)
  await player.press('d')
  return player
}

/** From the daily menu: steers one way for a while, and stops on the end screen. */
async function haveGo(player, key = 'left') {
  await player.choose(player.screen.items.find(({ id }) => id === 'play').label)
  await player.press(key)
  player.wait(7000)
  await player.press('p')
  await player.choose('End game')
  return player.screen.score
}

const words = ({ screen }) => screen.lines.join(' ')

test("a date's par is the same in every release, though it comes from how the autopilot plays", () => {
  expect(['2027-01-02', '2027-03-10', '2030-07-04'].map((date) => dayOf(date).par)).toEqual([6000, 5100, 5000])
})

test("a date's maze and dice never change, and no two days of ten years share a maze", () => {
  const setups = Array.from({ length: 3653 }, (_, day) => dailySetup(addDays('2027-01-01', day)))
  const essence = setups.map(({ seed, options, rulesVersion, levels: [{ tiles, pacman, ghosts }] }) => [
    seed,
    options,
    rulesVersion,
    tiles,
    pacman,
    ghosts,
  ])
  expect(hashText(JSON.stringify(essence))).toBe('702b0e6d')
  expect(new Set(setups.map(({ levels }) => levels[0].tiles.join())).size).toBeGreaterThan(3600)
  expect(startGame(setups[0]).view().ghosts.length).toBe(4)
})

test("dates are the player's own, across a change of clocks and a leap day", () => {
  setDay(28, 0)
  expect(today()).toBe('2027-03-28')
  setDay(28, 23)
  expect([today(), addDays('2028-03-01', -1), describeDate('2027-01-01')]).toEqual([
    '2027-03-28',
    '2028-02-29',
    'Fri 1 Jan 2027',
  ])
  expect(['2027-02-28', '2027-02-30', '2027-13-01', '../x'].map(isDate)).toEqual([true, false, false, false])
})

describe('the daily maze', () => {
  test('is one press from the title, whose first item is still the arcade', async () => {
    expect(new Player().screen.items[0].id).toBe('arcade')
    const player = await atDaily()
    expect(await player.text()).toMatch(
      new RegExp(`Wed 10 Mar 2027[^]*Par: ${dayOf('2027-03-10').par}. Streak: 0 days`),
    )
  })

  test('ends after three minutes, on the same maze throughout, and counts nothing that a bot scored', async () => {
    const player = await atDaily()
    await player.choose('Play')
    const walls = () => player.view.tiles.join().replace(/[.o]/g, ' ')
    const [first, { secondsLeft }] = [walls(), player.screen.hud]
    await player.press('b')
    player.waitFor(({ picture }) => picture.view.level === 2)
    expect([secondsLeft, walls()]).toEqual([180, first])
    player.waitFor(({ kind }) => kind === 'end')
    expect(player.screen).toMatchObject({ title: "Time's up", result: { ticks: 10_800 } })
    expect(new Goes(player.storage.store).firstOn(today()).score).toBe(0)
  })

  test('counts the first go, marks the later ones, and enters no highscore', async () => {
    const player = await atDaily()
    const score = await haveGo(player)
    expect([score > 0, words(player)]).toEqual([true, expect.stringContaining('Your first go counts. Streak: 1 day.')])
    await player.choose('Play again')
    expect(player.screen.hud.badges).toContain('GO 2')
    await player.press('right')
    player.wait(9000)
    await player.press('p')
    await player.choose('End game')
    expect(words(player)).toContain(`This was go 2. Your first, ${score}, is the one that counts.`)
    await player.choose('Menu')
    expect([words(player), player.storage.kept.tables, player.storage.kept.saves]).toEqual([
      expect.stringContaining(`Your first go: ${score},`),
      {},
      {},
    ])
  })

  test('gives no second first go by Restart or by a crash', async () => {
    const player = await atDaily()
    await player.choose('Play')
    await player.press('left')
    player.wait(200)
    expect((await atDaily({ kept: player.storage.kept })).screen.items[0].label).toBe('Play again (go 2)')
    await player.press('p')
    await player.choose('Restart')
    expect(player.screen.hud.badges).toContain('GO 2')
  })

  test('does not use up the first go on a look', async () => {
    const player = await atDaily()
    await player.choose('Play')
    await player.press('p')
    await player.choose('End game')
    await player.choose('Menu')
    expect(player.screen.items[0].label).toBe('Play')
  })

  test('goes on after Save and quit as the first go, with its clock, even after midnight', async () => {
    const before = await atDaily()
    await before.choose('Play')
    await before.press('left')
    before.wait(7000)
    await before.press('p')
    await before.choose('Save and quit')
    expect((await atDaily({ kept: before.storage.kept })).screen.items[0].label).toBe('Continue your first go')
    setDay(11)
    const player = new Player({ kept: before.storage.kept })
    await player.choose('Continue Arcade, daily maze')
    expect(player.screen.hud).toMatchObject({
      secondsLeft: expect.closeTo(173, -0.5),
      badges: [expect.stringMatching(/^PAR/)],
    })
    await player.press('p')
    await player.choose('End game')
    expect(words(player)).toContain('Your first go counts. Streak: 1 day.')
  })

  test('keeps a streak until a day is missed, which playing late does not mend', async () => {
    const player = await atDaily()
    for (const day of [10, 11, 12]) {
      setDay(day)
      player.wait(20)
      await haveGo(player)
      await player.choose('Menu')
    }
    const streakOn = (day) => (setDay(day), new Goes(player.storage.store).streak)
    expect([12, 13, 14].map(streakOn)).toEqual([3, 3, 0])
    await player.choose('Past days')
    await player.choose('Sat 13 Mar 2027')
    await haveGo(player)
    await player.choose('Menu')
    await player.choose('Back')
    expect(player.screen.items.slice(0, 5).map(({ detail }) => /late|Not played|par$/.exec(detail)[0])).toEqual([
      'late',
      'par',
      'par',
      'par',
      'Not played',
    ])
    expect(streakOn(14)).toBe(0)
  })

  test('reads a go of version 1, and takes a damaged one for a day that was played', () => {
    const { store } = new Player().storage
    store.write(
      'day/2027-03-10-0001-arcade-1804680000000-abcdef',
      '{"version":1,"score":5120,"par":6000,"isLate":false}\n',
    )
    store.write('day/2027-03-09-0001-arcade-1804590000000-abcdef', '{"vers')
    const goes = new Goes(store)
    expect([goes.firstOn('2027-03-10'), goes.streak]).toEqual([
      { attemptId: 'arcade-1804680000000-abcdef', score: 5120, par: 6000, isLate: false },
      2,
    ])
  })
})
