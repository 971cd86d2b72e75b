import type { Dice } from '../../core/dice.ts'
import type { Dots } from '../../core/dots.ts'
import type { Phase } from '../../core/view.ts'
import { enterPhase, gainLife, Progress } from '../progress.ts'
import { copyGhost, copyPacman, type Ghost, type Pacman } from './actors.ts'
import type { GhostSet } from './ghost-sets.ts'
import type { LevelRules } from './levels.ts'

export const OFF = -1
const BEAT_FRAMES = 6

/** What restarts with each life and level. */
export interface Round {
  /** Frames played, leaving out frozen ones, and half-ticks in which the ghosts moved. */
  frame: number
  halfTick: number
  /** Until scatter and chase swap. Below 0 they never do again. */
  modeFramesLeft: number
  /** Scatter when even, chase when odd. */
  modeIndex: number
  frightHalfTicks: number
  flashTimer: number
  isFlashWhite: boolean
  ghostPoints: number
  elroyStage: number
  /** Blinky's place in the cycle of his stage. A stage is never resumed, so one cursor serves both. */
  elroyCursor: number
  noDotFrames: number
  isNoDotTimerHeld: boolean
  /** The dot counter that replaces the ghosts' own after a death, or OFF. */
  sharedDotCount: number
  fruitBeats: number
  /** Frames for which Pac-Man has not moved. */
  stillFrames: number

  // The rest only spare work. They say when a job of every half-tick has nothing to do.
  /** Half-ticks in which no ghost can reach Pac-Man. */
  safeHalfTicks: number
  ghostsCoastUntil: number
  /** Ghosts that are eyes, and ghosts on their way out of the house. */
  eyes: number
  leavers: number
  /** Whether a dot was eaten, or a ghost began or stopped waiting, since Elroy and the dot counters were tested. */
  isRecountDue: boolean
}

function copyRound(from: Round): Round {
  return {
    frame: from.frame,
    halfTick: from.halfTick,
    modeFramesLeft: from.modeFramesLeft,
    modeIndex: from.modeIndex,
    frightHalfTicks: from.frightHalfTicks,
    flashTimer: from.flashTimer,
    isFlashWhite: from.isFlashWhite,
    ghostPoints: from.ghostPoints,
    elroyStage: from.elroyStage,
    elroyCursor: from.elroyCursor,
    noDotFrames: from.noDotFrames,
    isNoDotTimerHeld: from.isNoDotTimerHeld,
    sharedDotCount: from.sharedDotCount,
    fruitBeats: from.fruitBeats,
    stillFrames: from.stillFrames,
    safeHalfTicks: from.safeHalfTicks,
    ghostsCoastUntil: from.ghostsCoastUntil,
    eyes: from.eyes,
    leavers: from.leavers,
    isRecountDue: from.isRecountDue,
  }
}

export function newRound(rules: LevelRules): Round {
  return copyRound({
    frame: 0,
    halfTick: 0,
    modeFramesLeft: rules.modeSwitches[0],
    modeIndex: 0,
    frightHalfTicks: 0,
    flashTimer: 0,
    isFlashWhite: false,
    ghostPoints: 0,
    elroyStage: 0,
    elroyCursor: 0,
    noDotFrames: 0,
    isNoDotTimerHeld: false,
    sharedDotCount: OFF,
    fruitBeats: 0,
    stillFrames: 0,
    safeHalfTicks: 0,
    ghostsCoastUntil: 0,
    eyes: 0,
    leavers: 0,
    isRecountDue: true,
  })
}

export class ArcadeState extends Progress {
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
    this.round = copyRound(from.round)
    this.pacman = copyPacman(from.pacman)
    const { ghosts } = from
    this.ghosts = [copyGhost(ghosts[0]), copyGhost(ghosts[1]), copyGhost(ghosts[2]), copyGhost(ghosts[3])]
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
