import { DOWN, LEFT, NONE, UP } from '../../core/direction.ts'
import { DOT, NO_FOOD } from '../../core/dots.ts'
import { DOT_EATEN, PELLET_EATEN } from '../../core/events.ts'
import { emitAll } from '../engine.ts'
import { startFright } from './fright.ts'
import { eatFruit } from './fruit.ts'
import { countDotForHouse } from './house.ts'
import { isDue } from './levels.ts'
import { BOARD, CENTRE_X, CENTRE_Y, FRUIT_PLACE, tileUnder, wrapX } from './maze.ts'
import { type ArcadeState, addScore } from './state.ts'

const DOT_POINTS = 10
const PELLET_POINTS = 50
const DOT_REST = 2
const PELLET_REST = 7

/** Pac-Man's share of a half-tick. */
export function movePacman(game: ArcadeState): void {
  const { pacman, round } = game
  if (pacman.rest > 0) {
    pacman.rest--
    return
  }
  const isMoving =
    round.frightHalfTicks > 0
      ? isDue(game.rules.poweredSpeed, pacman.poweredCursor++)
      : isDue(game.rules.pacmanSpeed, pacman.normalCursor++)
  if (isMoving) stepPixel(game)
}

function stepPixel(game: ArcadeState): void {
  const { pacman, round, request } = game
  round.isNoDotTimerHeld = false
  const tile = tileUnder(pacman.x, pacman.y)
  if (request !== NONE && BOARD.isOpen(tile, request)) pacman.direction = request

  const { direction } = pacman
  const offCentreX = (pacman.x & 7) - CENTRE_X
  const offCentreY = (pacman.y & 7) - CENTRE_Y
  // Cornering: while he goes forward, he also closes on the corridor's centre line.
  if (direction === UP || direction === DOWN) {
    if (offCentreY === 0 && !BOARD.isOpen(tile, direction)) return
    pacman.y += direction === UP ? -1 : 1
    pacman.x -= Math.sign(offCentreX)
  } else {
    if (offCentreX === 0 && !BOARD.isOpen(tile, direction)) return
    pacman.x = wrapX(pacman.x + (direction === LEFT ? -1 : 1))
    pacman.y -= Math.sign(offCentreY)
  }
  round.stillFrames = -1

  if (round.fruitBeats > 0 && pacman.x === FRUIT_PLACE.x && pacman.y === FRUIT_PLACE.y) eatFruit(game)
  const entered = tileUnder(pacman.x, pacman.y)
  if (entered !== tile) enterTile(game, entered)
}

function enterTile(game: ArcadeState, tile: number): void {
  game.isTurn = true
  const food = game.dots.eat(tile)
  if (food === NO_FOOD) return
  game.dotsLeft--
  countDotForHouse(game)
  game.pacman.rest = food === DOT ? DOT_REST : PELLET_REST
  emitAll(game, food === DOT ? DOT_EATEN : PELLET_EATEN)
  addScore(game, food === DOT ? DOT_POINTS : PELLET_POINTS)
  if (food !== DOT) startFright(game)
}
