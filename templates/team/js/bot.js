// A Pacgum team for capture. One agent fetches dots, and the other guards its own.
//   pacgum play capture --bot .      shows a game, and T shows its thoughts
//   pacgum arena capture --bot .     measures it
import { legalMoves, mazeDistance, moveTowards, tileAfter } from 'pacgum'

const LOAD = 3
const SAFE_DISTANCE = 3

const isHome = (view, me, { x }) => x < Math.floor(view.tiles[0].length / 2) === (me.team === 'red')

function dotsIn(view) {
  return view.tiles.flatMap((row, y) => [...row.matchAll(/\./g)].map(({ index }) => ({ x: index, y })))
}

/** The first of the closest, or undefined if none can be reached. */
function nearest(view, tiles, from) {
  const steps = tiles.map((tile) => mazeDistance(view, from, tile))
  return tiles[steps.indexOf(Math.min(Number.MAX_VALUE, ...steps))]
}

/** `view.pacman` is the agent that is to move, and `view.ghosts` are its opponents in sight. */
function planFor({ view, agent }) {
  const me = view.agents[agent]
  const isOurs = (tile) => isHome(view, me, tile)
  if (agent < 2) {
    const theirs = dotsIn(view).filter((tile) => !isOurs(tile))
    const dot = nearest(view, theirs, view.pacman)
    return dot && me.carrying < LOAD ? { mode: 'raiding', goal: dot } : { mode: 'returning', goal: me.start }
  }
  const invader = nearest(view, view.ghosts.filter(isOurs), view.pacman)
  if (invader && me.frightenedTicks === 0) return { mode: 'chasing', goal: invader }
  const exposed = nearest(view, dotsIn(view).filter(isOurs), view.agents[agent ^ 1].start)
  return { mode: 'guarding', goal: exposed ?? me.start }
}

function pathTo(view, goal) {
  const path = []
  for (let tile = view.pacman; ; path.push(tile)) {
    const move = moveTowards(view, goal, tile)
    if (move === 'stay') return path
    tile = tileAfter(view, move, tile)
  }
}

// This is called once a game, and the one bot steers both agents.
export default () => {
  let thoughts = null
  return {
    // Returns up, down, left, right or stay. To debug, use console.log.
    move(turn) {
      const { view, agent } = turn
      const me = view.agents[agent]
      const { mode, goal } = planFor(turn)
      const threats = view.ghosts.filter((other) => !isHome(view, me, other) && other.frightenedTicks === 0)
      const toGoal = moveTowards(view, goal)
      const scoreOf = (move) => {
        const tile = tileAfter(view, move)
        const steps = isHome(view, me, tile) ? [] : threats.map((other) => mazeDistance(view, tile, other))
        return 10 * Math.min(SAFE_DISTANCE, ...steps) + (move === toGoal ? 1 : 0)
      }
      const moves = [...legalMoves(view), 'stay']
      const [move] = moves.toSorted((a, b) => scoreOf(b) - scoreOf(a))
      const marksOf = (label, tiles) => ({ label, tiles: tiles.map(({ x, y }) => [x, y]) })
      thoughts = {
        mode: move === toGoal ? mode : 'fleeing',
        move,
        directions: legalMoves(view).map((way) => ({ move: way, score: scoreOf(way), terms: {} })),
        marks: [marksOf('path', pathTo(view, goal)), marksOf('threats', threats)],
      }
      return move
    },
    // Optional: why it made its last move.
    thoughts: () => thoughts,
  }
}
