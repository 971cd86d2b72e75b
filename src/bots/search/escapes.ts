import { type Board, NOWHERE } from '../../core/board.ts'
import { listExits } from '../../core/exits.ts'
import type { Game } from '../../core/game.ts'
import type { Compass } from './compass.ts'
import type { Simulator } from './simulator.ts'

/** With so many ways out he counts as free. */
export const ENOUGH_ESCAPES = 3
/** A corridor that he can follow this far is as good as a junction. */
const LONGEST_RUN = 24

/**
 * Counts the junctions that Pac-Man reaches before any ghost could, whatever the dice say. A corridor with a ghost
 * near each end is a trap long before he dies in it, often longer than a search looks ahead.
 */
export class Escapes {
  private readonly board: Board
  private readonly compass: Compass
  private readonly simulator: Simulator
  /** The steps that a ghost makes while he makes one. */
  private readonly ghostSpeed: number
  private readonly ticksPerTile: number
  private readonly visits: Int32Array
  private readonly queue: number[] = []
  private readonly threatTiles: number[] = []
  /** For each threat, the steps that he makes before it stops being edible. */
  private readonly threatDelays: number[] = []
  private threats = 0
  private searches = 0

  constructor(board: Board, compass: Compass, simulator: Simulator, ticksPerTile: number, ghostTicksPerTile: number) {
    this.board = board
    this.compass = compass
    this.simulator = simulator
    this.ticksPerTile = ticksPerTile
    this.ghostSpeed = ticksPerTile / ghostTicksPerTile
    this.visits = new Int32Array(board.size)
  }

  count(game: Game): number {
    this.findThreats(game)
    if (this.threats === 0) return ENOUGH_ESCAPES
    const { board, queue, visits } = this
    const search = ++this.searches
    let escapes = 0
    let head = 0
    let end = 1
    queue[0] = game.pacmanTile
    visits[queue[0]] = search
    for (let steps = 1; head < end && escapes < ENOUGH_ESCAPES && steps <= LONGEST_RUN; steps++) {
      for (const ringEnd = end; head < ringEnd; head++) {
        const exits = listExits(board.exits[queue[head]])
        for (let index = 0; index < exits.length; index++) {
          const next = board.step(queue[head], exits[index])
          if (visits[next] === search || this.isThreatened(next, steps)) continue
          visits[next] = search
          queue[end++] = next
          if (steps === LONGEST_RUN || listExits(board.exits[next]).length > 2) escapes++
        }
      }
    }
    this.simulator.chargeSearch(end * (2 + this.threats))
    return Math.min(escapes, ENOUGH_ESCAPES)
  }

  private findThreats(game: Game): void {
    const { pacmanTile, ghostCount } = game
    const range = LONGEST_RUN * (1 + this.ghostSpeed)
    this.threats = 0
    for (let ghost = 0; ghost < ghostCount; ghost++) {
      const tile = game.ghostTile(ghost)
      if (tile === NOWHERE || this.compass.between(pacmanTile, tile) > range) continue
      this.threatTiles[this.threats] = tile
      this.threatDelays[this.threats++] = Math.floor(game.edibleTicks(ghost) / this.ticksPerTile)
    }
  }

  private isThreatened(tile: number, steps: number): boolean {
    const reach = steps * this.ghostSpeed + 1
    for (let threat = 0; threat < this.threats; threat++) {
      if (steps < this.threatDelays[threat]) continue
      if (this.compass.between(tile, this.threatTiles[threat]) < reach) return true
    }
    return false
  }
}
