import { describe, expect, test } from 'vitest'
import { levelOf } from '../../test/games.ts'
import { playTurn } from '../bots/bot.ts'
import { dangerBot } from '../bots/danger/bot.ts'
import { legalMoves } from '../bots/navigation.ts'
import { Dice } from '../core/dice.ts'
import { MOVES } from '../core/direction.ts'
import { makeReplay } from '../formats/replay/replay.ts'
import { parseReplay } from '../formats/replay/replay-parser.ts'
import { verifyReplay } from '../formats/replay/replay-verdict.ts'
import { SOLO_GAMES } from '../games/catalogue.ts'
import { createGame } from '../games/setup.ts'
import { createBatch } from './batch.ts'

const [LEFT, RIGHT, STAY] = [1, 3, 4]
const line = (row) => ({ game: 'course', sticky: 0, levels: [levelOf(row)] })

function randomActions(seed) {
  const dice = Dice.real(seed)
  return () => dice.below(5)
}

function botActions() {
  const bot = dangerBot()({ seed: 1 })
  return (batch) => MOVES.indexOf(bot.move({ view: batch.view() }))
}

/** The steps of the first game, until its episode ends. */
function playOut(batch, actionOf, most = 5000) {
  const steps = []
  do steps.push(batch.step([actionOf(batch)]))
  while (steps.length < most && !steps.at(-1).terminated[0] && !steps.at(-1).truncated[0])
  return steps
}

function started(options, seed = 1) {
  const batch = createBatch(options)
  batch.reset(seed)
  return batch
}

describe.each(SOLO_GAMES.map(({ id }) => id))('%s', (id) => {
  test("a step is a bot's turn in the game of that seed, and its reward is the points", () => {
    const batch = started({ game: id, sticky: 0 }, 7)
    const game = createGame({ game: id, seed: 7 })
    const actionOf = randomActions(1)
    while (!game.isTurn) game.step(null)
    for (let step = 0; step < 150 && game.isTurn; step++) {
      const [action, before] = [actionOf(), game.score]
      const { rewards, lives, levels, terminated, actionMasks } = batch.step([action])
      playTurn(game, MOVES[action])
      expect([rewards[0], lives[0], levels[0]]).toEqual([game.score - before, game.lives, game.level])
      expect(terminated[0]).toBe(Number(game.phase === 'lost' || game.phase === 'won'))
      expect(MOVES.filter((_, move) => actionMasks[move])).toEqual([...legalMoves(game.view()), 'stay'])
    }
    expect(batch.view()).toEqual(game.view())
  })

  test('a state has the same future here and in another batch, and its replay verifies', () => {
    const batch = started({ game: id })
    playOut(batch, botActions(), 12)
    const state = batch.cloneState()
    const futureIn = (other) => {
      const first = other.restoreStates([JSON.parse(JSON.stringify(state))])
      const actionOf = randomActions(2)
      const steps = [first, ...Array.from({ length: 120 }, () => other.step([actionOf()]))]
      return steps.map(({ observations, scores }) => [Buffer.from(observations).toString('latin1'), scores[0]])
    }
    const future = futureIn(batch)
    expect(futureIn(batch)).toEqual(future)
    expect(futureIn(createBatch({ game: id }))).toEqual(future)
    const replay = parseReplay(makeReplay(batch.replay()))
    expect(verifyReplay(replay)).toMatchObject({ ok: true, result: { score: future.at(-1)[1] } })
  })
})

test('a game in a batch plays as it would alone, episode after episode', () => {
  const [many, one] = [started({ game: 'ascii', count: 3 }, 5), started({ game: 'ascii' }, 7)]
  const actionOf = randomActions(1)
  const seeds = new Set()
  for (let step = 0; step < 300; step++) {
    const action = actionOf()
    const [all, alone] = [many.step([actionOf(), actionOf(), action]), one.step([action])]
    expect(Buffer.from(all.observations.subarray(2 * alone.observations.length)).equals(alone.observations)).toBe(true)
    seeds.add(alone.seeds[0])
  }
  const [first, ...later] = seeds
  expect([first, later.length > 2, later.every((seed) => seed >= 2 ** 31)]).toEqual([7, true, true])
})

test('the step after the last starts an episode, and what was handed out stays as it is', () => {
  const batch = createBatch(line('#@.#'))
  const first = batch.reset()
  const kept = structuredClone(first)
  expect(batch.step([RIGHT])).toMatchObject({ rewards: { 0: 9 }, terminated: { 0: 1 }, won: { 0: 1 } })
  expect(batch.step([RIGHT])).toMatchObject({
    rewards: { 0: 0 },
    terminated: { 0: 0 },
    observations: kept.observations,
  })
  expect(first).toEqual(kept)
})

test('without autoreset, a mask chooses the games to start again', () => {
  const batch = started({ ...line('#.@..#'), count: 2, autoreset: false, maxEpisodeSteps: 2 })
  batch.step([LEFT, RIGHT])
  expect([...batch.reset(undefined, [true, false]).scores]).toEqual([0, 9])
  expect(batch.step([STAY, STAY])).toMatchObject({ truncated: { 0: 0, 1: 1 }, terminated: { 1: 0 } })
  expect(() => batch.step([LEFT, LEFT])).toThrow('call reset')
  expect(batch.view(0).score).toBe(0)
})

test('an agent that eats nothing is truncated', () => {
  const steps = playOut(started(line('#@.#')), () => STAY)
  expect([steps.length, steps.at(-1).truncated[0], steps.at(-1).terminated[0]]).toEqual([1000, 1, 0])
})

test('an episode may be a life or a level', () => {
  const life = playOut(started({ episode: 'life' }), randomActions(1)).at(-1)
  expect(life).toMatchObject({ terminated: { 0: 1 }, lives: { 0: 2 }, won: { 0: 0 } })
  const batch = started({ episode: 'level', level: 2, sticky: 0 })
  expect(playOut(batch, botActions()).at(-1)).toMatchObject({ terminated: { 0: 1 }, levels: { 0: 2 }, won: { 0: 1 } })
  const replay = batch.replay()
  expect([replay.result.outcome, verifyReplay(replay).ok]).toEqual(['won', true])
})

test('by default, a list of moves learnt by heart does not pay where the ghosts roll no dice', () => {
  const options = { game: 'arcade', level: 21, episode: 'level' }
  const actions = []
  const actionOf = botActions()
  const learnt = playOut(started({ ...options, sticky: 0 }), (batch) => {
    actions.push(actionOf(batch))
    return actions.at(-1)
  }).at(-1).scores[0]
  const meanScore = (sticky) => {
    const scores = Array.from({ length: 10 }, (_, seed) => {
      const left = [...actions]
      return playOut(started({ ...options, sticky }, seed), () => left.shift(), actions.length).at(-1).scores[0]
    })
    return scores.reduce((sum, score) => sum + score) / scores.length
  }
  expect(meanScore(0)).toBe(learnt)
  expect(meanScore(undefined)).toBeLessThan(learnt / 2)
})

test('episodes draw their level, their file or their seed', () => {
  const levels = [levelOf('#@.#'), levelOf('#@..#', '#####')]
  const drawn = (options, read) => {
    const batch = started({ ...options, count: 30 })
    batch.reset()
    return new Set(Array.from({ length: 30 }, (_, index) => read(batch.replay(index).setup)))
  }
  expect(drawn({ level: [3, 9] }, ({ level }) => level)).toEqual(new Set([3, 9]))
  expect(drawn({ game: 'ascii', seeds: [4, 5] }, ({ seed }) => seed)).toEqual(new Set([4, 5]))
  expect(drawn({ levels, suite: true }, (setup) => `${setup.levels.map(({ width }) => width)}`)).toEqual(
    new Set(['4', '5']),
  )
  expect(createBatch({ game: 'course', levels, suite: true }).shape).toEqual([7, 2, 5])
})

test('where a level is a whole game, the built-in ones share a shape, and episodes draw among files', () => {
  const shapeOf = (options) => createBatch({ game: 'berkeley', ...options }).shape
  expect(shapeOf({ level: 'tiny' })).toEqual(shapeOf({ level: ['medium', 4] }))
  expect(shapeOf({ level: 'tiny', size: [5, 7] })).toEqual([7, 5, 7])
  const batch = started({ game: 'berkeley', count: 20, levels: [levelOf('#@.#'), levelOf('#@..#')] })
  expect(new Set(Array.from({ length: 20 }, (_, index) => batch.view(index).dotsLeft))).toEqual(new Set([1, 2]))
})

test('a state restored with a seed has other dice, which later states keep', () => {
  const batch = started({ game: 'ascii', sticky: 0 })
  const state = batch.cloneState()
  const ghostsAfter = (seed) => {
    batch.restoreStates([state], seed)
    playOut(batch, () => STAY, 12)
    return JSON.stringify(batch.view().ghosts)
  }
  expect(new Set([undefined, 1, 2, 2].map(ghostsAfter)).size).toBe(3)
  const other = createBatch({ game: 'ascii', sticky: 0 })
  other.restoreStates([batch.cloneState()])
  expect(other.view()).toEqual(batch.view())
  expect(() => batch.replay()).toThrow('a change of dice')
  expect(() => createBatch({ game: 'ascii' }).restoreStates([state])).toThrow('not a state of this game')
})

test.each([
  { actions: '19' },
  { actions: 1 },
  { actions: '4'.repeat(1e6) },
  { seed: -1 },
  { episode: undefined },
  { reseeds: null },
  { reseeds: [[0]] },
  { reseeds: [[5, 1]] },
])('edited state %# is refused, and no game changes', (edit) => {
  const batch = started({ game: 'course' })
  const state = batch.cloneState()
  expect(() => batch.restoreStates([{ ...state, ...edit }])).toThrow('this state is damaged')
  expect(batch.cloneState()).toEqual(state)
})

test.each([
  [{ sticky: 1 }, 'sticky must be a chance'],
  [{ count: 0 }, 'the number of games'],
  [{ count: 1e6 }, 'over the limit'],
  [{ episode: 'lives' }, 'one of game, level, life'],
  [{ seed: 1 }, 'give it to reset'],
  [{ steering: { by: 'bot' } }, 'does not take steering'],
  [{ seeds: [] }, 'seeds must be a list'],
  [{ level: [] }, 'level must be'],
  [{ level: [1, 256] }, 'from 1 to 255'],
  [{ size: [10, 10] }, 'from 36 and 32'],
  [{ suite: true }, 'suite needs levels'],
  [{ mazes: 'generated', levels: [levelOf('#@.#')] }, 'does not go with levels'],
  [{ stiky: 0 }, 'does not take the option "stiky"'],
])('%j is refused', (options, reason) => {
  expect(() => createBatch(options)).toThrow(reason)
})

test('a wrong step moves no game', () => {
  expect(() => createBatch().step([0])).toThrow('call reset first')
  const batch = started({ ...line('#@..#'), count: 2 })
  for (const wrong of [5, -1, 0.5, 'up', null]) expect(() => batch.step([RIGHT, wrong])).toThrow('an action must be')
  expect(() => batch.step([RIGHT])).toThrow('as many actions as games')
  expect(batch.view().score).toBe(0)
})
