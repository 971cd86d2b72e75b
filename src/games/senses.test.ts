import { expect, test } from 'vitest'
import { turnOf } from '../bots/bot.ts'
import { dangerBot } from '../bots/danger/bot.ts'
import { NOWHERE } from '../core/board.ts'
import { headingOf } from '../core/direction.ts'
import { isOver } from '../core/game.ts'
import { SOLO_GAMES } from './catalogue.ts'
import { createGame } from './setup.ts'

const IDS = SOLO_GAMES.map(({ id }) => id)

function* inputsOf(game, ticks) {
  const bot = dangerBot()({ seed: 1 })
  while (game.tick < ticks && !isOver(game)) yield game.isTurn ? bot.move(turnOf(game)) : null
}

test.each(IDS)('the senses of %s agree with its view', (id) => {
  const game = createGame({ game: id })
  for (const input of inputsOf(game, 2000)) {
    game.step(input)
    if (game.tick % 7 !== 0) continue
    const tileOf = (place) => (place ? game.board.tileAt(place.x, place.y) : NOWHERE)
    const ghosts = Array.from({ length: game.ghostCount }, (_, ghost) => [
      game.ghostTile(ghost),
      headingOf(game.ghostHeading(ghost)),
      game.edibleTicks(ghost),
    ])
    const view = game.view()
    expect(ghosts).toEqual(
      view.ghosts.map((it) => [it.harmless ? NOWHERE : tileOf(it), it.direction, it.frightenedTicks]),
    )
    expect([game.pacmanTile, game.fruitTile]).toEqual([tileOf(view.pacman), tileOf(view.fruit)])
    expect(headingOf(game.pacmanHeading)).toBe(view.pacman.direction)
    const y = game.tick % view.tiles.length
    const food = view.tiles[y].replace(/./g, (_, x) => ' .o'[game.foodAt(tileOf({ x, y }))])
    expect(food).toBe(view.tiles[y].replace(/[^.o]/g, ' '))
  }
})

test.each(IDS)('a step of %s that rolls no dice ends the same way under any', (id) => {
  const game = createGame({ game: id })
  let rolling = 0
  for (const input of inputsOf(game, 1500)) {
    const other = game.clone(game.tick)
    const { rolls, phase } = game
    game.step(input)
    other.step(input)
    if (game.rolls !== rolls) rolling++
    else if (phase === 'playing') expect(JSON.stringify(other.view())).toBe(JSON.stringify(game.view()))
  }
  expect(rolling).toBeGreaterThan(0)
})
