import { type Board, NOWHERE } from '../../core/board.ts'
import { NONE } from '../../core/direction.ts'
import { listExits } from '../../core/exits.ts'
import type { Game } from '../../core/game.ts'
import type { View } from '../../core/view.ts'
import { Flood } from '../flood.ts'
import type { Compass } from './compass.ts'
import type { Foresight } from './foresight.ts'
import { toThePower } from './power.ts'
import { PURSUIT_STEPS, type Pursuit } from './pursuit.ts'
import type { Simulator } from './simulator.ts'

/** With so many ways out he counts as free. */
const SAFE_JUNCTIONS = 4
/** What is left of the risk with each junction that he can reach. */
const RISK_PER_JUNCTION = 0.3
/**
 * A knot of small loops has junctions but no way out, so he must also be able to last: for so many ghosts' steps, less
 * those that the search looks ahead by itself.
 */
const SAFE_RESPITE = 19
const RISK_PER_STEP = 0.72
/** A corridor that he can follow this far is as good as being free. */
const LONGEST_RUN = 48
const THREAT_RANGE = 60
const MOST_THREATS = 16
/** A ghost that has no target and may turn back at any step seldom gets far. */
const AIMLESS_DAWDLE = 2
/** The steps by which he must be ahead of a ghost. */
const MARGIN = 1

/**
 * Counts the junctions that Pac-Man reaches before any ghost could, whatever the dice say. A corridor with a ghost
 * near each end is a trap long before he dies in it, often longer than a search looks ahead.
 */
export class Escapes {
  private readonly board: Board
  private readonly compass: Compass
  private readonly simulator: Simulator
  private readonly pursuit: Pursuit
  private readonly ticksPerTile: number
  private readonly ghostSpeed: number
  private readonly canTurnBack: readonly boolean[]
  /** For each ghost, how many times longer it takes than if it came straight at him. */
  private readonly dawdles: readonly number[]
  private readonly safeRespite: number
  private readonly throughExits: Uint8Array
  private readonly flood: Flood
  /** For each ghost nearby: its steps to each tile, the steps for which it stays frightened, and its dawdle. */
  private readonly threatSteps: Uint8Array[] = []
  private readonly threatDelays: number[] = []
  private readonly threatDawdles: number[] = []
  private readonly ghostsAtRange = new Uint16Array(THREAT_RANGE + 2)
  private threats = 0

  constructor(
    board: Board,
    view: View,
    foresight: Foresight,
    compass: Compass,
    simulator: Simulator,
    pursuit: Pursuit,
  ) {
    this.board = board
    this.compass = compass
    this.simulator = simulator
    this.pursuit = pursuit
    this.ticksPerTile = view.ticksPerTile
    this.ghostSpeed = foresight.ghostSpeed
    this.canTurnBack = view.ghosts.map((ghost) => ghost.reverses)
    this.dawdles = view.ghosts.map(({ reverses, target }) => (reverses && target === null ? AIMLESS_DAWDLE : 1))
    this.safeRespite = SAFE_RESPITE - foresight.ghostSteps
    this.throughExits = foresight.throughExits
    this.flood = new Flood(board.size)
  }

  /** About 1 if he is shut in, down to 0 if he is free. */
  risk(game: Game): number {
    this.findThreats(game)
    if (this.threats === 0) return 0
    const { board, flood, throughExits } = this
    let junctions = 0
    let respite = 0
    let head = 0
    flood.startAt(game.pacmanTile)
    for (let steps = 1; head < flood.length && (junctions < SAFE_JUNCTIONS || respite < this.safeRespite); steps++) {
      const reach = Math.min(steps * this.ghostSpeed + MARGIN, PURSUIT_STEPS)
      if (steps > LONGEST_RUN) junctions = SAFE_JUNCTIONS
      for (const ringEnd = flood.length; head < ringEnd; head++) {
        const tile = flood.tiles[head]
        const exits = listExits(throughExits[tile] || board.exits[tile])
        for (let index = 0; index < exits.length; index++) {
          const next = board.step(tile, exits[index])
          if (flood.has(next)) continue
          flood.exclude(next)
          const soonest = this.soonestGhost(next)
          if (soonest < reach) continue
          if (soonest > respite && throughExits[next] !== 0) respite = soonest
          flood.add(next, steps)
          if (listExits(throughExits[next]).length > 2) junctions++
        }
      }
    }
    this.simulator.chargeSearch(4 * (flood.length + game.ghostCount))
    const cornered = junctions < SAFE_JUNCTIONS ? toThePower(RISK_PER_JUNCTION, junctions) : 0
    return cornered + (respite < this.safeRespite ? toThePower(RISK_PER_STEP, respite) : 0)
  }

  private findThreats(game: Game): void {
    const { compass } = this
    const { pacmanTile, ghostCount } = game
    const range = ghostCount <= MOST_THREATS ? THREAT_RANGE : this.rangeInCrowd(game)
    this.threats = 0
    for (let ghost = 0; ghost < ghostCount && this.threats < MOST_THREATS; ghost++) {
      const tile = game.ghostTile(ghost)
      if (tile === NOWHERE || compass.between(pacmanTile, tile) > range) continue
      const heading = this.canTurnBack[ghost] ? NONE : game.ghostHeading(ghost)
      this.threatSteps[this.threats] = this.pursuit.stepsFrom(tile, heading)
      this.threatDawdles[this.threats] = this.dawdles[ghost]
      this.threatDelays[this.threats++] = Math.floor((game.edibleTicks(ghost) * this.ghostSpeed) / this.ticksPerTile)
    }
  }

  /** The range that takes in only the nearest ghosts. */
  private rangeInCrowd(game: Game): number {
    const ghostsAt = this.ghostsAtRange.fill(0)
    for (let ghost = 0; ghost < game.ghostCount; ghost++) {
      const tile = game.ghostTile(ghost)
      if (tile !== NOWHERE) ghostsAt[Math.min(this.compass.between(game.pacmanTile, tile), THREAT_RANGE + 1)]++
    }
    let range = 0
    for (let count = ghostsAt[0]; range < THREAT_RANGE && count < MOST_THREATS / 2; count += ghostsAt[range]) range++
    return range
  }

  /** In ghosts' steps. */
  private soonestGhost(tile: number): number {
    let soonest = PURSUIT_STEPS
    for (let threat = 0; threat < this.threats; threat++) {
      soonest = Math.min(
        soonest,
        Math.max(this.threatSteps[threat][tile] * this.threatDawdles[threat], this.threatDelays[threat]),
      )
    }
    return soonest
  }
}
