import { describe, expect, test } from 'vitest'
import { botInputs, levelOf, stepUntil, tileOf } from '../../../test/games.ts'
import { Player } from '../../../test/player.ts'
import { legalMoves } from '../../bots/navigation.ts'
import { isOver } from '../../core/game.ts'
import { definitionOf, SOLO_GAMES } from '../../games/catalogue.ts'
import { createGame } from '../../games/setup.ts'
import { ghostPaths } from './ghost-paths.ts'
import { Observer } from './thinking.ts'

/** The tiles that each ghost really takes, on the game's own dice. */
function realPaths(game) {
  const future = game.clone()
  const paths = game.view().ghosts.map((ghost) => [tileOf(ghost).join()])
  for (let tick = 0; tick < 200 && future.phase === 'playing'; tick++) {
    future.step(null)
    for (const [index, ghost] of future.view().ghosts.entries()) {
      if (paths[index].at(-1) !== tileOf(ghost).join()) paths[index].push(tileOf(ghost).join())
    }
  }
  return paths
}

test.each(SOLO_GAMES.map(({ id }) => id))('in %s the paths that are shown come true', (id) => {
  const game = createGame({ game: id, seed: 5 })
  const inputs = botInputs(5)
  let stepsShown = 0
  for (let turn = 0; turn < 120 && !isOver(game); turn++) {
    game.step(inputs(game))
    stepUntil(game, () => game.isTurn || isOver(game))
    const real = realPaths(game)
    for (const [ghost, path] of ghostPaths(game, game.view()).entries()) {
      // Where he is caught on these dice, the real path is the shorter.
      const length = Math.min(path.length, real[ghost].length)
      expect(path.slice(0, length).map((tile) => tileOf(tile).join())).toEqual(real[ghost].slice(0, length))
      stepsShown += path.length - 1
    }
  }
  expect(stepsShown).toBeGreaterThan(20)
})

test('the advice is for the moment shown, however one got there', () => {
  const game = createGame({ game: 'course' })
  const inputs = botInputs(1)
  const moments = Array.from({ length: 60 }, () => (game.step(inputs(game)), game.clone()))
  const observer = new Observer(definitionOf('course'))
  observer.toggle('figures')
  for (const moment of [...moments, ...moments.toReversed()]) {
    const { directions } = observer.thinking(moment, moment.view()).figures.thoughts
    expect(directions.map(({ move }) => move)).toEqual(legalMoves(moment.view()))
  }
})

test.each(
  SOLO_GAMES.flatMap(({ id }) => [
    [id, 80, 24],
    [id, 120, 40],
    [id, 100, 20],
  ]),
)('in %s at %i x %i, the thoughts leave the board where it is', async (game, columns, rows) => {
  const player = await Player.playing(game, { columns, rows, colourBits: 1 })
  const walls = async () => (await player.lines()).map((line) => line.search(/[║│#╔╭]/)).slice(0, rows / 2)
  const before = await walls()
  await player.press('t')
  expect([await walls(), await player.text()]).toEqual([before, expect.stringContaining('safe')])
  await player.press('f')
  expect([await walls(), await player.text()]).toEqual([before, expect.stringContaining('the danger bot')])
})

test('the figures open and close within the thoughts, and never show a negative zero', async () => {
  const player = await Player.playing('course')
  await player.press('b', 'f')
  for (let turn = 0; turn < 60; turn++) {
    player.wait(200)
    expect(await player.text()).not.toContain('-0.0')
  }
  await player.press('f')
  expect([player.screen.thinking.figures, player.screen.thinking.ways]).toEqual([undefined, expect.any(Object)])
  await player.press('t')
  expect(player.screen.thinking).toBe(null)
})

test("advice is not passed off as a silent bot's thoughts", async () => {
  const bot = { name: 'mine.js', isBuiltIn: false, pilot: () => ({ next: () => 'left' }) }
  const player = await Player.playing('course', { bot })
  await player.press('f')
  player.wait(2000)
  expect(player.screen.thinking.figures.thinker).toBe('the danger bot')
})

test('choosing another autopilot in pause changes the one that is flying', async () => {
  const player = await Player.playing('arcade')
  await player.press('b', 'f', 'p')
  await player.choose('Autopilot')
  await player.press('p')
  player.wait(5000)
  expect([player.screen.hud.badges, player.screen.thinking.figures.thinker]).toEqual([
    ['PRACTICE', 'AUTOPILOT'],
    'search',
  ])
})

describe('in a replay', () => {
  async function watching(game, options) {
    const player = await Player.playing(game, options)
    await player.press('b')
    player.waitFor(({ kind }) => kind === 'end')
    await player.press('escape', 'escape')
    await player.choose('Watch last game')
    return player
  }

  test('a key steps one turn either way, and the thoughts are the recorded ones', async () => {
    const player = await watching('arcade', { preset: { options: { lives: 1, bonusLife: 'none' } } })
    const ticks = []
    for (const key of '...,,') ticks.push((await player.press(key), player.view.tick))
    expect([ticks[0], ticks[3], ticks[4], player.screen.timeline.isPaused]).toEqual([258, ticks[1], 258, true])
    expect(ticks[2] - ticks[1]).toBeGreaterThan(1)
    await player.press('f')
    expect(player.screen.thinking.figures.thinker).toBe('as recorded')
  })

  test('a key goes to the last move before the next or the last death', async () => {
    const levels = [levelOf('#######', '#@ 1 .#', '#######')]
    const player = await watching('screen', { content: { levels }, preset: { options: { difficulty: 'expert' } } })
    const lives = []
    for (const key of 'nnnnv') lives.push((await player.press(key), player.view.lives))
    expect(lives).toEqual([3, 2, 1, 1, 2])
    await player.press('.')
    expect(player.view.lives).toBe(1)
  })
})
