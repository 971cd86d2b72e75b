// Successors a second in the Berkeley game, as minimax makes them: every move of every agent, three rounds deep.
import { Bench } from 'tinybench'
import { createGame, playTurn, searchBot } from '../dist/index.js'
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
await bench.run()
report('berkeley, medium', `${(successors / bench.tasks[0].result.latency.p50 / 1000).toFixed(1)}M successors/s`)
