// The CPU time that Review takes over a death, and over a very long game.   node bench/review.js
import { readFileSync } from 'node:fs'
import { buildSync } from 'esbuild'
import { parseReplay, Recorder, resolveSetup, startGame } from '../dist/index.js'
import { GAME_IDS, inProject, median, randomMoves, report } from './measure.js'

// Review is no part of the library.
const entryPoints = [inProject('src/app/review/review.ts')]
const [{ text }] = buildSync({ entryPoints, bundle: true, format: 'esm', write: false }).outputFiles
const { reviewReplay } = await import(`data:text/javascript,${encodeURIComponent(text)}`)

const GAMES = 40
const MOST_TICKS = 20_000

function cpuMsOf(work) {
  const start = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

/** Random moves, up to the first death. */
function lostGame(id, seed, nextMove) {
  const setup = resolveSetup({ game: id, seed })
  const game = startGame(setup)
  const recorder = new Recorder(setup)
  while (game.deaths === 0 && game.tick < MOST_TICKS && game.phase !== 'won' && game.phase !== 'lost') {
    const input = game.isTurn ? nextMove() : null
    game.step(input)
    recorder.add(input, game)
  }
  return recorder.toReplay(game)
}

for (const id of GAME_IDS) {
  const nextMove = randomMoves()
  const replays = Array.from({ length: GAMES }, (_, seed) => lostGame(id, seed, nextMove))
  const times = replays.filter(({ result }) => result.deaths > 0).map((replay) => cpuMsOf(() => reviewReplay(replay)))
  report(
    id,
    `${median(times).toFixed(0)} ms a death, and at most ${Math.max(...times).toFixed(0)}, over ${times.length}`,
  )
}

const perfect = parseReplay(readFileSync(inProject('examples/best-arcade.replay'), 'utf8'))
report(
  '255 levels of the arcade',
  `${cpuMsOf(() => reviewReplay(perfect)).toFixed(0)} ms to find that there is no death`,
)
