import { BUILT_IN_BOTS } from '../src/bots/built-in.ts'
import { Driver, seated } from '../src/bots/driver.ts'
import { legalMoves, moveTowards, nearestTile } from '../src/bots/navigation.ts'
import { localPilot } from '../src/bots/pilot.ts'
import { Dice } from '../src/core/dice.ts'
import { isOver } from '../src/core/game.ts'
import { GHOST_TEAM, PACMAN_TEAM } from '../src/core/seats.ts'
import { Recorder } from '../src/formats/replay/replay.ts'
import { SOLO_GAMES } from '../src/games/catalogue.ts'
import { resolveSetup, startGame } from '../src/games/setup.ts'
import { levelOf } from './games.ts'

const DEAD_ENDS = levelOf(
  '###############',
  '#@...........1#',
  '#.###.#.#.###.#',
  '#.#.#.#.#.#.#.#',
  '#.#.###.###.#.#',
  '#.............#',
  '###############',
)

/** Every game, and the options under which its ghosts behave differently. */
export const CASES = [
  ...SOLO_GAMES.map(({ id }) => ({ game: id })),
  { game: 'arcade', level: 9, ghosts: 'textbook', mazes: 'generated' },
  { game: 'arcade', steering: { by: 'pack' } },
  { game: 'screen', difficulty: 'easy' },
  { game: 'screen', difficulty: 'expert', levels: [DEAD_ENDS] },
  { game: 'berkeley', ghosts: 'directional' },
  { game: 'berkeley', steering: { by: 'pack' } },
]

/** Goes for the nearest dot, and now and then strays or lets go of the keys. */
function beginner(seed) {
  const dice = Dice.real(seed)
  let idleTurns = 0
  return {
    next(game) {
      if (!game.isTurn || idleTurns-- > 0) return null
      const view = game.view()
      const moves = legalMoves(view)
      if (dice.chance(1, 25)) idleTurns = dice.below(12)
      return dice.chance(1, 10) ? moves[dice.below(moves.length)] : moveTowards(view, nearestTile(view))
    },
  }
}

/** A replay with deaths in it: a beginner's, or on every third seed the harder ones of the `danger` bot. */
export function playedBy(options, mostTicks = 12_000) {
  const setup = resolveSetup(options)
  const game = startGame(setup)
  const recorder = new Recorder(setup)
  const botOf = (name) => localPilot(BUILT_IN_BOTS[name].create(), setup, BUILT_IN_BOTS[name].role)
  const seats = [
    ...seated(PACMAN_TEAM, setup.seed % 3 === 0 ? botOf('danger') : beginner(setup.seed)),
    ...(setup.steering ? seated(GHOST_TEAM, botOf('pack')) : []),
  ]
  const driver = new Driver(seats, undefined, { add: (inputs) => recorder.add(inputs, game) })
  while (!isOver(game) && game.tick < mostTicks) driver.step(game)
  return recorder.toReplay(game)
}
