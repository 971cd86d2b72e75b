// The CPU time of raid's moves in games against itself, on generated levels and on large lattices.
import { build } from 'esbuild'
import { createGame, parseLevel } from '../dist/index.js'
import { inProject, report } from './measure.js'

// The library leaves raid out, since every module bot would then have to load it.
const source = { entryPoints: [inProject('src/bots/raid/raid.ts')], bundle: true, format: 'esm', write: false }
const { raidBot } = await import(
  `data:text/javascript,${encodeURIComponent((await build(source)).outputFiles[0].text)}`
)

function timesOf(options) {
  const game = createGame({ game: 'capture', ...options })
  const teams = [1, 2].map((seed) => raidBot({ seed }))
  const times = []
  while (game.phase === 'playing') {
    const agent = game.view().mover
    const turn = { agent, view: game.view(agent) }
    const before = process.cpuUsage()
    const move = teams[agent % 2].move(turn)
    const { user, system } = process.cpuUsage(before)
    times.push((user + system) / 1000)
    game.step([0, 1, 2, 3].map((other) => (other === agent ? move : null)))
  }
  return times
}

function latticeOf(side) {
  const markAt = (x, y) => (x % 3 !== 1 && y % 3 !== 1 ? '%' : x % 3 === y % 3 ? '.' : ' ')
  const rows = Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => markAt(x, y)))
  for (const [agent, offset] of [-9, 9, -10, 10].entries()) rows[1][side / 2 + offset] = agent + 1
  return parseLevel(rows.map((row) => row.join('')).join('\n'), 'lattice.lay').level
}

function reportOn(name, games) {
  const times = games.flatMap((game) => game.slice(2)).toSorted((a, b) => a - b)
  const mean = times.reduce((sum, time) => sum + time) / times.length
  const [slow, first] = [times[Math.floor(0.99 * times.length)], Math.max(...games.map(([time]) => time))]
  report(
    name,
    `${mean.toFixed(2)} ms a move, 99% within ${slow.toFixed(1)} ms, and ${first.toFixed(0)} ms for the first`,
  )
}

reportOn(
  'raid, generated',
  [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => timesOf({ level: 'generated', seed })),
)
for (const side of [50, 128, 512])
  reportOn(`raid, ${side} x ${side}`, [timesOf({ levels: [latticeOf(side)], moves: 300 })])
