// A Pacgum bot. It heads for the nearest dot, and runs from any ghost that comes close.
//   pacgum play course --bot .      shows a game, and F shows its thoughts
//   pacgum arena course --bot .     measures it
import { legalMoves, mazeDistance, moveTowards, nearestTile, tileAfter } from 'pacgum'

const SAFE_DISTANCE = 3

/** Steps to the nearest ghost that can do harm, after this move. */
function roomAfter(view, move) {
  const tile = tileAfter(view, move)
  const threats = view.ghosts.filter((ghost) => !ghost.harmless && ghost.frightenedTicks < 3 * view.ticksPerTile)
  return Math.min(...threats.map((ghost) => mazeDistance(view, tile, ghost)))
}

// This is called once a game.
export default () => {
  let thoughts = null
  return {
    // Returns up, down, left, right or stay. To debug, use console.log.
    move({ view }) {
      const toDot = moveTowards(view, nearestTile(view, '.o'))
      const directions = legalMoves(view).map((move) => {
        const safety = 10 * Math.min(roomAfter(view, move), SAFE_DISTANCE)
        const food = move === toDot ? 1 : 0
        return { move, score: safety + food, terms: { safety, food } }
      })
      const move = directions.toSorted((a, b) => b.score - a.score).at(0)?.move ?? 'stay'
      thoughts = { mode: move === toDot ? 'eating' : 'fleeing', move, directions }
      return move
    },
    // Optional: why it made its last move.
    thoughts: () => thoughts,
  }
}
