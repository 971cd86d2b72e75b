// Every ghost takes the exit that is nearest to Pac-Man, or the furthest while it is frightened.
//   pacgum arena arcade --stop-after 1 --ghost-bot hunter.js
import { mazeDistance, tileAfter } from 'pacgum'

export default () => ({
  move({ view, ghost, at, exits }) {
    const stepsAfter = (exit) => mazeDistance(view, tileAfter(view, exit, at), view.pacman)
    const nearestFirst = exits.toSorted((a, b) => stepsAfter(a) - stepsAfter(b))
    return nearestFirst.at(view.ghosts[ghost].frightenedTicks > 0 ? -1 : 0)
  },
})
