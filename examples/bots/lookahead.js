// Heads for the nearest dot, unless copies of the game show that the move may leave no way out.
//   pacgum arena course --bot lookahead.js
import { legalMoves, moveTowards, nearestTile, playTurn } from 'pacgum'

const FUTURES = 6
const TURNS = 6

function survives(before, move, turns) {
  const game = before.clone()
  playTurn(game, move)
  if (game.deaths > before.deaths) return false
  return turns === 1 || ['up', 'left', 'down', 'right'].some((next) => survives(game, next, turns - 1))
}

export default () => ({
  move({ view, simulate }) {
    const futures = Array.from({ length: FUTURES }, (_, index) => simulate(view.tick * FUTURES + index))
    let best = { move: 'stay', safe: -1 }
    for (const move of [moveTowards(view, nearestTile(view, '.o')), ...legalMoves(view)]) {
      const safe = futures.filter((game) => survives(game, move, TURNS)).length
      if (safe === FUTURES) return move
      if (safe > best.safe) best = { move, safe }
    }
    return best.move
  },
})
