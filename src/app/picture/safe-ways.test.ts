import { expect, test } from 'vitest'
import { levelOf } from '../../../test/games.ts'
import { playedBy } from '../../../test/losers.ts'
import { legalMoves } from '../../bots/navigation.ts'
import { HEADINGS } from '../../core/direction.ts'
import { definitionOf, SOLO_GAMES } from '../../games/catalogue.ts'
import { createGame } from '../../games/setup.ts'
import { Playthrough } from '../play/playthrough.ts'
import { safeWays } from './safe-ways.ts'

const waysIn = (options, ...rows) =>
  safeWays(createGame({ ...options, levels: [levelOf(...rows)] }), definitionOf(options.game))

test('a corridor with a hunter in it is a trap, though he could turn back in time', () => {
  const hunted = { game: 'screen', difficulty: 'expert' }
  expect(waysIn(hunted, '######################', '#.............@    1.#', '######################')).toEqual({
    up: 'wall',
    left: 'safe',
    down: 'wall',
    right: 'trap',
  })
})

test("a way that hangs on a ghost's turn is risky, whatever the game's own dice will say", () => {
  const rows = [
    '##################',
    '#............@  1#',
    '################ #',
    ...Array(12).fill('################ #'),
  ]
  for (let seed = 1; seed <= 6; seed++) expect(waysIn({ game: 'berkeley', seed }, ...rows).right).toBe('risky')
})

test.each(SOLO_GAMES.map(({ id }) => id))('in %s, walls are walls, and he seldom dies on a way that is safe', (id) => {
  const counts = { safe: 0, safeButCaught: 0 }
  for (const seed of [1, 2, 4]) {
    const playthrough = Playthrough.of(playedBy({ game: id, seed }, 2000))
    for (const game of playthrough.momentsFrom(0)) {
      if (!game.isTurn) continue
      const ways = safeWays(game, playthrough.definition)
      expect(HEADINGS.filter((heading) => ways[heading] !== 'wall')).toEqual(legalMoves(game.view()))
      for (const heading of HEADINGS.filter((one) => ways[one] === 'safe')) {
        const next = game.clone()
        next.step(heading)
        while (!next.isTurn && next.phase === 'playing') next.step(null)
        counts.safe++
        counts.safeButCaught += next.deaths - game.deaths
      }
    }
  }
  expect(counts.safe).toBeGreaterThan(50)
  // Sixteen sets of dice can miss a rare turn.
  expect(counts.safeButCaught).toBeLessThanOrEqual(id === 'arcade' ? 0 : counts.safe / 200)
})
