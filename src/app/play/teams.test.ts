import { describe, expect, test } from 'vitest'
import { Player } from '../../../test/player.ts'
import { localPilot } from '../../bots/pilot.ts'
import { inputAt } from '../../core/seats.ts'
import { parseLevel } from '../../formats/level/level.ts'
import { makeReplay } from '../../formats/replay/replay.ts'
import { parseReplay } from '../../formats/replay/replay-parser.ts'
import { verifyReplay } from '../../formats/replay/replay-verdict.ts'
import { WatchScene, watchableOf } from '../scenes/watch.ts'

const HALL = [
  '%%%%%%%%%%%%%%%%%%%%%%',
  '%1        ...       2%',
  '%% %%%%%%%%%%%%%%%% %%',
  '%3.....%%%%%%%%.....4%',
  '%'.repeat(22),
]
const inHall = (options = {}, preset = {}) => ({
  content: { levels: [parseLevel(HALL.join('\n'), 'hall.lay').level] },
  preset: { options: { first: 'red', moves: 200 }, ...preset },
  ...options,
})
const TWO_PEOPLE = { steering: { by: 'people', players: 2 } }

const teamBot = (name, move) => ({
  name,
  isBuiltIn: false,
  pilot: (setup) =>
    localPilot(() => {
      let asked
      return {
        move: (turn) => move((asked = turn)),
        thoughts: () => ({
          mode: name,
          move: 'stay',
          directions: [],
          marks: [{ label: 'guess', tiles: [[5 + asked.agent, 1]] }],
        }),
      }
    }, setup),
})
const still = (name) => teamBot(name, () => 'stay')
const untilTick = (player, tick) => player.waitFor(({ picture }) => picture.view.tick >= tick)
const places = ({ view }) => view.agents.map(({ x }) => x)

describe('one person', () => {
  test('sees only what the team sees, and nothing moves before the first key', async () => {
    const player = await Player.playing('capture', inHall())
    player.wait(3000)
    const { picture } = player.screen
    expect([picture.view.tick, places(player), picture.ghosts.length]).toEqual([0, [1, null, 1, null], 2])
    expect([picture.teams.isInSight(6, 1), picture.teams.isInSight(7, 1), picture.teams.border]).toEqual([
      true,
      false,
      11,
    ])
    expect(await player.text()).toMatch(/YOU[\s\S]*RED|RED[\s\S]*YOU/)
  })

  test.each([0, 1, 2, 3])('is not stopped by a key into a wall at tick %i of a round', async (tick) => {
    const player = await Player.playing('capture', inHall())
    await player.press('right')
    untilTick(player, 8 + tick)
    await player.press('up')
    untilTick(player, 20)
    expect(player.view.agents[0].x).toBe(6)
  })

  test('plays beside a partner against a named team, whose game is never saved to go on against another', async () => {
    const player = await Player.playing('capture', inHall({ teamBots: [undefined, still('mine')] }))
    await player.press('right')
    untilTick(player, 20)
    expect([player.view.agents[0].x, places(player)[1], player.screen.hud.badges]).toEqual([6, null, ['BLUE mine']])
    const { inputs } = player.app.replay
    expect([inputAt(inputs.at(17), 1), inputAt(inputs.at(19), 3)]).toEqual(['stay', 'stay'])
    await player.press('p')
    await player.app.interrupt()
    expect(player.storage.kept.saves).toEqual({})
  })

  test('saves, continues and rewinds, and the game enters no table', async () => {
    const player = await Player.playing('capture', inHall())
    await player.press('right')
    untilTick(player, 20)
    const before = places(player)
    await player.app.interrupt()
    await player.choose('Continue Capture')
    expect(places(player)).toEqual(before)
    await player.press('r', 'right')
    expect(player.view.tick).toBe(17)
    player.waitFor(({ kind }) => kind === 'end')
    expect(player.screen.items.map(({ label }) => label)).toEqual(['Play again', 'Watch it', 'Rewind', 'Menu'])
    await player.choose('Menu')
    const { tables, saves, lastReplay } = player.storage.kept
    expect([tables, saves, verifyReplay(lastReplay).ok]).toEqual([{}, {}, true])
  })
})

test('the title opens the easy game, whose opponents rest every fourth round, and its replay reads back', async () => {
  const player = new Player()
  await player.choose('Capture')
  await player.press('enter', 'up')
  untilTick(player, 64)
  const { setup, inputs } = parseReplay(makeReplay(player.app.replay))
  const movesOf = (seat) => Array.from({ length: 64 }, (_, tick) => inputAt(inputs.at(tick), seat)).filter(Boolean)
  expect(setup.steering).toEqual({ by: 'slow' })
  expect(movesOf(1).filter((_, round) => round % 4 === 0)).toEqual(Array(4).fill('stay'))
  expect(movesOf(2).filter((_, round) => round % 4 === 0)).not.toEqual(Array(4).fill('stay'))
})

test("a partner's marks are named even at 80 x 24", async () => {
  const player = await Player.playing('capture')
  await player.press('up', 't')
  untilTick(player, 40)
  expect(await player.text()).toMatch(/partner.*1 agent 1 +2 agent 3/)
})

test('two people join, see everybody, and steer one agent each', async () => {
  const player = await Player.playing('capture', inHall({}, TWO_PEOPLE))
  await player.press('d', 'left', 'd', 'left')
  untilTick(player, 12)
  expect([places(player).slice(0, 2), player.screen.picture.tags.map(({ text }) => text)]).toEqual([
    [4, 17],
    ['P1', 'P2'],
  ])
})

describe('two bots', () => {
  const ended = async (teamBots, options) => {
    const player = await Player.playing('capture', inHall({ teamBots, ...options }))
    player.waitFor(({ kind }) => kind === 'end')
    return player
  }

  test('that stand still draw', async () => {
    const { screen } = await ended([still('a'), still('b')])
    expect(screen).toMatchObject({ title: 'A draw', isVictory: false, lines: ['Red brought home 0 dots, and blue 0.'] })
    expect(screen.backdrop.hud.badges).toEqual(['RED a', 'BLUE b'])
  })

  test.each([
    [0, 'Blue wins!', /^Red failed \(invalid\)/],
    [1, 'Red wins!', /^Blue failed \(invalid\)/],
  ])('team %i loses by failing', async (team, title, reason) => {
    const { screen } = await ended(
      [still('a'), still('b')].with(
        team,
        teamBot('bad', () => 'north'),
      ),
    )
    expect([screen.title, screen.lines[1]]).toEqual([title, expect.stringMatching(reason)])
  })

  test.each([8, 1])(
    "are watched whole or as either saw it, with that team's marks, in %i-bit colour",
    async (colourBits) => {
      const player = await ended([still('a'), still('b')], { colourBits })
      const replay = parseReplay(makeReplay(player.app.replay))
      player.app.open(new WatchScene(player.app, [watchableOf(replay)]))
      await player.press('t', 'right')
      const seen = []
      for (let press = 0; press < 3; press++) {
        const { timeline, thinking } = player.screen
        seen.push([timeline.sight, places(player), thinking.figures.thoughts.mode, thinking.marks[0].tiles])
        expect(await player.text()).toContain('1 guess')
        await player.press('c')
      }
      expect(seen).toEqual([
        ['whole', [1, 20, 1, 20], 'a', [[5, 1, 1]]],
        ['red', [1, null, 1, null], 'a', [[5, 1, 1]]],
        ['blue', [null, 20, null, 20], 'b', [[6, 1, 1]]],
      ])
      expect(player.screen.timeline.canReview).toBe(false)
    },
  )
})

test("a lone Pac-Man's marks are drawn too, in play and in the replay", async () => {
  const thoughts = () => ({
    mode: 'a',
    move: 'stay',
    directions: [],
    marks: [
      {
        label: 'seen',
        tiles: [
          [1, 1],
          [2, 1, 0.1],
          [300, 300],
        ],
      },
    ],
  })
  const bot = {
    name: 'marker',
    isBuiltIn: false,
    pilot: (setup) => localPilot(() => ({ move: () => 'stay', thoughts }), setup),
  }
  const player = await Player.playing('berkeley', { bot, columns: 120, rows: 40 })
  untilTick(player, 2)
  const plain = await player.text()
  await player.press('t')
  const live = await player.text()
  player.app.open(new WatchScene(player.app, [watchableOf(parseReplay(makeReplay(player.app.replay)))]))
  await player.press('t')
  expect([plain, live, await player.text()].map((text) => /1.{4},[^]*1 seen/.test(text))).toEqual([false, true, true])
})
