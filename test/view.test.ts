import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseReplay } from '../src/formats/replay/replay-parser.ts'
import { startGame } from '../src/games/setup.ts'
import { pacgum, ROOT, scratchFolder } from './command.ts'

const FILE = join(ROOT, 'test/replays/arcade.replay')
const { setup, inputs } = parseReplay(readFileSync(FILE, 'utf8'))

/** The views at each of a bot's turns, until the game meets a condition. */
function turnsUntil(isReached) {
  const views = []
  for (const game = startGame(setup); !isReached(game); game.step(inputs.at(game.tick))) {
    if (game.isTurn) views.push(game.view())
  }
  return views
}

const view = (args, folder?) => pacgum(['view', FILE, ...args], folder)

test('the view at a tick, and before a death', () => {
  expect(JSON.parse(view(['--tick', '0']).stdout)).toEqual(startGame(setup).view())
  expect(JSON.parse(view(['--death', '1']).stdout)).toEqual(turnsUntil(({ deaths }) => deaths > 0).at(-1))
  expect(view(['--tick', '99999999'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`0 to ${inputs.length}`),
  })
})

test("--messages is a program's input up to the tick", () => {
  const lines = view(['--tick', '400', '--messages']).stdout.trimEnd().split('\n')
  const turns = turnsUntil(({ tick }) => tick > 400).map((seen, turn) => ({ type: 'turn', turn, view: seen }))
  expect(lines.map((line) => JSON.parse(line))).toEqual([expect.objectContaining({ type: 'start' }), ...turns])
})

test('a module is shown the recorded game, whatever it answers', () => {
  const folder = scratchFolder({
    'bot.js': `export default () => {
      let [turns, game] = [0]
      return {
        move: ({ simulate }) => (turns++, (game = simulate()), 'stay'),
        thoughts: () => ({ mode: [turns, game.pacmanX, game.pacmanY, game.score] + '' }),
      }
    }`,
  })
  const turns = turnsUntil(({ deaths }) => deaths > 0)
  const { tick, pacman, score } = turns.at(-1)
  expect(JSON.parse(view(['--death', '1', '--bot', 'bot.js'], folder).stdout)).toMatchObject({
    tick,
    move: 'stay',
    recorded: inputs.at(tick),
    thoughts: { mode: [turns.length, pacman.x, pacman.y, score].join() },
  })
})

test("a team's bot is asked with what that team saw", () => {
  const replay = join(ROOT, 'test/replays/capture.replay')
  const printed = (...flags) => JSON.parse(pacgum(['view', replay, '--tick', '6', ...flags]).stdout)
  const seen = (view) => view.agents.map(({ x }) => x !== null)
  expect([seen(printed()), seen(printed('--team', 'blue'))]).toEqual([
    [true, true, true, true],
    [false, true, false, true],
  ])
  expect(printed('--team', 'blue', '--bot', 'random').agent % 2).toBe(1)
  expect(pacgum(['view', replay, '--team', 'green']).stderr).toContain('--team must be red or blue')
})
