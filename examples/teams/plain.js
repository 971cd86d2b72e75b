// A team to read and to beat. One agent fetches three dots at a time, and the other chases the intruders that it sees.
// Neither listens to `view.distances`, notices a dot vanish, or fears a dead end.
//   pacgum arena capture --bot plain.js --bot raid
import { legalMoves, mazeDistance, tileAfter } from 'pacgum'

const LOAD = 3
const TOO_CLOSE = 2

export default () => ({
  move({ view, agent }) {
    const me = view.agents[agent]
    const half = Math.floor(view.tiles[0].length / 2)
    const isHome = ({ x }) => x < half === (me.team === 'red')
    const tiles = view.tiles.flatMap((row, y) => Array.from(row, (mark, x) => ({ x, y, mark })))
    const border = tiles.filter((tile) => tile.mark !== '#' && isHome(tile) && [half - 1, half].includes(tile.x))
    const dots = tiles.filter((tile) => tile.mark === '.' && !isHome(tile))
    const inSight = view.agents.filter(({ team, x }) => team !== me.team && x !== null)
    const intruders = inSight.filter(({ isPacman }) => isPacman)
    const ghosts = inSight.filter(({ isPacman, frightenedTicks }) => !isPacman && frightenedTicks === 0)
    const stepsToNearest = (from, goals) => Math.min(999, ...goals.map((goal) => mazeDistance(view, from, goal)))

    const isDone = me.carrying >= LOAD || dots.length === 0 || (me.carrying > 0 && view.timeLeft < 120)
    const raidersGoals = isDone ? border : dots
    const guardsGoals = intruders.length > 0 ? intruders : [border[border.length >> 1] ?? me.start]
    const costOf = (move) => {
      const next = tileAfter(view, move)
      const danger = !isHome(next) && stepsToNearest(next, ghosts) <= TOO_CLOSE ? 100 : 0
      return danger + stepsToNearest(next, agent < 2 ? raidersGoals : guardsGoals)
    }
    return [...legalMoves(view), 'stay'].reduce((best, move) => (costOf(move) < costOf(best) ? move : best))
  },
})
