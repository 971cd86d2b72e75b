// Successors a second in berkeley, as minimax makes them three rounds deep, and moves a second in whole games of capture.
import { Bench } from 'tinybench'
import { createGame, moveTowards, nearestTile, playTurn, searchBot } from '../dist/index.js'
import { report } from './measure.js'

const DEPTH = 3

/** Every position of one game, so that eating, fright and endings all have their share. */
function positionsOfAGame() {
  const game = createGame({ game: 'berkeley', level: 'medium', ghosts: 'directional' })
  const bot = searchBot({ seed: 1 })
  const positions = []
  while (game.phase === 'playing') {
    positions.push(game.clone())
    playTurn(game, bot.move({ view: game.view(), simulate: (seed) => game.clone(seed) }))
  }
  return positions
}

/** Each agent fetches three dots and takes them home, so that eating, hits and drops all have their share. */
function captureGameOf(seed) {
  const start = createGame({ game: 'capture', level: 'generated', seed })
  const steps = []
  for (const game = start.clone(); game.phase === 'playing'; game.step(steps.at(-1).inputs)) {
    const agent = game.view().mover
    const view = game.view(agent)
    const isAway = (x) => x < view.tiles[0].length / 2 === (agent % 2 === 1)
    const tiles = view.tiles.map((row) => row.replace(/\./g, (dot, x) => (isAway(x) ? dot : ' ')))
    const { carrying, start: home } = view.agents[agent]
    const move = moveTowards(view, (carrying < 3 && nearestTile({ ...view, tiles }, '.')) || home)
    steps.push({ agent, move, inputs: [0, 1, 2, 3].map((other) => (other === agent ? move : null)) })
  }
  return { start, steps }
}

let successors = 0

function minimax(game, agent, depth) {
  if (agent > game.ghostCount) return minimax(game, 0, depth - 1)
  if (depth === 0 || game.phase !== 'playing') return game.score
  let best = agent === 0 ? -Infinity : Infinity
  for (const move of game.legalMoves(agent)) {
    successors++
    const value = minimax(game.successor(agent, move), agent + 1, depth)
    best = agent === 0 ? Math.max(best, value) : Math.min(best, value)
  }
  return best
}

const positions = positionsOfAGame()
// By CPU time, so that a busy machine gives much the same figure.
const bench = new Bench({ time: 2000, warmupTime: 500, now: () => process.cpuUsage().user / 1000 })
bench.add('minimax', () => {
  successors = 0
  for (const position of positions) minimax(position, 0, DEPTH)
})
const recorded = [1, 2, 3, 4].map(captureGameOf)
const moves = recorded.reduce((sum, { steps }) => sum + steps.length, 0)
bench.add('steps', () => {
  for (const { start, steps } of recorded) {
    const game = start.clone()
    for (const { inputs } of steps) game.step(inputs)
  }
})
bench.add('successors', () => {
  for (const { start, steps } of recorded) steps.reduce((game, { agent, move }) => game.successor(agent, move), start)
})
await bench.run()
report('berkeley, medium', `${(successors / bench.tasks[0].result.latency.p50 / 1000).toFixed(1)}M successors/s`)
for (const { name, result } of bench.tasks.slice(1))
  report(`capture, by ${name}`, `${(moves / result.latency.p50 / 1000).toFixed(1)}M moves/s`)
