import type { Board } from '../../core/board.ts'
import { type Direction, directionOf, STEP_X, STEP_Y } from '../../core/direction.ts'
import { type Exits, hasExit, onwardExits } from '../../core/exits.ts'
import type { ActorView, GhostView, View } from '../../core/view.ts'
import { type Boards, boardsOf } from '../boards.ts'
import { Flood } from '../flood.ts'
import { WEIGHTS, type Weights } from './weights.ts'

export const DANGER_MEASURES = ['min', 'sum', 'product'] as const
export type DangerMeasure = (typeof DANGER_MEASURES)[number]
export const DEFAULT_MEASURE: DangerMeasure = 'product'

/** Adds a ghost to a tile's heat. Its distance is a share of the heat's range: 0 on the tile, 1 out of range. */
const ADD_GHOST: Readonly<Record<DangerMeasure, (heat: number, distance: number) => number>> = {
  min: (heat, distance) => Math.max(heat, (1 - distance) * (1 - distance)),
  sum: (heat, distance) => heat + (1 - distance) * (1 - distance),
  product: (heat, distance) => 1 - (1 - heat) * distance,
}

/** How much of a first step this way an actor between tiles has behind it. Negative if it has further to go. */
export function headStart({ offsetX, offsetY }: ActorView, direction: Direction): number {
  const along = offsetX * STEP_X[direction] + offsetY * STEP_Y[direction]
  return along === 0 ? -Math.abs(offsetX + offsetY) : along
}

function firstExits(ghost: GhostView, exits: Exits, { dotsLeft, dotsTotal }: View): Exits {
  // At a level's start, the way that a ghost faces says nothing yet.
  if (ghost.reverses || ghost.mode === 'waiting' || dotsLeft === dotsTotal) return exits
  const heading = directionOf(ghost.direction)
  const hasLeftCentre = headStart(ghost, heading) > 0 && hasExit(exits, heading)
  return hasLeftCentre ? 1 << heading : onwardExits(exits, heading)
}

/** Between Pac-Man and a ghost, if there were no walls and every edge were a tunnel. */
function leastStepsTo(ghost: GhostView, { pacman, tiles }: View): number {
  const across = Math.abs(ghost.x - pacman.x)
  const down = Math.abs(ghost.y - pacman.y)
  return Math.min(across, tiles[0].length - across) + Math.min(down, tiles.length - down)
}

/** How close ghosts are to each tile. Only their surroundings are visited, so the board's size does not matter. */
export class DangerMap {
  /** Pac-Man's moves until a ghost could catch him on a tile, or Infinity beyond the horizon. */
  readonly threat: Float32Array
  readonly heat: Float32Array
  private readonly boards: Boards
  private readonly marked: Flood
  private readonly flood: Flood
  private readonly addGhost: (heat: number, distance: number) => number
  private readonly weights: Weights
  private previous: View | undefined

  constructor(boards: Boards, boardSize: number, measure: DangerMeasure, weights: Weights) {
    this.boards = boards
    this.threat = new Float32Array(boardSize).fill(Number.POSITIVE_INFINITY)
    this.heat = new Float32Array(boardSize)
    this.marked = new Flood(boardSize)
    this.flood = new Flood(boardSize)
    this.addGhost = ADD_GHOST[measure]
    this.weights = weights
  }

  /** With `isLocal`, ghosts too far from Pac-Man to affect his move are left out. */
  update(view: View, isLocal: boolean): void {
    const { marked } = this
    for (let index = 0; index < marked.length; index++) {
      this.threat[marked.tiles[index]] = Number.POSITIVE_INFINITY
      this.heat[marked.tiles[index]] = 0
    }
    marked.restart()
    for (const [index, ghost] of view.ghosts.entries()) {
      const reach = this.weights.horizon * (1 + view.ticksPerTile / ghost.ticksPerTile)
      if (ghost.harmless || (isLocal && leastStepsTo(ghost, view) > reach)) continue
      this.spread(ghost, this.boards.ghostBoard(ghost), view, this.ticksToStep(view, index))
    }
    this.previous = view
  }

  /** The soonest that a ghost may move. A slow one that has just jumped a whole tile must rest first. */
  private ticksToStep({ ghosts, tick, ticksPerTile }: View, index: number): number {
    const ghost = ghosts[index]
    const before = this.previous?.tick === tick - 1 ? this.previous.ghosts[index] : undefined
    const hasJumped = ticksPerTile === 1 && before && (before.x !== ghost.x || before.y !== ghost.y)
    return Math.max(ghost.waitTicks ?? 1, hasJumped ? ghost.ticksPerTile : 1)
  }

  private spread(ghost: GhostView, board: Board, view: View, ticksToStep: number): void {
    const { ticksPerTile } = view
    const { flood, threat } = this
    const { horizon, heatRange } = this.weights
    const pace = ghost.ticksPerTile / ticksPerTile
    const frightenedUntil = ghost.frightenedTicks > 0 ? (ghost.frightenedTicks + 1) / ticksPerTile : 0
    if (frightenedUntil > horizon) return
    // The worst case: its first step touches the next tile in the first tick that it may move.
    const lead = headStart(ghost, directionOf(ghost.direction))
    const firstStep = ticksToStep / ticksPerTile - lead * pace
    const start = board.tileAt(ghost.x, ghost.y)
    flood.startAt(start)
    this.mark(start, frightenedUntil)
    for (let head = 0; head < flood.length; head++) {
      const tile = flood.tiles[head]
      const arrival = Math.max(firstStep + flood.steps[head] * pace, frightenedUntil)
      if (arrival > horizon) return
      const exits = head === 0 ? firstExits(ghost, board.exits[tile], view) : board.exits[tile]
      for (let direction = 0; direction < 4; direction++) {
        if (!hasExit(exits, direction)) continue
        const next = board.step(tile, direction)
        // Far out, a tile that another ghost reaches first adds nothing.
        if (flood.has(next) || (arrival >= heatRange && arrival >= threat[next])) continue
        flood.add(next, flood.steps[head] + 1)
        this.mark(next, arrival)
      }
    }
  }

  private mark(tile: number, moves: number): void {
    if (!this.marked.has(tile)) this.marked.add(tile, 0)
    if (moves < this.threat[tile]) this.threat[tile] = moves
    const { heatRange } = this.weights
    if (moves < heatRange) this.heat[tile] = this.addGhost(this.heat[tile], moves / heatRange)
  }
}

/** The danger map to draw: heat from 0 to 1, at `y * view.tiles[0].length + x`. */
export function dangerHeat(view: View, measure: DangerMeasure = DEFAULT_MEASURE): Float32Array {
  const boards = boardsOf(view)
  const board = boards.pacmanBoard(view)
  const map = new DangerMap(boards, board.size, measure, { ...WEIGHTS, horizon: WEIGHTS.heatRange })
  map.update(view, false)
  const width = view.tiles[0].length
  const heat = new Float32Array(width * view.tiles.length)
  for (let y = 0; y < view.tiles.length; y++) {
    for (let x = 0; x < width; x++) heat[y * width + x] = Math.min(map.heat[board.tileAt(x, y)], 1)
  }
  return heat
}
