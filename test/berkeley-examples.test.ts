import { join } from 'node:path'
import { expect, test } from 'vitest'
import { arenaJson } from './bots.ts'
import { ROOT, scratchFolder } from './command.ts'

function resultsOf(example, args, folder?) {
  const bot = join(ROOT, 'examples/bots', example)
  const { status, json } = arenaJson(['berkeley', ...args, '--bot', bot, '--jobs', '1'], folder)
  expect(status).toBe(0)
  return json
}

test('breadth-first search takes a shortest way to each dot', () => {
  const folder = scratchFolder({ 'loop.lay': ['%%%%%%%', '%P   .%', '% %%% %', '%   . %', '%%%%%%%'].join('\n') })
  expect(resultsOf('bfs.js', ['loop.lay', '--games', '1'], folder).results).toMatchObject([
    { outcome: 'won', ticks: 7, score: 513 },
  ])
})

test('between two ghosts alpha-beta gives up at once, and expectimax takes its chance', () => {
  // The ghost on the left either comes up the corridor, or goes down and leaves the way to the dot open.
  const folder = scratchFolder({ 'trap.lay': ['%%%%%%%%', '%.G  PG%', '%% %%%%%', '%% %%%%%', '%%%%%%%%'].join('\n') })
  const play = (example) => resultsOf(example, ['trap.lay', '--games', '20'], folder)
  expect(new Set(play('alphabeta.js').results.map(({ score }) => score))).toEqual(new Set([-501]))
  expect(play('expectimax.js').wins).toBeGreaterThan(2)
})

test.each(['alphabeta.js', 'expectimax.js'])('%s wins most games against random ghosts', (example) => {
  expect(resultsOf(example, ['--games', '6']).wins).toBeGreaterThan(3)
})
