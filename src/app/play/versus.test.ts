import { describe, expect, test } from 'vitest'
import { levelOf } from '../../../test/games.ts'
import { Player } from '../../../test/player.ts'
import { BotFailure } from '../../bots/bot.ts'
import { verifyReplay } from '../../formats/replay/replay-verdict.ts'
import { definitionOf } from '../../games/catalogue.ts'
import { queryOf, setupOfQuery } from '../choosing/links.ts'
import { tableNamed } from '../storage/tables.ts'

const against = (steering, options) => Player.playing('arcade', { preset: { steering }, ...options })
const people = (players, options) => against({ by: 'people', players }, options)
const bannerOf = ({ screen }) => screen.picture.banner?.text
const tagsOf = ({ screen }) => screen.picture.tags.map(({ text, colour }) => `${text} ${colour ?? 'yellow'}`)
const devicesOf = ({ screen }) => screen.hud.players.map(({ device }) => device)
const isEnd = ({ kind }) => kind === 'end'
const isPrompting = (screen) => isEnd(screen) || /MOVE TO START/.test(screen.picture.banner?.text)

/** P1 has the arrows and P2 the letters, and P1 is off to the left. */
async function versusUnderWay(options) {
  const player = await people(2, options)
  await player.press('up', 'w')
  player.waitFor(isPrompting)
  await player.press('left')
  player.wait(500)
  return player
}

describe('versus', () => {
  test('each joins with a device of their own, and nothing moves before Pac-Man does', async () => {
    const player = await people(2)
    player.wait(8000)
    const { tick } = player.view
    expect(bannerOf(player)).toBe('P1 MOVE TO JOIN')
    await player.press('a', 'd')
    expect(bannerOf(player)).toBe('P2 MOVE TO JOIN')
    await player.press('up', 'left')
    player.wait(1000)
    expect([bannerOf(player), player.view.tick]).toEqual(['P1 MOVE TO START', tick])
    expect(player.screen.hud.players.map(({ role, device }) => `${role} ${device}`)).toEqual([
      'Pac-Man WASD',
      'Blinky arrows',
    ])
    expect(tagsOf(player)).toEqual(['P1 yellow', 'P2 red'])
  })

  test('keys that come together each reach their own figure', async () => {
    const player = await versusUnderWay()
    await player.press('right', 's')
    player.wait(50)
    expect(player.view.pacman.direction).toBe('right')
    expect(player.screen.picture.tags).toMatchObject([{ text: 'P2', request: 'down' }])
  })

  test('a device that has not joined steers nothing, and neither help works', async () => {
    const player = await versusUnderWay()
    const { tick } = player.view
    player.app.handle({ type: 'direction', direction: 'right', device: 'pad 1' })
    await player.press('r', 'b')
    player.wait(100)
    expect([player.view.pacman.direction, player.screen.isAutopilot]).toEqual(['left', false])
    expect(player.view.tick).toBeGreaterThan(tick)
  })

  test('roles swap at each death, the higher score wins, and it leaves a replay and no highscore', async () => {
    const player = await versusUnderWay()
    const turns = []
    for (player.waitFor(isPrompting); !isEnd(player.screen); player.waitFor(isPrompting)) {
      turns.push(tagsOf(player).join())
      await player.press(player.view.versus.pacman === 0 ? 'up' : 'w')
    }
    expect(turns.slice(0, 2)).toEqual(['P2 yellow,P1 red', 'P1 yellow,P2 red'])
    expect(turns).toHaveLength(5)
    const { scores } = player.screen.result
    const winner = scores[0] === scores[1] ? 'A draw' : `Player ${scores[0] > scores[1] ? 1 : 2} wins!`
    expect([player.screen.title, player.screen.score]).toEqual([winner, Math.max(...scores)])
    await player.choose('Menu')
    const { tables, saves, lastReplay } = player.storage.kept
    expect([tables, saves]).toEqual([{}, {}])
    expect(verifyReplay(lastReplay).result.scores).toEqual(scores)
  })

  test('its save lies beside an ordinary one, and is continued once both have joined again', async () => {
    const alone = await Player.playing('arcade')
    await alone.press('left')
    alone.wait(6000)
    await alone.app.interrupt()
    const { kept } = alone.storage
    const first = await versusUnderWay({ kept })
    const { view } = first
    await first.app.interrupt()
    const second = new Player({ kept })
    expect(Object.keys(kept.saves)).toHaveLength(2)
    await second.choose('Continue Arcade, 2 players')
    second.wait(3000)
    expect([second.view, bannerOf(second)]).toEqual([view, 'P1 MOVE TO JOIN'])
  })

  test('when it is continued each has their own points, whoever moves first', async () => {
    const player = await versusUnderWay()
    await player.app.interrupt()
    await player.press('enter')
    expect(player.screen.guide).toBe('Make a move to join again: P1 with the arrows, P2 with WASD.')
    await player.press('w', 'up')
    expect(devicesOf(player)).toEqual(['arrows', 'WASD'])
  })

  test('a gamepad that comes back under another number takes the seat that it left, in play or later', async () => {
    let pad = 'pad 1'
    const player = await people(2, { devices: () => ['arrows', 'letters', pad] })
    const push = () => player.app.handle({ type: 'direction', direction: 'left', device: pad })
    await player.press('up')
    push()
    player.waitFor(isPrompting)
    await player.press('left')
    player.wait(500)
    pad = 'pad 2'
    const { tick } = player.view
    player.wait(1000)
    expect([bannerOf(player), player.view.tick]).toEqual(['P2 MOVE TO JOIN', tick])
    push()
    expect(devicesOf(player)).toEqual(['arrows', 'pad 2'])
    await player.app.interrupt()
    pad = 'pad 3'
    await player.press('enter')
    push()
    expect(devicesOf(player)).toEqual([undefined, 'pad 3'])
  })

  test('while it waits, it says how to join and then who is who', async () => {
    const player = await people(2)
    expect(await player.text()).toContain('P1, choose how you steer, and make a move: the arrows or WASD.')
    await player.press('w')
    expect(player.screen.guide).toMatch(/^P2.*: the arrows.$/)
    await player.press('up')
    player.waitFor(isPrompting)
    expect(player.screen.guide).toMatch(/^P1 is Pac-Man, with WASD. P2 is Blinky, with the arrows./)
    await player.press('a')
    expect(player.screen.guide).toBeUndefined()
  })

  test('three players on a phone are told what they lack', async () => {
    const player = await people(3, { devices: () => ['left side', 'right side'] })
    expect(player.screen.guide).toMatch(/^3 players need one more gamepad/)
  })

  test('neither player can change the speed', async () => {
    const player = await versusUnderWay()
    await player.press('+', '+')
    expect(player.screen.speed).toBe(1)
  })

  test.each([
    [1, 'You are Blinky'],
    [2, 'One player is Pac-Man'],
  ])('the instructions are for the mode of %i, and name no key that it refuses', async (players, words) => {
    const player = await people(players)
    await player.press('p')
    await player.choose('Instructions')
    expect(await player.text()).toContain(words)
    expect(await player.text()).not.toMatch(/rewind|larger window/)
  })

  test('the pause menu offers no autopilot, unless that is who plays Pac-Man', async () => {
    const offersAutopilot = async (players) => {
      const player = await people(players)
      await player.press('p')
      return player.screen.items.some(({ label }) => label === 'Autopilot')
    }
    expect([await offersAutopilot(2), await offersAutopilot(1)]).toEqual([false, true])
  })

  test.each([1, 2])('a level with no ghost is refused to %i who would steer one', async (players) => {
    const content = { levels: [levelOf('#####', '#@..#', '#####')] }
    await expect(people(players, { content })).rejects.toThrow('no ghost to steer')
  })

  test('five people each have a figure', async () => {
    const player = await people(5)
    for (const pad of [1, 2, 3, 4, 5]) player.app.handle({ type: 'direction', direction: 'up', device: `pad ${pad}` })
    player.waitFor(isPrompting)
    expect(tagsOf(player)).toEqual(['P1 yellow', 'P2 red', 'P3 pink', 'P4 cyan', 'P5 orange'])
  })
})

test('one person is Blinky with any keys, against the autopilot', async () => {
  const player = await people(1)
  player.waitFor(isPrompting)
  expect(tagsOf(player)).toEqual(['YOU red'])
  await player.press('s')
  player.wait(1500)
  expect([player.view.ghosts[0].direction, player.screen.hud.badges]).toEqual(['down', ['AUTOPILOT']])
  expect(player.view.score).toBeGreaterThan(0)
})

test.each([80, 40])('a terminal of %i columns shows the whole name of a saved mode', async (columns) => {
  const player = await people(1, { columns })
  await player.press('s')
  player.wait(6000)
  await player.app.interrupt()
  expect(await player.text()).toContain('Continue Arcade, as Blinky  ')
})

test('the pack is a mode in the menu, with a table of its own', async () => {
  const player = new Player()
  await player.press('enter', 'down', 'right')
  expect(player.screen.items[1].value).toBe('against the pack')
  await player.choose('Play')
  await player.press('left')
  player.waitFor(isEnd)
  await player.choose('Menu')
  const { tables, lastReplay } = player.storage.kept
  expect(Object.keys(tables)).toEqual(['arcade-against-pack'])
  expect(tableNamed('arcade-against-pack', definitionOf('arcade')).subtitle).toContain('against the pack')
  expect(verifyReplay(lastReplay).result.outcome).toBe('lost')
})

test('a game against the pack that nobody steers is not kept', async () => {
  const player = await against({ by: 'pack' })
  player.wait(8000)
  await player.app.interrupt()
  expect(player.storage.kept.saves).toEqual({})
})

test("a ghost bot's failure is told at once, and the game goes on", async () => {
  const pilot = () => ({
    next() {
      throw new BotFailure('crashed', 'oops')
    },
  })
  const player = await Player.playing('arcade', { ghostBot: { name: 'mine.js', pilot } })
  expect(player.screen.hud.badges).toEqual(['GHOSTS mine.js'])
  await player.press('left')
  player.waitFor(() => player.app.toast)
  expect([player.app.toast, player.screen.hud.badges]).toEqual([expect.stringContaining('ghost bot has failed'), []])
  player.waitFor(isEnd)
  expect(player.screen.lines).toEqual(['The ghosts got you.', 'The ghost bot failed (crashed): oops'])
})

test.each(['versus-9', 'vers', '', 'bot'])('a link with the mode "%s" is refused, with the choices', (mode) => {
  const open = () => setupOfQuery(new URLSearchParams({ mode }), definitionOf('arcade'), { notices: [] })
  expect(open).toThrow(`no mode called "${mode}": choose alone, pack, versus-2`)
})

test('a link holds the mode', async () => {
  const { setup } = (await people(3)).screen
  expect(setupOfQuery(queryOf(setup), definitionOf('arcade'), { notices: [] })).toEqual(setup)
})
