import type { Agents, Odds } from '../../core/agents.ts'
import type { Dice } from '../../core/dice.ts'
import { type Direction, type Move, NONE } from '../../core/direction.ts'
import { DOT, PELLET } from '../../core/dots.ts'
import { DOT_EATEN, type Events, PELLET_EATEN } from '../../core/events.ts'
import type { Exits } from '../../core/exits.ts'
import type { Playable } from '../../core/game.ts'
import type { Choice, Inputs, Question } from '../../core/seats.ts'
import { FIRST_SEAT, inputAt } from '../../core/seats.ts'
import { diceOf } from '../../core/secret-dice.ts'
import type { Senses } from '../../core/senses.ts'
import { counted, describeValue } from '../../core/text.ts'
import type { Transfer } from '../../core/transfer.ts'
import type { View } from '../../core/view.ts'
import { checkedDirection, movesOf, STAY } from '../agent-moves.ts'
import type { Setup } from '../definition.ts'
import { GhostSeats } from '../ghost-seats.ts'
import type { Mode } from '../modes.ts'
import { beginTick, clearLevelOf, emit, emitAll, enterPhase, lose, loseLife } from '../progress.ts'
import { enterLevel, movePacman, newTileState, steerPacman, TileGame } from '../tile-game.ts'
import {
  advanceGhost,
  type BerkeleyState,
  choiceAhead,
  chooseGhostMove,
  ghostExits,
  oddsOf,
  sendHome,
  touchesPacman,
} from './ghosts.ts'
import { mazeOf } from './maze.ts'
import { viewBerkeley } from './view.ts'

const MOVE_COST = 1
const DOT_POINTS = 10
const GHOST_POINTS = 200
const WIN_POINTS = 500
const DEATH_COST = 500
const FRIGHT_TICKS = 40

export class BerkeleyGame
  extends TileGame
  implements Playable, Senses, Omit<Agents<BerkeleyGame>, 'withAgentAt'>, BerkeleyState
{
  readonly areGhostsDirectional: boolean
  frights: number[]
  halfwayGhosts: number
  readonly seats: GhostSeats | null
  private readonly dice: Dice

  constructor(from: BerkeleyState, dice: Dice, seed?: number) {
    super(from)
    this.areGhostsDirectional = from.areGhostsDirectional
    this.frights = from.frights.slice()
    this.halfwayGhosts = from.halfwayGhosts
    this.seats = from.seats === null ? null : from.seats.clone(seed)
    this.dice = dice.clone(seed)
  }

  get isTurn(): boolean {
    return this.phase === 'playing'
  }

  get rolls(): number {
    return this.dice.rolls
  }

  override get pelletTicks(): number {
    return FRIGHT_TICKS
  }

  override get ghostsFindPaths(): boolean {
    return false
  }

  override edibleTicks(ghost: number): number {
    return this.frights[ghost]
  }

  step(inputs: Inputs = null): Events {
    const input = inputAt(inputs, FIRST_SEAT)
    if (!beginTick(this, input)) return this.events
    this.seats?.hear(inputs)
    const steered = steerPacman(this)
    // A move that is given is made exactly. Only with none does he carry on past a blocked request.
    this.playPacman(input === null || steered === this.request ? steered : NONE)
    for (let ghost = 0; ghost < this.frights.length && this.phase === 'playing'; ghost++) {
      this.playGhost(ghost, chooseGhostMove(this, ghost, this.dice))
    }
    return this.events
  }

  override questionFor(seat: number): Question | undefined {
    return seat === FIRST_SEAT ? super.questionFor(seat) : this.choiceOf(seat - 1)
  }

  choiceOf(ghost: number): Choice | undefined {
    return choiceAhead(this, ghost)
  }

  view(): View {
    return viewBerkeley(this)
  }

  clone(seed?: number): BerkeleyGame {
    return new BerkeleyGame(this, this.dice, seed)
  }

  override transfer(transfer: Transfer): void {
    super.transfer(transfer)
    this.frights = transfer.list(this.frights)
  }

  legalMoves(agent: number): Move[] {
    return movesOf(this.exitsOf(agent))
  }

  successor(agent: number, move: Move): BerkeleyGame {
    const direction = checkedDirection(agent, move, this.exitsOf(agent))
    const next = this.clone()
    if (agent > 0) next.playGhost(agent - 1, direction)
    else {
      // As in `step`, his move begins a tick.
      beginTick(next, move)
      next.isGoing = false
      next.playPacman(direction)
    }
    return next
  }

  ghostOdds(agent: number): Odds {
    if (agent === 0) throw new RangeError('agent 0 is Pac-Man, who has no odds: the ghosts are agents 1 and up')
    return this.exitsOf(agent) === 0 ? {} : oddsOf(this, agent - 1)
  }

  /** A move that is given is made exactly, wherever he was going. */
  protected override forgetPast(): void {
    this.isGoing = false
    super.forgetPast()
  }

  protected override ghostRequests(): number[] | undefined {
    return this.seats?.standing()
  }

  /** An agent's legal moves, with a bit for `stay` too. */
  private exitsOf(agent: number): Exits {
    if (!Number.isInteger(agent) || agent < 0 || agent > this.frights.length) throw this.noSuchAgent(agent)
    if (this.phase !== 'playing') return 0
    return agent === 0 ? this.maze.board.exits[this.pacman] | STAY : ghostExits(this, agent - 1) || STAY
  }

  private noSuchAgent(agent: number): RangeError {
    const valid = `the agent must be from 0 (Pac-Man) to ${this.ghostCount}`
    return new RangeError(
      `this game has ${counted(this.ghostCount, 'ghost')}, so ${valid}, not ${describeValue(agent)}`,
    )
  }

  private playPacman(direction: Direction): void {
    movePacman(this, direction)
    this.score -= MOVE_COST
    const food = this.dots.eat(this.pacman)
    if (food === DOT) {
      this.score += DOT_POINTS
      this.dotsLeft--
      emitAll(this, DOT_EATEN)
    } else if (food === PELLET) {
      this.frights.fill(FRIGHT_TICKS)
      emitAll(this, PELLET_EATEN)
    }
    const hasWon = food === DOT && this.dotsLeft === 0
    let killers = 0
    for (let ghost = 0; ghost < this.frights.length; ghost++) if (this.meetsKiller(ghost)) killers++
    if (hasWon) {
      this.score += WIN_POINTS
      clearLevelOf(this, this.level, 0)
    } else if (killers > 0) this.die(killers)
  }

  private playGhost(ghost: number, direction: Direction): void {
    advanceGhost(this, ghost, direction)
    if (this.meetsKiller(ghost)) this.die(1)
  }

  /** Tests a ghost for a hit, and eats it if it is frightened. */
  private meetsKiller(ghost: number): boolean {
    if (!touchesPacman(this, ghost)) return false
    if (this.frights[ghost] === 0) return true
    this.score += GHOST_POINTS
    sendHome(this, ghost)
    emit(this, { type: 'ghost-eaten', ghost, points: GHOST_POINTS, x: this.pacmanX, y: this.pacmanY })
    return false
  }

  private die(killers: number): void {
    this.score -= killers * DEATH_COST
    loseLife(this, this.board.pointOf(this.pacman))
    lose(this, 'lives')
  }
}

export function createBerkeley({ seed, secret, level, levels = [], options }: Setup, mode: Mode): BerkeleyGame {
  const maze = mazeOf(levels[level - 1])
  const state = newTileState(levels, level, 1, maze)
  enterLevel(state, maze)
  enterPhase(state, 'playing')
  return new BerkeleyGame(
    {
      halfwayGhosts: 0,
      ...state,
      // Pellets never count, so a level with no dot goes on until he is caught, as in the course.
      dotsLeft: maze.dotCount,
      dotsTotal: maze.dotCount,
      areGhostsDirectional: options.ghosts === 'directional',
      frights: maze.ghostStarts.map(() => 0),
      seats: GhostSeats.of(mode),
    },
    diceOf({ seed, secret }),
  )
}
