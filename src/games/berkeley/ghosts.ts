import type { Odds } from '../../core/agents.ts'
import type { Dice } from '../../core/dice.ts'
import { type Direction, headingOf, MOVES, NONE, opposite, STEP_X, STEP_Y } from '../../core/direction.ts'
import { type Exits, hasExit, listExits, onwardExits, randomExit } from '../../core/exits.ts'
import type { Choice } from '../../core/seats.ts'
import type { GhostSeats } from '../ghost-seats.ts'
import type { TileState } from '../tile-game.ts'

/** Of five choices, a directional ghost makes so many among its favourite moves. */
const DIRECTED_IN_FIVE = 4

export interface BerkeleyState extends TileState {
  readonly areGhostsDirectional: boolean
  readonly frights: number[]
  /** A bit for each ghost that is between two tiles. Its tile is then the one ahead of it. */
  halfwayGhosts: number
  readonly seats: GhostSeats | null
}

export function isHalfway(game: BerkeleyState, ghost: number): boolean {
  return ((game.halfwayGhosts >> ghost) & 1) === 1
}

/** Empty for a ghost that is walled in. */
export function ghostExits(game: BerkeleyState, ghost: number): Exits {
  const heading = game.ghostHeadings[ghost]
  return isHalfway(game, ghost) ? 1 << heading : onwardExits(game.maze.board.exits[game.ghostTiles[ghost]], heading)
}

/** The moves that end closest to Pac-Man by Manhattan distance, or while frightened the farthest. */
function favouriteExits(game: BerkeleyState, ghost: number, exits: Exits): Exits {
  if (!game.areGhostsDirectional) return exits
  const { board } = game.maze
  const across = board.xOf(game.pacman) - board.xOf(game.ghostTiles[ghost])
  const down = board.yOf(game.pacman) - board.yOf(game.ghostTiles[ghost])
  // A ghost that has a choice is on a tile, so each move changes the distance by the same amount, one way or the other.
  let closer = 0
  for (let direction = 0; direction < NONE; direction++) {
    if (across * STEP_X[direction] + down * STEP_Y[direction] > 0) closer |= 1 << direction
  }
  return exits & (game.frights[ghost] > 0 ? ~closer : closer) || exits
}

export function chooseGhostMove(game: BerkeleyState, ghost: number, dice: Dice): Direction {
  const exits = ghostExits(game, ghost)
  const favourites = favouriteExits(game, ghost, exits)
  const own = randomExit(favourites === exits || dice.chance(DIRECTED_IN_FIVE, 5) ? favourites : exits, dice)
  return game.seats === null ? own : game.seats.steer(ghost, exits, game.ghostHeadings[ghost], own, dice)
}

/** A ghost's bot is asked before the round, so it does not see Pac-Man's move in it. */
export function choiceAhead(game: BerkeleyState, ghost: number): Choice | undefined {
  if (game.seats === null || game.phase !== 'playing' || !(ghost in game.ghostTiles)) return undefined
  const exits = listExits(ghostExits(game, ghost))
  if (exits.length < 2) return undefined
  return { ghost, at: game.maze.board.pointOf(game.ghostTiles[ghost]), exits: exits.map(headingOf) }
}

/** The chances that `chooseGhostMove` gives a ghost that is left to itself. */
export function oddsOf(game: BerkeleyState, ghost: number): Odds {
  const exits = ghostExits(game, ghost)
  if (exits === 0) return { stay: 1 }
  const favourites = favouriteExits(game, ghost, exits)
  const all = listExits(exits).length
  const few = listExits(favourites).length
  const odds: Odds = {}
  for (const direction of listExits(exits)) {
    // One division, so that 17 in 20 is the very number 0.85.
    const directed = hasExit(favourites, direction) ? DIRECTED_IN_FIVE * all : 0
    odds[MOVES[direction]] = (directed + (5 - DIRECTED_IN_FIVE) * few) / (5 * all * few)
  }
  return odds
}

/** The tile that a ghost between two has just left. */
function tileBehind(game: BerkeleyState, ghost: number): number {
  return game.maze.board.step(game.ghostTiles[ghost], opposite(game.ghostHeadings[ghost]))
}

/** Moves a ghost a tile, or half a tile while it is frightened, and counts its fright down. */
export function advanceGhost(game: BerkeleyState, ghost: number, direction: Direction): void {
  const fright = game.frights[ghost]
  if (fright > 0) game.frights[ghost] = fright - 1
  if (direction === NONE) return
  if (isHalfway(game, ghost)) {
    game.halfwayGhosts &= ~(1 << ghost)
    return
  }
  game.ghostHeadings[ghost] = direction
  // A fright that ends between two tiles leaves it on the right-hand or the upper one, which may be where it was.
  if (fright === 1 && STEP_X[direction] - STEP_Y[direction] < 0) return
  game.ghostTiles[ghost] = game.maze.board.step(game.ghostTiles[ghost], direction)
  if (fright > 1) game.halfwayGhosts |= 1 << ghost
}

export function touchesPacman(game: BerkeleyState, ghost: number): boolean {
  return game.ghostTiles[ghost] === game.pacman || (isHalfway(game, ghost) && tileBehind(game, ghost) === game.pacman)
}

export function sendHome(game: BerkeleyState, ghost: number): void {
  game.ghostTiles[ghost] = game.maze.ghostStarts[ghost]
  game.ghostHeadings[ghost] = NONE
  game.frights[ghost] = 0
  // What its bot asked for was meant for the tile that it was eaten on.
  game.seats?.forget(ghost)
  game.halfwayGhosts &= ~(1 << ghost)
}
