import type { FruitKind } from '../../core/view.ts'
import { SPEEDS, type Speed } from './speeds.ts'

export const LAST_LEVEL = 255

export interface LevelRules {
  readonly pacmanSpeed: Speed
  readonly pacmanFrightSpeed: Speed
  /** By gear. */
  readonly ghostSpeeds: readonly Speed[]
  /** Dots left at which Blinky speeds up. The second stage comes at half as many. */
  readonly elroyDots: number
  readonly frightHalfTicks: number
  readonly fruit: FruitKind
  readonly fruitPoints: number
  /** The frames at which scatter and chase swap, starting in scatter. */
  readonly modeSwitches: readonly number[]
  /** For each ghost, the dots that its own counter needs before it leaves the house. */
  readonly houseDots: readonly number[]
  readonly noDotFrames: number
}

const FRUIT_POINTS: Readonly<Record<FruitKind, number>> = {
  cherry: 100,
  strawberry: 300,
  orange: 500,
  apple: 700,
  melon: 1000,
  flagship: 2000,
  bell: 3000,
  key: 5000,
}

/** From level 1: the fruit, Elroy's dots left, and the seconds of fright. The last row holds from level 21 on. */
const LEVEL_TABLE: readonly (readonly [FruitKind, number, number])[] = [
  ['cherry', 20, 6],
  ['strawberry', 30, 5],
  ['orange', 40, 4],
  ['orange', 40, 3],
  ['apple', 40, 2],
  ['apple', 50, 5],
  ['melon', 50, 2],
  ['melon', 50, 2],
  ['flagship', 60, 1],
  ['flagship', 60, 5],
  ['bell', 60, 2],
  ['bell', 80, 1],
  ['key', 80, 1],
  ['key', 80, 3],
  ['key', 100, 1],
  ['key', 100, 1],
  ['key', 100, 0],
  ['key', 100, 1],
  ['key', 120, 0],
  ['key', 120, 0],
  ['key', 120, 0],
]

function speedPercents(level: number): number[] {
  if (level === 1) return [80, 90, 75, 50, 40, 80, 85]
  if (level <= 4) return [90, 95, 85, 55, 45, 90, 95]
  return level <= 20 ? [100, 100, 95, 60, 50, 100, 105] : [90, 90, 95, 45, 50, 100, 105]
}

function modeSwitches(level: number): number[] {
  if (level === 1) return [420, 1620, 2040, 3240, 3540, 4740, 5040]
  return level <= 4 ? [420, 1620, 2040, 3240, 3540, 65534, 65535] : [300, 1500, 1800, 3000, 3300, 65534, 65535]
}

const LEVELS: readonly LevelRules[] = LEVEL_TABLE.map(([fruit, elroyDots, frightSeconds], index) => {
  const level = index + 1
  const [pacmanSpeed, pacmanFrightSpeed, ...ghostSpeeds] = speedPercents(level).map((percent) => SPEEDS[percent])
  return {
    pacmanSpeed,
    pacmanFrightSpeed,
    ghostSpeeds,
    elroyDots,
    frightHalfTicks: Math.max(1, frightSeconds * 120),
    fruit,
    fruitPoints: FRUIT_POINTS[fruit],
    modeSwitches: modeSwitches(level),
    houseDots: level === 1 ? [0, 0, 30, 60] : [0, 0, 0, level === 2 ? 50 : 0],
    noDotFrames: level <= 4 ? 240 : 180,
  }
})

export function rulesOfLevel(level: number): LevelRules {
  return LEVELS[Math.min(level, LEVELS.length) - 1]
}

/** The intermission that follows each of these levels. */
export const INTERMISSIONS: Readonly<Record<number, number | undefined>> = { 2: 1, 5: 2, 9: 3, 13: 3, 17: 3 }
