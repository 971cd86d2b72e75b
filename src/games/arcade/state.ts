import type { Dice } from '../../core/dice.ts'
import type { Dots } from '../../core/dots.ts'
import type { Phase } from '../../core/view.ts'
import type { GhostSeats } from '../ghost-seats.ts'
import { enterPhase, type FieldsOf, gainLife, Progress } from '../progress.ts'
import { copyGhosts, type Ghost, type World } from './ghost.ts'
import type { GhostSet } from './ghost-sets.ts'
import type { LevelRules } from './levels.ts'
import type { ArcadeMaze } from './maze.ts'
import type { Mazes } from './mazes.ts'
import { copyPacman, type Pacman } from './pacman-state.ts'
import { copyRound, OFF, type Round } from './round.ts'

const PAUSE_CLOCK_FRAMES = 6

export class ArcadeState extends Progress implements World {
  readonly ghostSet: GhostSet
  readonly mazes: Mazes
  maze: ArcadeMaze
  rules: LevelRules
  /** The score that earns the extra life, or OFF once it is earned or if there is none. */
  bonusLifeAt: number
  /** The dots left at which the next fruit appears, or OFF. */
  fruitAt: number
  /** The ticks in which another player's game was in play. */
  ticksAway: number
  isTurn: boolean
  choosers: number
  round: Round
  pacman: Pacman
  ghosts: readonly Ghost[]
  dots: Dots
  readonly dice: Dice
  readonly seats: GhostSeats | null

  constructor(from: FieldsOf<ArcadeState>, seed?: number) {
    super(from)
    this.ghostSet = from.ghostSet
    this.mazes = from.mazes
    this.maze = from.maze
    this.rules = from.rules
    this.bonusLifeAt = from.bonusLifeAt
    this.fruitAt = from.fruitAt
    this.ticksAway = from.ticksAway
    this.isTurn = from.isTurn
    this.choosers = 0
    this.round = copyRound(from.round)
    this.pacman = copyPacman(from.pacman)
    this.ghosts = copyGhosts(from.ghosts)
    this.dots = from.dots.clone()
    this.dice = from.dice.clone(seed)
    this.seats = from.seats === null ? null : from.seats.clone(seed)
  }
}

export function addScore(game: ArcadeState, points: number): void {
  game.score += points
  if (game.bonusLifeAt === OFF || game.score < game.bonusLifeAt) return
  game.bonusLifeAt = OFF
  gainLife(game)
}

/** A pause that runs on the free six-frame clock, and so may be up to five frames short. */
export function pauseFrames(game: ArcadeState, frames: number): number {
  return frames - ((game.tick - game.ticksAway) % PAUSE_CLOCK_FRAMES)
}

export function startPause(game: ArcadeState, phase: Phase, frames: number): void {
  enterPhase(game, phase, pauseFrames(game, frames))
}
