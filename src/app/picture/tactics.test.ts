import { expect, test } from 'vitest'
import { CASES, playedBy } from '../../../test/losers.ts'
import { directionOf, STEP_X, STEP_Y } from '../../core/direction.ts'
import { Playthrough } from '../play/playthrough.ts'
import { doingOf } from './tactics.ts'

const NUMBERS = { two: 2, four: 4 }
const TWO_LINES = /^.{1,20}( .{1,20})?$/
const isAimingAt = ({ target }, x, y) => target.x === x && target.y === y

/** What must hold of a ghost and its view for each thing that is said of it. */
const TRUTHS = [
  [
    /^aims (\w+) tiles ahead of you$/,
    (ghost, { pacman: { x, y, direction } }, [, count]) =>
      isAimingAt(
        ghost,
        x + NUMBERS[count] * STEP_X[directionOf(direction)],
        y + NUMBERS[count] * STEP_Y[directionOf(direction)],
      ),
  ],
  [/^aims four up and four left of you$/, (ghost, { pacman }) => isAimingAt(ghost, pacman.x - 4, pacman.y - 4)],
  [/^aims to trap you against Blinky$/, ({ name, mode }) => name === 'Inky' && mode === 'chase'],
  [/straight for you|from afar|towards you|shortest way/, (ghost, { pacman }) => isAimingAt(ghost, pacman.x, pacman.y)],
  [
    /^is off to the (\w+) (\w+) corner$/,
    ({ target }, { tiles }, [, row, column]) =>
      (row === 'top' ? target.y : tiles.length - target.y) < 5 &&
      (column === 'left' ? target.x : tiles[0].length - target.x) < 5,
  ],
  [/shyly/, (ghost, { pacman }) => ghost.name === 'Clyde' && Math.hypot(ghost.x - pacman.x, ghost.y - pacman.y) < 10],
  [/by chance|likes going|until a wall/, ({ target }, { game }) => target === null && game !== 'arcade'],
  [/^is setting out$/, ({ target, mode }, { game }) => target === null && mode !== 'waiting' && game === 'arcade'],
  [/waiting|sets out in/, ({ mode }) => mode === 'waiting'],
  [/^is blue: eat it within [1-9] s$/, ({ frightenedTicks }) => frightenedTicks > 0],
  [/^was eaten/, ({ mode }) => mode === 'dead'],
  [/the pack/, ({ steered }) => steered !== undefined],
]

test('all that is said of a ghost is true of it, and fits two short lines', () => {
  const heard = new Set()
  for (const options of CASES) {
    const playthrough = Playthrough.of(playedBy({ ...options, seed: 3 }, 4000))
    for (const game of playthrough.momentsFrom(0)) {
      if (!game.isTurn) continue
      const view = game.view()
      for (const [index, ghost] of view.ghosts.entries()) {
        const words = doingOf(index, { view, definition: playthrough.definition, mode: playthrough.mode })
        const [pattern, isTrue] = TRUTHS.find(([one]) => one.test(words)) ?? expect.fail(words)
        if (!isTrue(ghost, view, pattern.exec(words)) || !TWO_LINES.test(`${ghost.name} ${words}`))
          expect.fail(`${ghost.name} ${words}: ${view.game}, tick ${view.tick}`)
        heard.add(pattern)
      }
    }
  }
  expect(heard.size).toBe(TRUTHS.length)
})
