import { emit } from '../engine.ts'
import { DOTS_TOTAL, FRUIT_PLACE } from './maze.ts'
import { type ArcadeState, addScore } from './state.ts'

const FIRST_AT_EATEN = 70
const SECOND_AT_EATEN = 170
const BEAT_FRAMES = 60
const BEATS = 10

export function updateFruit(game: ArcadeState): void {
  const { round } = game
  if (round.fruitBeats > 0) {
    if (game.tick % BEAT_FRAMES === 0) round.fruitBeats--
    return
  }
  const eaten = DOTS_TOTAL - game.dotsLeft
  const number = eaten === FIRST_AT_EATEN ? 1 : eaten === SECOND_AT_EATEN ? 2 : 0
  if (number <= game.fruitsShown) return
  game.fruitsShown = number
  round.fruitBeats = BEATS
}

export function eatFruit(game: ArcadeState): void {
  const points = game.rules.fruitPoints
  game.round.fruitBeats = 0
  emit(game, { type: 'fruit-eaten', points, x: FRUIT_PLACE.x >> 3, y: FRUIT_PLACE.y >> 3 })
  addScore(game, points)
}
