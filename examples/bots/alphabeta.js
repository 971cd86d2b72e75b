// Minimax with alpha-beta pruning: the best move if every ghost always makes the move that is worst for Pac-Man.
//   pacgum arena berkeley --ghosts directional --bot alphabeta.js
import { mazeDistance, nearestTile } from 'pacgum'

const PACMAN = 0
/** In rounds: in each, Pac-Man moves and then every ghost does. */
const DEPTH = 3

/** A guess at how good a game is, where the search stops. A better one makes a better bot. */
function evaluate(game) {
  const view = game.view()
  const dot = nearestTile(view, '.')
  // The score alone would leave him standing still once no dot is within the search's reach.
  return dot ? game.score + 1 / mazeDistance(view, view.pacman, dot) : game.score
}

/** Pac-Man can already make sure of `alpha` elsewhere, and the ghosts can already hold him to `beta`. */
function value(game, agent, depth, alpha, beta) {
  if (agent > game.ghostCount) return value(game, PACMAN, depth - 1, alpha, beta)
  const moves = game.legalMoves(agent)
  if (depth === 0 || moves.length === 0) return evaluate(game)

  for (const move of moves) {
    const result = value(game.successor(agent, move), agent + 1, depth, alpha, beta)
    if (agent === PACMAN) alpha = Math.max(alpha, result)
    else beta = Math.min(beta, result)
    // The other side would never let the game come here, so the remaining moves cannot matter.
    if (alpha >= beta) break
  }
  return agent === PACMAN ? alpha : beta
}

export default () => ({
  move({ simulate }) {
    const game = simulate()
    let best = { move: 'stay', value: -Infinity }
    for (const move of game.legalMoves(PACMAN)) {
      const result = value(game.successor(PACMAN, move), PACMAN + 1, DEPTH, best.value, Infinity)
      if (result > best.value) best = { move, value: result }
    }
    return best.move
  },
})
