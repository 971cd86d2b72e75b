// The arena on one and two workers, the round trip to an outside bot, a fresh bot, and memory, through the built command.
import { spawnSync } from 'node:child_process'
import { COMMAND, cpuSecondsIn, inProject, median, report, scratchEnvironment } from './measure.js'

const PEAK_MEMORY = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`

function arena(...args) {
  const start = performance.now()
  const options = { env: scratchEnvironment(), encoding: 'utf8', maxBuffer: 2 ** 28 }
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', PEAK_MEMORY, COMMAND, 'arena', ...args, '--json'],
    options,
  )
  const seconds = (performance.now() - start) / 1000
  const { results } = JSON.parse(stdout)
  const ticks = results.reduce((sum, result) => sum + result.ticks, 0)
  return { seconds, ticks, megabytes: (Number(stderr.trim().split('\n').at(-1)) / 1024).toFixed(0) }
}

const GAMES = 2000
const rates = ['1', '2'].map(
  (jobs) => GAMES / median([1, 2, 3].map(() => arena('course', '--games', `${GAMES}`, '--jobs', jobs).seconds)),
)
report(
  'arena, danger on course',
  `${rates[0].toFixed(0)} games/s on one worker, ${rates[1].toFixed(0)} on two: ${(rates[1] / rates[0]).toFixed(2)}x`,
)

// In the course game every tick is a turn.
const { seconds, ticks } = arena(
  'course',
  '--scenario',
  '0',
  '--games',
  '40',
  '--max-ticks',
  '1000',
  '--jobs',
  '1',
  '--keep-state',
  '--bot-cmd',
  `"${process.execPath}" "${inProject('bench/echo-bot.js')}"`,
)
report('outside bot', `${((seconds * 1e6) / ticks).toFixed(0)} µs a round trip, over ${ticks} turns`)

const FRESH_GAMES = { js: 400, ts: 400, python: 100, cpp: 100, java: 40 }
for (const [language, games] of Object.entries(FRESH_GAMES)) {
  const env = scratchEnvironment()
  const bot = `${env.PACGUM_DATA_DIR}/${language}`
  spawnSync(process.execPath, [COMMAND, 'new', bot, '--lang', language])
  const secondsOf = (count, ...flags) => {
    const args = [process.execPath, COMMAND, 'arena', 'course', '--bot', bot, '--jobs', 1, '--games', count, ...flags]
    return cpuSecondsIn(
      spawnSync('sh', ['-c', '"$@" >/dev/null; times', 'sh', ...args], { env, encoding: 'utf8' }).stdout,
    )
  }
  // Less a run of one game, which has the same build and start-up.
  const once = secondsOf(1)
  const msOf = (...flags) => (((secondsOf(games + 1, ...flags) - once) * 1000) / games).toFixed(0)
  report(`a new ${language} bot`, `${msOf()} ms of CPU a game, and ${msOf('--keep-state')} with --keep-state`)
}

const byGames = ['1000', '10000'].map(
  (games) => arena('course', '--bot', 'random', '--games', games, '--jobs', '1').megabytes,
)
report('memory by games', `${byGames[0]} MB for 1,000 games, ${byGames[1]} MB for 10,000`)
const idle = ['course', '--scenario', '0', '--games', '1', '--bot', inProject('bench/still-bot.js')]
const byTicks = ['200000', '2000000'].map((most) => arena(...idle, '--max-ticks', most).megabytes)
report('memory by ticks', `${byTicks[0]} MB for 200,000 ticks, ${byTicks[1]} MB for 2,000,000`)
