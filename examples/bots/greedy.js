// Heads for the nearest dot, and runs from any ghost that comes close.
//   pacgum arena course --bot greedy.js
import { legalMoves, mazeDistance, moveTowards, nearestTile, tileAfter } from 'pacgum'

export default () => ({
  move({ view }) {
    const threats = view.ghosts.filter((ghost) => !ghost.harmless && ghost.frightenedTicks < 3 * view.ticksPerTile)
    const room = (move) => Math.min(...threats.map((ghost) => mazeDistance(view, tileAfter(view, move), ghost)))
    const toDot = moveTowards(view, nearestTile(view, '.o'))
    if (room(toDot) > 2) return toDot
    return legalMoves(view).reduce((best, move) => (room(move) > room(best) ? move : best), toDot)
  },
})
