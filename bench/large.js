// The cost of a tick and its view as the board grows, with 256 expert ghosts and a Pac-Man who keeps moving.
import { createGame, parseLevel } from '../dist/index.js'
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
