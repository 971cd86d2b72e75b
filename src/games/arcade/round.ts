import type { LevelRules } from './levels.ts'
import { type Clock, NEW_CLOCK } from './motion.ts'

export const OFF = -1

/** What restarts with each life and level. */
export interface Round extends Clock {
  /** Until scatter and chase swap. Below 0 they never do again. */
  modeFramesLeft: number
  /** Scatter when even, chase when odd. */
  modeIndex: number
  frightHalfTicks: number
  flashTimer: number
  isFlashWhite: boolean
  ghostPoints: number
  noDotFrames: number
  isNoDotTimerHeld: boolean
  /** The dot counter that replaces the ghosts' own after a death, or OFF. */
  sharedDotCount: number
  fruitSeconds: number
  /** Frames for which Pac-Man has not moved. */
  stillFrames: number
  /** How many ghosts are eyes, and how many are on their way out of the house. Each ghost counts itself. */
  eyes: number
  leavers: number
  /** Whether a dot was eaten, or a ghost changed its state, since the rules that count dots were applied. */
  isRecountDue: boolean
  /** Half-ticks in which no ghost can reach Pac-Man. */
  safeHalfTicks: number
}

export function copyRound(from: Round): Round {
  return {
    halfTick: from.halfTick,
    alarm: from.alarm,
    frame: from.frame,
    modeFramesLeft: from.modeFramesLeft,
    modeIndex: from.modeIndex,
    frightHalfTicks: from.frightHalfTicks,
    flashTimer: from.flashTimer,
    isFlashWhite: from.isFlashWhite,
    ghostPoints: from.ghostPoints,
    noDotFrames: from.noDotFrames,
    isNoDotTimerHeld: from.isNoDotTimerHeld,
    sharedDotCount: from.sharedDotCount,
    fruitSeconds: from.fruitSeconds,
    stillFrames: from.stillFrames,
    eyes: from.eyes,
    leavers: from.leavers,
    isRecountDue: from.isRecountDue,
    safeHalfTicks: from.safeHalfTicks,
  }
}

export function newRound(rules: LevelRules): Round {
  return copyRound({
    modeFramesLeft: rules.modeSwitches[0],
    ...NEW_CLOCK,
    modeIndex: 0,
    frightHalfTicks: 0,
    flashTimer: 0,
    isFlashWhite: false,
    ghostPoints: 0,
    noDotFrames: 0,
    isNoDotTimerHeld: false,
    sharedDotCount: OFF,
    fruitSeconds: 0,
    stillFrames: 0,
    eyes: 0,
    leavers: 0,
    isRecountDue: true,
    safeHalfTicks: 0,
  })
}
