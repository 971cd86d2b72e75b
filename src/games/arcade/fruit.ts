import { emit } from '../progress.ts'
import { type ArcadeMaze, shareOfDots } from './maze.ts'
import { tileOfPixel } from './pixels.ts'
import { OFF } from './round.ts'
import { type ArcadeState, addScore } from './state.ts'

/** The dots eaten at which the level's two fruits appear. */
const FRUIT_DOTS = [70, 170]
export const FRAMES_PER_SECOND = 60
export const SECONDS_SHOWN = 10

/** The dots left at which the next fruit appears, or OFF. */
export function nextFruitAt(maze: ArcadeMaze, dotsLeft: number): number {
  return (
    FRUIT_DOTS.map((eaten) => maze.dotsTotal - shareOfDots(maze, eaten)).find((left) => left > 0 && left < dotsLeft) ??
    OFF
  )
}

export function showFruit(game: ArcadeState): void {
  game.fruitAt = nextFruitAt(game.maze, game.dotsLeft)
  game.round.fruitSeconds = SECONDS_SHOWN
}

/** Its seconds are those of a clock that has run since the game began, so the first may be short. */
export function countDownFruit(game: ArcadeState): void {
  if ((game.tick - game.ticksAway) % FRAMES_PER_SECOND === 0) game.round.fruitSeconds--
}

export function isAtFruit({ pacman, maze }: ArcadeState): boolean {
  return Math.abs(pacman.x - maze.fruit.x) + Math.abs(pacman.y - maze.fruit.y) <= maze.fruitReach
}

export function eatFruit(game: ArcadeState): void {
  const { fruit } = game.maze
  const points = game.rules.fruitPoints
  game.round.fruitSeconds = 0
  emit(game, { type: 'fruit-eaten', points, x: tileOfPixel(fruit.x), y: tileOfPixel(fruit.y) })
  addScore(game, points)
}
