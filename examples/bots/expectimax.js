// Expectimax: the move with the best mean result, given how likely each ghost is to make each of its moves.
//   pacgum arena berkeley --ghosts directional --bot expectimax.js
import { mazeDistance, nearestTile } from 'pacgum'

const PACMAN = 0
/** In rounds: in each, Pac-Man moves and then every ghost does. */
const DEPTH = 2

/** A guess at how good a game is, where the search stops. A better one makes a better bot. */
function evaluate(game) {
  const view = game.view()
  const dot = nearestTile(view, '.')
  // The score alone would leave him standing still once no dot is within the search's reach.
  return dot ? game.score + 1 / mazeDistance(view, view.pacman, dot) : game.score
}

function value(game, agent, depth) {
  if (agent > game.ghostCount) return value(game, PACMAN, depth - 1)
  const moves = game.legalMoves(agent)
  if (depth === 0 || moves.length === 0) return evaluate(game)

  const results = moves.map((move) => value(game.successor(agent, move), agent + 1, depth))
  if (agent === PACMAN) return Math.max(...results)
  const odds = game.ghostOdds(agent)
  return moves.reduce((mean, move, index) => mean + odds[move] * results[index], 0)
}

export default () => ({
  move({ simulate }) {
    const game = simulate()
    let best = { move: 'stay', value: -Infinity }
    for (const move of game.legalMoves(PACMAN)) {
      const result = value(game.successor(PACMAN, move), PACMAN + 1, DEPTH)
      if (result > best.value) best = { move, value: result }
    }
    return best.move
  },
})
