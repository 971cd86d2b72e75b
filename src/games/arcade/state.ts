import type { Dice } from '../../core/dice.ts'
import type { Dots } from '../../core/dots.ts'
import type { Phase } from '../../core/view.ts'
import { Engine, enterPhase, gainLife } from '../engine.ts'
import { Ghost, Pacman } from './actors.ts'
import type { GhostSet } from './ghost-sets.ts'
import type { LevelRules } from './levels.ts'

export const OFF = -1
const BEAT_FRAMES = 6

/** What restarts with each life and level. */
export class Round {
  /** Frames played, leaving out frozen ones. */
  frame = 0
  modeTimer = 0
  /** Scatter when even, chase when odd. */
  modeIndex = 0
  frightHalfTicks = 0
  flashTimer = 0
  isFlashWhite = false
  ghostPoints = 0
  elroyStage = 0
  /** Blinky's place in the cycle of his stage. A stage is never resumed, so one cursor serves both. */
  elroyCursor = 0
  noDotFrames = 0
  isNoDotTimerHeld = false
  /** The dot counter that replaces the ghosts' own after a death, or OFF. */
  sharedDotCount = OFF
  fruitBeats = 0
  /** Frames for which Pac-Man has not moved. */
  stillFrames = 0

  clone(): Round {
    const copy = new Round()
    copy.frame = this.frame
    copy.modeTimer = this.modeTimer
    copy.modeIndex = this.modeIndex
    copy.frightHalfTicks = this.frightHalfTicks
    copy.flashTimer = this.flashTimer
    copy.isFlashWhite = this.isFlashWhite
    copy.ghostPoints = this.ghostPoints
    copy.elroyStage = this.elroyStage
    copy.elroyCursor = this.elroyCursor
    copy.noDotFrames = this.noDotFrames
    copy.isNoDotTimerHeld = this.isNoDotTimerHeld
    copy.sharedDotCount = this.sharedDotCount
    copy.fruitBeats = this.fruitBeats
    copy.stillFrames = this.stillFrames
    return copy
  }
}

export class ArcadeState extends Engine {
  readonly ghostSet: GhostSet
  rules: LevelRules
  /** The score that earns the extra life, or OFF once it is earned or if there is none. */
  bonusLifeAt: number
  fruitsShown: number
  isTurn: boolean
  /** The ghosts that asked for a steering choice in this frame, in order: each id plus one, in three bits. */
  steeringQueue: number
  round: Round
  pacman: Pacman
  ghosts: readonly Ghost[]
  dots: Dots
  readonly dice: Dice

  constructor(from: ArcadeState, seed?: number) {
    super(from)
    this.ghostSet = from.ghostSet
    this.rules = from.rules
    this.bonusLifeAt = from.bonusLifeAt
    this.fruitsShown = from.fruitsShown
    this.isTurn = from.isTurn
    this.steeringQueue = 0
    this.round = from.round.clone()
    this.pacman = new Pacman(from.pacman)
    const { ghosts } = from
    this.ghosts = [new Ghost(ghosts[0]), new Ghost(ghosts[1]), new Ghost(ghosts[2]), new Ghost(ghosts[3])]
    this.dots = from.dots.clone()
    this.dice = from.dice.clone(seed)
  }
}

export function addScore(game: ArcadeState, points: number): void {
  game.score += points
  if (game.bonusLifeAt === OFF || game.score < game.bonusLifeAt) return
  game.bonusLifeAt = OFF
  gainLife(game)
}

/** A pause that runs on the free six-frame clock, so that its first beat may be short. */
export function framesOnBeat(game: ArcadeState, frames: number): number {
  return frames - (game.tick % BEAT_FRAMES)
}

export function pauseOnBeat(game: ArcadeState, phase: Phase, frames: number): void {
  enterPhase(game, phase, framesOnBeat(game, frames))
}
