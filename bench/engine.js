// Ticks, clones and views a second, through the built library. Each game runs in a process of its own.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { Bench } from 'tinybench'
import { createGame, playTurn } from '../dist/index.js'
import { GAME_IDS, randomMoves, report } from './measure.js'

const BATCH = 10_000

const SETUPS = {
  ...Object.fromEntries(GAME_IDS.map((game) => [game, { game }])),
  'arcade, generated': { mazes: 'generated' },
}

async function measure(id) {
  const start = createGame(SETUPS[id])
  playTurn(start, 'left')
  const pace = Math.ceil(start.view().ticksPerTile * 2)
  const nextMove = randomMoves()
  const kept = Array(64).fill(null)
  let game = start.clone()
  let games = 0
  // Random play. It starts again at each death or cleared level, so that no cheap pause is counted.
  const tick = (count) => {
    game.step(count % pace === 0 ? nextMove() : null)
    if (game.phase !== 'playing') game = start.clone(++games)
  }
  const bench = new Bench({ time: 1000, warmupTime: 500 })
  bench.add('ticks', () => {
    for (let count = 0; count < BATCH; count++) tick(count)
  })
  bench.add('clones', () => {
    for (let count = 0; count < BATCH; count++) kept[count & 63] = start.clone()
  })
  bench.add('views', () => {
    // With a tick before each, as in real use.
    for (let count = 0; count < BATCH; count++) {
      tick(count)
      kept[count & 63] = game.view()
    }
  })
  await bench.run()
  report(
    id,
    bench.tasks.map(({ name, result }) => `${(BATCH / result.latency.p50 / 1000).toFixed(1)}M ${name}/s`).join(', '),
  )
}

if (process.argv[2]) await measure(process.argv[2])
else
  for (const id of Object.keys(SETUPS))
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), id], { stdio: 'inherit' })

if (process.argv[2] === 'arcade, generated') {
  const bench = new Bench({ time: 1000, warmupTime: 500 })
  let seed = 0
  bench.add('maze', () => createGame({ mazes: 'generated', seed: ++seed }))
  await bench.run()
  const { mean, p99 } = bench.tasks[0].result.latency
  report('a new generated maze', `${mean.toFixed(2)} ms, and under ${p99.toFixed(1)} ms 99 times in 100`)
}
