import type { Board } from '../../core/board.ts'
import { Dice } from '../../core/dice.ts'
import { type Direction, directionOf, type Heading } from '../../core/direction.ts'
import type { GhostView, View } from '../../core/view.ts'
import type { GhostTurn, SyncBotFactory } from '../bot.ts'
import { boardOf } from '../navigation.ts'
import { arrivalsOf, territoryOf } from './arrivals.ts'

/** How far the pack looks ahead, in Pac-Man's steps. */
const HORIZON = 35
/** A pellet that he can reach in so many steps makes the ghosts hang back, by up to `BERTH` tiles. */
const PELLET_REACH = 6
const BERTH = 10
/** What each thing costs, against one tile of room left to Pac-Man. */
const COST = { stepAway: 0.3, stepTooNear: 2, whim: 0.3 }

function paceOf(view: View, ghost: GhostView): number {
  return ghost.ticksPerTile / view.ticksPerTile
}

function isPelletInReach(board: Board, { tiles }: View, territory: ReadonlyMap<number, number>): boolean {
  return [...territory].some(
    ([tile, steps]) => steps <= PELLET_REACH && tiles[board.yOf(tile)][board.xOf(tile)] === 'o',
  )
}

/** How soon each of the other hunting ghosts can be where. */
function matesOf(board: Board, view: View, ghost: GhostView): Map<number, number>[] {
  return view.ghosts
    .filter((mate) => mate !== ghost && !mate.harmless && mate.frightenedTicks === 0)
    .map((mate) => ({
      tile: board.tileAt(mate.x, mate.y),
      heading: directionOf(mate.direction),
      time: 0,
      pace: paceOf(view, mate),
    }))
    .filter(({ tile }) => board.exits[tile] !== 0)
    .map((approach) => arrivalsOf(board, approach, HORIZON))
}

/** A way that a mate already covers takes no room from Pac-Man, so each ghost goes round to close another. */
function costsOf({ view, ghost: index, at, exits }: GhostTurn): number[] {
  const board = boardOf(view)
  const ghost = view.ghosts[index]
  const pace = paceOf(view, ghost)
  const pacman = board.tileAt(view.pacman.x, view.pacman.y)
  const distances = board.sharedDistancesFrom(pacman)
  const mates = matesOf(board, view, ghost)
  const roomWithoutIt = territoryOf(board, pacman, mates, HORIZON).size
  // A ghost that plans ahead is asked a tile before the junction.
  const time = (ghost.x === at.x && ghost.y === at.y ? 1 : 2) * pace
  const costOf = (heading: Direction): number => {
    const tile = board.step(board.tileAt(at.x, at.y), heading)
    const isPrey = ghost.frightenedTicks > (distances[tile] * view.ticksPerTile) / 2
    if (isPrey) return -distances[tile]
    const own = arrivalsOf(board, { tile, heading, time, pace }, HORIZON)
    const territory = territoryOf(board, pacman, [own, ...mates], HORIZON)
    const stepsAway = own.get(pacman) ?? HORIZON + distances[tile]
    if (!isPelletInReach(board, view, territory)) return territory.size + COST.stepAway * stepsAway
    // A pellet opens any trap.
    return roomWithoutIt + COST.stepAway * stepsAway + COST.stepTooNear * Math.max(0, BERTH - distances[tile])
  }
  return exits.map((exit) => costOf(directionOf(exit)))
}

/** Ghosts that hunt together, by leaving Pac-Man as few tiles as they can. Whims keep a route from working twice. */
export const packBot: SyncBotFactory<GhostTurn> = ({ seed }) => {
  const dice = Dice.simulated(seed)
  return {
    move(turn): Heading {
      const costs = costsOf(turn).map((cost) => cost + (COST.whim * dice.below(100)) / 100)
      return turn.exits[costs.indexOf(Math.min(...costs))]
    },
  }
}
