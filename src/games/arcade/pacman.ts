import { DOWN, LEFT, UP } from '../../core/direction.ts'
import { DOT, NO_FOOD } from '../../core/dots.ts'
import { DOT_EATEN, PELLET_EATEN } from '../../core/events.ts'
import { hasExit } from '../../core/exits.ts'
import { emitAll } from '../progress.ts'
import { startFright } from './fright.ts'
import { eatFruit, isAtFruit } from './fruit.ts'
import { countDotForHouse } from './house.ts'
import { tileUnder, wrapX, wrapY } from './maze.ts'
import { offCentreX, offCentreY, tileOfPixel } from './pixels.ts'
import { type ArcadeState, addScore } from './state.ts'

const DOT_POINTS = 10
const PELLET_POINTS = 50
const DOT_REST = 2
const PELLET_REST = 7

/** A half-tick on which Pac-Man is due to move. */
export function stepPacman(game: ArcadeState): void {
  const { pacman, round, request } = game
  round.isNoDotTimerHeld = false
  const { x, y, exits } = pacman
  if (hasExit(exits, request)) pacman.direction = request
  const { direction } = pacman

  const offX = offCentreX(x)
  const offY = offCentreY(y)
  if (offX === 0 && offY === 0 && !hasExit(exits, direction)) return
  // Cornering: while he goes forward, he also closes on the corridor's centre line.
  if (direction === UP || direction === DOWN) {
    pacman.y = direction === UP ? y - 1 : y + 1
    if (offX !== 0) pacman.x = x - Math.sign(offX)
  } else {
    pacman.x = direction === LEFT ? x - 1 : x + 1
    if (offY !== 0) pacman.y = y - Math.sign(offY)
  }
  round.stillFrames = -1

  if (round.fruitSeconds > 0 && isAtFruit(game)) eatFruit(game)
  if (tileOfPixel(pacman.x) !== tileOfPixel(x) || tileOfPixel(pacman.y) !== tileOfPixel(y)) enterTile(game)
}

function enterTile(game: ArcadeState): void {
  const { pacman, maze } = game
  pacman.x = wrapX(maze, pacman.x)
  pacman.y = wrapY(maze, pacman.y)
  pacman.tile = tileUnder(maze, pacman.x, pacman.y)
  pacman.exits = maze.board.exits[pacman.tile]
  game.isTurn = true
  const food = game.dots.eat(pacman.tile)
  if (food === NO_FOOD) return
  game.dotsLeft--
  countDotForHouse(game)
  pacman.rest = food === DOT ? DOT_REST : PELLET_REST
  emitAll(game, food === DOT ? DOT_EATEN : PELLET_EATEN)
  addScore(game, food === DOT ? DOT_POINTS : PELLET_POINTS)
  if (food !== DOT) startFright(game)
}
