import { emit } from '../progress.ts'
import { DOTS_TOTAL, FRUIT_PLACE } from './maze.ts'
import { type ArcadeState, addScore } from './state.ts'

/** The dots left at which the level's two fruits appear. */
const FIRST_AT = DOTS_TOTAL - 70
const SECOND_AT = DOTS_TOTAL - 170
const BEAT_FRAMES = 60
const BEATS = 10

export function isFruitDue({ dotsLeft, fruitsShown }: ArcadeState): boolean {
  return dotsLeft === FIRST_AT ? fruitsShown < 1 : dotsLeft === SECOND_AT && fruitsShown < 2
}

export function showFruit(game: ArcadeState): void {
  game.fruitsShown = game.dotsLeft === FIRST_AT ? 1 : 2
  game.round.fruitBeats = BEATS
}

export function countDownFruit(game: ArcadeState): void {
  if (game.tick % BEAT_FRAMES === 0) game.round.fruitBeats--
}

export function eatFruit(game: ArcadeState): void {
  const points = game.rules.fruitPoints
  game.round.fruitBeats = 0
  emit(game, { type: 'fruit-eaten', points, x: FRUIT_PLACE.x >> 3, y: FRUIT_PLACE.y >> 3 })
  addScore(game, points)
}
