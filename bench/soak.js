// Ten million ticks of random play in each game, with a check of the view and of memory as it goes.
import assert from 'node:assert/strict'
import { getHeapStatistics } from 'node:v8'
import { createGame } from '../dist/index.js'
import { GAME_IDS, randomMoves, report } from './measure.js'

const TICKS = 10_000_000

function check({ tiles, pacman, ghosts, lives, dotsLeft, dotsTotal, score }) {
  const under = ({ x, y }) => tiles[y][x] ?? ' '
  assert.match(under(pacman), /[ .o]/)
  for (const ghost of ghosts) assert.match(under(ghost), /[ .o=h]/)
  assert.ok(lives >= 0 && dotsLeft >= 0 && dotsLeft <= dotsTotal && Number.isInteger(score))
}

for (const id of GAME_IDS) {
  const nextMove = randomMoves()
  let seed = 0
  let game = createGame({ game: id, seed })
  const pace = Math.ceil(game.view().ticksPerTile * 2)
  for (let tick = 0; tick < TICKS; tick++) {
    game.step(tick % pace === 0 ? nextMove() : null)
    if (tick % 17 === 0) check(game.view())
    if (game.phase === 'won' || game.phase === 'lost') game = createGame({ game: id, seed: ++seed })
  }
  report(
    id,
    `${TICKS} ticks over ${seed} games, no fault; heap ${(getHeapStatistics().used_heap_size / 2 ** 20).toFixed(0)} MB`,
  )
}
