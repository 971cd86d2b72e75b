import { DOWN, LEFT, UP } from '../../core/direction.ts'
import { DOT, NO_FOOD } from '../../core/dots.ts'
import { DOT_EATEN, PELLET_EATEN } from '../../core/events.ts'
import { hasExit } from '../../core/exits.ts'
import { emitAll } from '../progress.ts'
import { startFright } from './fright.ts'
import { eatFruit } from './fruit.ts'
import { countDotForHouse } from './house.ts'
import { BOARD, CENTRE_X, CENTRE_Y, FRUIT_PLACE, tileUnder, wrapX } from './maze.ts'
import { type ArcadeState, addScore } from './state.ts'

const EXITS = BOARD.exits
const DOT_POINTS = 10
const PELLET_POINTS = 50
const DOT_REST = 2
const PELLET_REST = 7

/** A half-tick on which Pac-Man is due to move. */
export function stepPacman(game: ArcadeState): void {
  const { pacman, round, request } = game
  round.isNoDotTimerHeld = false
  let { x, y, direction } = pacman
  const tile = tileUnder(x, y)
  const exits = EXITS[tile]
  if (request !== direction && hasExit(exits, request)) pacman.direction = direction = request

  const offCentreX = (x & 7) - CENTRE_X
  const offCentreY = (y & 7) - CENTRE_Y
  if (offCentreX === 0 && offCentreY === 0 && !hasExit(exits, direction)) return
  // Cornering: while he goes forward, he also closes on the corridor's centre line.
  if (direction === UP || direction === DOWN) {
    y += direction === UP ? -1 : 1
    if (offCentreX !== 0) x -= Math.sign(offCentreX)
  } else {
    x = wrapX(direction === LEFT ? x - 1 : x + 1)
    if (offCentreY !== 0) y -= Math.sign(offCentreY)
  }
  pacman.x = x
  pacman.y = y
  round.stillFrames = -1

  if (round.fruitBeats > 0 && x === FRUIT_PLACE.x && y === FRUIT_PLACE.y) eatFruit(game)
  const entered = tileUnder(x, y)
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
