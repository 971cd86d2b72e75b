import { expect, test } from 'vitest'
import { legalMoves } from '../../bots/navigation.ts'
import { createGame } from '../setup.ts'

// Routes that players published for the real machine, as runs of tiles.

/** Zavisca and Beltowski, Break a Million at Pac-Man (1982), figures 2-3. */
const FIRST_LEVEL =
  'L7 D3 L5 D3 R14 U3 R3 U3 L3 U3 R3 U9 L3 U3 R3 U3 L3 U4 R6 D4 L3 D3 L3 D3 L6 D6 R9 D3 R3 D6 ' +
  'R5 D3 L14 U3 L3 U3 L3 U15 L5 U3 R25 D3 L5 D15 L9 U3 L6 U19 R6 D4 R9 U4 R5 D4 L5 D15 R5 D3 L2 D3 ' +
  'L3 U3 L15 D3 L3 U3 L2 U3 R5 U12 L5 U7 R5 D4 R3 D3 R3'
/** Ken Arromdee's Pac-Man strategy page at coinop.org, with one WSTV read as WTSV. */
const NINTH_KEY =
  'R8 D3 R5 D3 L14 U3 L3 U3 R3 U3 L6 U6 R3 U3 R3 U3 L3 U3 R9 D3 L3 D3 R3 D6 L9 U3 L20 U9 L15 D21 ' +
  'L5 D3 R14 U3 R3 U3 R3 U15 R5 U3 L5 U4 L6 D4 L3 U4 L6 D4 R3 D3 R3 D3 R6 D6 L9 U3 L20 D6 R5 D3 ' +
  'L2 D3 L3 U3 L6 U3 R6 U6 R17 D6 L5 D3 R2 D3 R3 U18 L5 U7 R5 D4 L5 D3 R5 U3 R15 U4 R5 D4 L5 D9 ' +
  'R17 D9 R3'
/** Zavisca and Beltowski, pages 19-20. */
const SAFE_SPOT = 'R2 U3'

const MOVE_OF = { U: 'up', D: 'down', L: 'left', R: 'right' }

/** Pushes the stick into each turn as early as the walls let a player. */
function follow(route, level, seed, mostTicks) {
  const plan = route.split(' ').flatMap((run) => Array(Number(run.slice(1))).fill(MOVE_OF[run[0]]))
  const game = createGame({ game: 'arcade', level, seed })
  while (game.tick < mostTicks && game.dotsLeft > 0 && game.deaths === 0) {
    const view = game.view()
    const [now = 'stay', next] = plan
    const isEarly = next && view.pacman.direction === now && !legalMoves(view).includes(next)
    game.step(isEarly ? next : now)
    if (game.pacmanX !== view.pacman.x) plan.shift()
    if (game.pacmanY !== view.pacman.y) plan.shift()
  }
  return game
}

test.each([1, 2, 3])('the first-level pattern clears the board on seed %i', (seed) => {
  expect(follow(FIRST_LEVEL, 1, seed, 8000)).toMatchObject({ dotsLeft: 0, deaths: 0 })
})

test('the ninth-key pattern clears level 21 with both keys', () => {
  expect(follow(NINTH_KEY, 21, 1, 8000)).toMatchObject({ dotsLeft: 0, deaths: 0, score: 12600 })
})

test.each([1, 21])('no ghost finds the safe spot on level %i', (level) => {
  expect(follow(SAFE_SPOT, level, 1, 20_000)).toMatchObject({ tick: 20_000, deaths: 0 })
})

test('standing in the open is fatal', () => {
  expect(follow('L7', 1, 1, 20_000).deaths).toBe(1)
})
