import { NOWHERE } from '../../core/board.ts'
import { type Direction, NONE } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import type { Ambush } from './ambush.ts'
import { Beam, type Line } from './beam.ts'
import type { Candidate, Decision } from './decision.ts'
import { CLEARED, DEAD, TURN_BUDGET } from './simulator.ts'
import type { Surroundings } from './surroundings.ts'

/** In layers. The beam widens for an ambush only once it sees far enough to be safe. */
const HORIZON = 48
const SAFE_HORIZON = 24
const WIDTH = 16
const AMBUSH_WIDTH = 200
const LINES_PER_PLACE = 1 / 10

// Worth, in dots.
const FRUIT_SHOWING = 60
const FRUIT_EATEN = 70
const STEP_TO_FOOD = 0.02

interface RouteLine extends Line<RouteLine> {
  parent: RouteLine | null
  /** Given up once the step has been grown. */
  game: Game | null
  readonly fingerprint: number
  readonly farFood: number
  readonly gains: number
  /** The first step of this line, as of the time `branchTime`. */
  branch: RouteLine | null
  branchTime: number
}

/** Tells whether a game is where it was foreseen to be. */
function fingerprintOf(game: Game): number {
  let hash = Math.imul(game.tick, 31) + game.pacmanTile
  for (let ghost = 0; ghost < game.ghostCount; ghost++) hash = Math.imul(hash, 1021) + game.ghostTile(ghost)
  return (Math.imul(hash, 1021) + game.dotsLeft) & 0x3fffffff
}

/**
 * Plans while no dice are rolled. One copy of the game then tells the future exactly, so the search is never started
 * again: each turn it grows at the far end, and loses the lines that began with another move.
 */
export class Route {
  /** The tick at which some line met chance, or 0. The route is no use then. */
  chanceTick = 0
  /** A cautious route stops luring and gives up fruit to stay alive, and searches more widely. */
  readonly isCautious: boolean

  private readonly where: Surroundings
  private readonly ambush: Ambush | null
  private readonly beam: Beam<RouteLine>
  private root: RouteLine
  /** A line that clears the level or springs the ambush. */
  private goal: RouteLine | null = null

  constructor(game: Game, heading: Direction, where: Surroundings, ambush: Ambush | null, isCautious: boolean) {
    this.where = where
    this.ambush = ambush
    this.isCautious = isCautious
    this.root = {
      parent: null,
      move: NONE,
      tile: game.pacmanTile,
      heading,
      time: 0,
      value: 0,
      game: where.simulator.copy(game),
      fingerprint: fingerprintOf(game),
      farFood: NOWHERE,
      gains: 0,
      branch: null,
      branchTime: -1,
    }
    this.beam = new Beam(this.root, where, (step, move, isLast) => this.grow(step, move, isLast))
  }

  get isFinished(): boolean {
    return this.root === this.goal
  }

  foresaw(game: Game): boolean {
    return this.root.fingerprint === fingerprintOf(game)
  }

  /** Null if every line dies, or one meets chance. */
  decide(): Decision | null {
    this.lookAhead()
    const best = this.goal ?? this.beam.best
    if (this.chanceTick > 0 || best === undefined || best === this.root) return null
    const { root } = this
    const ends = this.goal ? [this.goal] : this.beam.front
    const next = this.branchOf(best)
    if (this.goal === null) this.beam.keepOnly((step) => this.branchOf(step) === next)
    this.root = next
    next.parent = null
    return { move: next.move, mode: this.ambush ? 'lure' : 'route', candidates: () => candidatesAmong(ends, root) }
  }

  private lookAhead(): void {
    const { beam } = this
    const { simulator } = this.where
    const rootLayer = beam.layerOf(this.root)
    while (this.goal === null && this.chanceTick === 0 && !beam.isEmpty) {
      const seen = beam.depth - rootLayer
      const allowance = seen < SAFE_HORIZON ? TURN_BUDGET : TURN_BUDGET / 3
      if (seen >= HORIZON || (seen > 1 && simulator.spent >= allowance)) return
      const width = this.ambush && seen >= SAFE_HORIZON ? AMBUSH_WIDTH : this.isCautious ? 3 * WIDTH : WIDTH
      beam.advance(width, Math.ceil(width * LINES_PER_PLACE))
    }
  }

  private branchOf(step: RouteLine): RouteLine {
    const { root } = this
    if (step.branch === null || step.branchTime !== root.time) {
      step.branch = step.parent === root || step.parent === null ? step : this.branchOf(step.parent)
      step.branchTime = root.time
    }
    return step.branch
  }

  private grow(parent: RouteLine, move: Direction, isLast: boolean): RouteLine | null {
    const { simulator, compass } = this.where
    const before = parent.game as Game
    const game = isLast ? before : simulator.copy(before)
    if (isLast) parent.game = null
    if (this.goal !== null || this.chanceTick > 0) return null
    const { rolls, dotsLeft, fruitTile } = game
    const state = simulator.play(game, move)
    const tile = game.pacmanTile
    const ambush = this.ambush
    const isSprung = ambush !== null && ambush.isSavingPellet(tile)
    if (game.rolls !== rolls && !isSprung) this.chanceTick = game.tick
    if (state === DEAD) return null

    const hasEatenFruit = simulator.fruitPoints > 0
    const hasLostFruit = fruitTile !== NOWHERE && !hasEatenFruit && (game.fruitTile === NOWHERE || state === CLEARED)
    if (hasLostFruit && !this.isCautious) return null
    const time = parent.time + Math.max(1, simulator.ticks)
    // A roll in the pellet's own step would be taken for granted by every trial.
    if (isSprung && !ambush.isWorthSpringing(game, game.rolls !== rolls)) return null

    const isLuring = ambush !== null && !this.isCautious && !ambush.isOutOfPatience(game)
    const gains = parent.gains + (isLuring ? 0 : dotsLeft - game.dotsLeft) + (hasEatenFruit ? FRUIT_EATEN : 0)
    let outlook = isLuring ? ambush.promise(game) : -STEP_TO_FOOD * compass.stepsToFood(game, parent.farFood)
    if (game.fruitTile !== NOWHERE) outlook += FRUIT_SHOWING - compass.between(game.fruitTile, tile)
    const step: RouteLine = {
      parent,
      move,
      tile,
      heading: move === NONE ? parent.heading : move,
      time,
      value: gains + outlook,
      game,
      fingerprint: fingerprintOf(game),
      farFood: compass.farFood,
      gains,
      branch: null,
      branchTime: -1,
    }
    if (state !== CLEARED && !isSprung) return step
    this.goal = step
    return null
  }
}

/** The best line after each first move that still has one. */
function candidatesAmong(ends: readonly RouteLine[], root: RouteLine): Candidate[] {
  const candidates = new Map<Direction, Candidate>()
  for (const { branch, gains, value } of ends.toSorted((a, b) => a.value - b.value)) {
    const move = branch?.move ?? NONE
    candidates.set(move, { move, terms: { food: gains - root.gains, outlook: value - gains } })
  }
  return [...candidates.values()]
}
