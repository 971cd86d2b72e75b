import { expect, test } from 'vitest'
import { GHOST_TEAM, PACMAN_TEAM } from '../../core/seats.ts'
import { createGame } from '../../games/setup.ts'
import { dangerBot } from '../danger/bot.ts'
import { Driver, seated } from '../driver.ts'
import { localPilot } from '../pilot.ts'
import { Referee } from '../referee.ts'
import { packBot } from './pack.ts'

async function dangerScore(seed, hasPack) {
  const game = createGame({ seed, steering: hasPack ? { by: 'pack' } : undefined })
  const pilots = [
    ...seated(PACMAN_TEAM, localPilot(dangerBot(), { seed })),
    ...(hasPack ? seated(GHOST_TEAM, localPilot(packBot, { seed })) : []),
  ]
  await new Driver(pilots, new Referee({ maxTicks: 100_000 }, game)).playOut(game)
  return game.score
}

test('the pack is much harder than the ghosts on their own, and a seed repeats its game', async () => {
  const total = async (hasPack) =>
    (await Promise.all([1, 2, 3].map((seed) => dangerScore(seed, hasPack)))).reduce((a, b) => a + b)
  expect(await total(true)).toBeLessThan(0.7 * (await total(false)))
  expect(await dangerScore(3, true)).toBe(await dangerScore(3, true))
})

const RING = ['#########', '#       #', '# ##### #', '#       #', '#### ####', '#### ####', '#########']

/** Pac-Man is at the top of a ring, and the ghost that is asked comes up into its bottom. */
function choose({ tiles = RING, mate, frightenedTicks = 0, pacman = { x: 3, y: 1 } }) {
  const view = createGame().view()
  const ghostAt = (place) => ({ ...view.ghosts[0], ticksPerTile: view.ticksPerTile, ...place })
  const ghosts = [ghostAt({ x: 4, y: 4, direction: 'up', frightenedTicks }), ...(mate ? [ghostAt(mate)] : [])]
  return packBot({ seed: 1 }).move({
    view: { ...view, tiles, wrap: false, pacman: { ...view.pacman, ...pacman }, ghosts },
    ghost: 0,
    at: { x: 4, y: 3 },
    exits: ['left', 'right'],
  })
}

test('a ghost goes round to close the way that its mate leaves open', () => {
  expect(choose({ mate: { x: 1, y: 3, direction: 'up' } })).toBe('right')
  expect(choose({ mate: { x: 7, y: 3, direction: 'up' } })).toBe('left')
})

test('a ghost keeps away when it is frightened', () => {
  const chase = { pacman: { x: 1, y: 1 }, mate: { x: 4, y: 1, direction: 'left' } }
  expect(choose(chase)).toBe('left')
  expect(choose({ ...chase, frightenedTicks: 300 })).toBe('right')
})

test('a ghost hangs back while Pac-Man has a pellet at hand', () => {
  const chase = { pacman: { x: 1, y: 2 }, mate: { x: 6, y: 3, direction: 'right' } }
  expect(choose(chase)).toBe('left')
  expect(choose({ ...chase, tiles: RING.with(1, '#o      #') })).toBe('right')
})
