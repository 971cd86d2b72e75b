import { directionOf } from '../src/core/direction.ts'
import { gameInPlay } from './games.ts'

/** Puts Pac-Man on a pixel. */
export function place(game, x, y, heading) {
  const tile = game.board.tileAt(x >> 3, y >> 3)
  Object.assign(game.pacman, { x, y, tile, exits: game.board.exits[tile], direction: directionOf(heading), rest: 0 })
  game.round.safeHalfTicks = 0
  return game
}

/** No ghost touches him for the rest of this life. */
export function shield(game) {
  game.round.safeHalfTicks = 1e6
  return game
}

/** The first moment of a fright, with no ghost near. */
export function afterPellet(options) {
  const game = place(gameInPlay(options), 11, 203, 'down')
  while (!game.step('down').some(({ type }) => type === 'pellet'));
  return game
}

/** A game on these levels, past its opening pause. */
export function arcadeOn(levels, options = {}) {
  return gameInPlay({ ...options, levels: [levels].flat() })
}
