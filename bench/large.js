// The cost of a tick and its view as the board grows: with 256 expert ghosts, and under the arcade's rules.
import { createGame, dangerBot, parseLevel } from '../dist/index.js'
import { report } from './measure.js'

const TICKS = 60

for (const side of [128, 256, 512]) {
  const rows = Array.from({ length: side }, () => ' '.repeat(side - 1).concat('#'))
  rows[0] = `@${rows[0].slice(1)}`
  for (let line = 1; line <= 4; line++) rows[side - line] = `${' '.repeat(side - 65)}${'$'.repeat(64)}#`
  const game = createGame({
    game: 'screen',
    difficulty: 'expert',
    levels: [parseLevel(rows.join('\n'), 'large.screen').level],
  })
  const start = performance.now()
  for (let tick = 0; tick < TICKS; tick++) {
    game.step('right')
    game.view()
  }
  report(
    `screen, ${side} x ${side}`,
    `${((performance.now() - start) / TICKS).toFixed(2)} ms a tick, of the 170 ms that it may take`,
  )
}

const ARCADE_SIDE = 512
const ARCADE_TICKS = 20_000

// A lattice of corridors, with a house just above Pac-Man and enough pellets that eyes are often on their way to it.
const markAt = (x, y) => (x % 3 !== 1 && y % 3 !== 1 ? '#' : x % 12 === 1 && y % 12 === 1 ? 'o' : '.')
const lattice = Array.from({ length: ARCADE_SIDE }, (_, y) =>
  Array.from({ length: ARCADE_SIDE }, (_, x) => markAt(x, y)),
)
lattice[254][254] = '='
lattice[259][256] = 'P'
const begun = performance.now()
const game = createGame({ levels: [parseLevel(lattice.map((row) => row.join('')).join('\n')).level], lives: 5 })
const opened = performance.now()
const bot = dangerBot()({ seed: 1 })
while (game.tick < ARCADE_TICKS && game.phase !== 'lost') {
  const view = game.view()
  game.step(game.isTurn ? bot.move({ view }) : null)
}
report(
  `arcade, ${ARCADE_SIDE} x ${ARCADE_SIDE}`,
  `${((performance.now() - opened) / game.tick).toFixed(3)} ms a tick with danger playing, of the 16.7 ms that it may take; ` +
    `${(opened - begun).toFixed(0)} ms to read and start`,
)
