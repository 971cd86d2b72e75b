import { describe, expect, test } from 'vitest'
import { botInputs, gameInPlay, randomInputs, record, stepUntil, tileOf } from '../../test/games.ts'
import { boardOf } from '../bots/navigation.ts'
import { Dice } from '../core/dice.ts'
import { directionOf } from '../core/direction.ts'
import { isOver } from '../core/game.ts'
import { makeReplay } from '../formats/replay/replay.ts'
import { parseReplay } from '../formats/replay/replay-parser.ts'
import { verifyReplay } from '../formats/replay/replay-verdict.ts'
import { SOLO_GAMES } from './catalogue.ts'
import { createGame } from './setup.ts'

const BOT = { by: 'bot' }
const ALONE = { by: 'people', players: 1 }
const GHOSTS = [0, 1, 2, 3]

/** Inputs for every seat, where each ghost that is asked answers as `choose` does. */
const withGhosts = (pacman, choose) => (game) => [
  pacman(game),
  ...GHOSTS.map((ghost) => {
    const choice = game.choiceOf(ghost)
    return choice ? choose(choice) : null
  }),
]

function anyExit(seed) {
  const dice = Dice.real(seed)
  return ({ exits }) => exits[dice.below(exits.length)]
}

describe.each(SOLO_GAMES.filter(({ modes }) => modes).map(({ id }) => id))('steered ghosts in %s', (game) => {
  test.each([
    ['stays', () => 'stay'],
    ['names no exit', ({ exits }) => ['up', 'left', 'down', 'right'].find((move) => !exits.includes(move)) ?? 'stay'],
  ])('a bot that %s leaves the game as it would have been', (_, choose) => {
    const plain = record({ game, seed: 3 }, botInputs(1), 6000)
    const steered = record({ game, seed: 3, steering: BOT }, withGhosts(botInputs(1), choose), 6000)
    expect([steered.result, steered.checkpoints]).toEqual([plain.result, plain.checkpoints])
  })

  test('their replay holds every seat, and plays again', () => {
    const replay = record({ game, steering: BOT }, withGhosts(botInputs(1), anyExit(1)), 4000)
    const text = makeReplay(replay)
    expect(JSON.parse(text)).toMatchObject({ version: 2, steering: BOT, inputs: expect.stringContaining('|') })
    expect(verifyReplay(parseReplay(text)).ok).toBe(true)
    expect(replay.checkpoints).not.toEqual(record({ game }, botInputs(1), 4000).checkpoints)
  })
})

describe('in the arcade', () => {
  test.each(['1980', 'generated'])("on %s mazes a bot's ghost leaves each junction as it is told", (mazes) => {
    const game = createGame({ mazes, steering: BOT, lives: 5 })
    const choose = anyExit(2)
    const due = new Map()
    let obeyed = 0
    const inputs = withGhosts(botInputs(1), (choice) => {
      const move = choose(choice)
      const board = boardOf(game.view())
      const from = board.tileAt(choice.at.x, choice.at.y)
      due.set(choice.ghost, [...(due.get(choice.ghost) ?? []), [from, board.step(from, directionOf(move))]])
      return move
    })
    while (!isOver(game) && game.tick < 9000) {
      const before = GHOSTS.map((ghost) => game.ghostTile(ghost))
      const { modeIndex } = game.round
      const hasPellet = game.step(inputs(game)).some(({ type }) => type === 'pellet')
      // A signal to turn round overrules any choice.
      if (game.phase !== 'playing' || hasPellet || game.round.modeIndex !== modeIndex) due.clear()
      for (const ghost of game.ghosts) if (ghost.mustReverse) due.delete(ghost.id)
      for (const [ghost, [next, ...later]] of due) {
        if (next?.[0] !== before[ghost] || game.ghostTile(ghost) === before[ghost]) continue
        expect(game.ghostTile(ghost)).toBe(next[1])
        due.set(ghost, later)
        obeyed++
      }
    }
    expect(obeyed).toBeGreaterThan(150)
  })

  test("whatever a person presses, a ghost keeps to the corridors at a ghost's pace, and turns back only for a pellet", () => {
    const game = createGame({ steering: ALONE, lives: 5 })
    const pacman = botInputs(1)
    const person = randomInputs(5)
    let [before] = game.view().ghosts
    let wasEaten = false
    while (!isOver(game) && game.tick < 12_000) {
      const { mustReverse, state } = game.ghosts[0]
      const isRoaming = game.phase === 'playing' && state === 'roaming'
      const events = game.step([pacman(game), person()])
      const [after] = game.view().ghosts
      wasEaten ||= after.mode === 'dead'
      if (!mustReverse && game.ghosts[0].mustReverse) expect(events).toContainEqual({ type: 'pellet' })
      if (isRoaming && after.mode !== 'dead') {
        const moved = Math.abs(
          after.x + after.offsetX - before.x - before.offsetX + after.y + after.offsetY - before.y - before.offsetY,
        )
        expect(moved <= 0.25 || moved > 27).toBe(true)
        expect(game.board.exits[game.ghostTile(0)]).not.toBe(0)
        if (!mustReverse && events.length === 0)
          expect(directionOf(after.direction) ^ 2).not.toBe(directionOf(before.direction))
      }
      before = after
    }
    expect([wasEaten, game.deaths > 0 || game.level > 1]).toEqual([true, true])
  })

  test("a person's early press is kept, and then the ghost goes straight on", () => {
    const game = gameInPlay({ steering: ALONE })
    const blinky = () => game.view().ghosts[0]
    game.step([null, 'right'])
    game.step([null, 'down'])
    expect(blinky()).toMatchObject({ direction: 'left', target: null, steered: { request: 'down' } })
    stepUntil(game, () => blinky().direction === 'down')
    expect([tileOf(blinky()), blinky().steered.request]).toEqual([[9, 14], null])
    stepUntil(game, () => blinky().direction !== 'down')
    expect(tileOf(blinky())).toEqual([9, 23])
  })

  test('a person may turn up where a ghost by itself would not', () => {
    const game = gameInPlay({ steering: ALONE })
    game.step([null, 'up'])
    stepUntil(game, () => game.view().ghosts[0].direction === 'up')
    expect(tileOf(game.view().ghosts[0])).toEqual([12, 14])
  })

  test("a simulated copy knows no pilot's mind, but obeys its own inputs", () => {
    const game = gameInPlay({ steering: BOT })
    stepUntil(game, () => game.choiceOf(0))
    const ways = (copyOf) =>
      new Set(
        Array.from({ length: 20 }, (_, seed) => {
          const copy = copyOf(seed)
          for (let tick = 0; tick < 18; tick++) copy.step()
          return copy.ghostHeading(0)
        }),
      ).size
    const told = (copy) => (copy.step([null, 'up']), copy)
    expect(ways((seed) => told(game.clone(seed)))).toBe(1)
    expect(ways((seed) => told(game.clone()).clone(seed))).toBe(2)
  })
})

describe('versus', () => {
  const steering = { by: 'people', players: 3 }

  test('each player has a game of their own, and plays it a life at a time', () => {
    const game = createGame({ steering, lives: 2, bonusLife: 'none' })
    const turns = [0]
    const events = []
    while (!isOver(game)) {
      const { pacman } = game.view().versus
      if (pacman !== turns.at(-1)) turns.push(pacman)
      events.push(...game.step(pacman === 1 ? 'right' : 'left'))
    }
    const alone = (move) => record({ lives: 2, steering: ALONE }, () => move, 1e5).result.score
    expect(turns).toEqual([0, 1, 2, 0, 1, 2])
    expect(game.scores).toEqual([alone('left'), alone('right'), alone('left')])
    expect([game.deaths, events.filter(({ type }) => type === 'lost').length]).toEqual([6, 1])
  })

  test('a match is one replay, which vouches for every score', () => {
    const [pacman, blinky] = [randomInputs(1), randomInputs(2)]
    const text = makeReplay(record({ steering }, () => [pacman(), blinky()], 1e5))
    expect(verifyReplay(parseReplay(text)).ok).toBe(true)
    expect(verifyReplay(parseReplay(text.replace('"scores":[', '"scores":[9'))).difference).toContain('scores')
  })
})

test.each([
  [{ game: 'ascii', steering: BOT }, 'does not take the option "steering"'],
  [{ steering: { by: 'dog' } }, 'steering must be one of {"by":"pack"}, {"by":"bot"}'],
  [{ steering: { by: 'people', players: 6 } }, 'not {"by":"people","players":6}'],
])('%j is refused', (options, message) => {
  expect(() => createGame(options)).toThrow(message)
})
