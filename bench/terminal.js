// Start-up time, and the cost of playing, in a pseudo-terminal made by util-linux's `script`.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { COMMAND, median, report, scratchEnvironment } from './measure.js'

const NODE = `"${process.execPath}"`
const STARTS = 21
const WARM_UP_MS = 10_000
const PLAY_MS = 20_000
const SIZES = [
  [80, 24],
  [170, 58],
  [280, 80],
]

/** The shell prints its process id first, which marks the moment that the command starts. */
function inTerminal(command, [columns, rows] = SIZES[0]) {
  const line = `stty cols ${columns} rows ${rows}; echo "pid $$"; ${command}`
  const env = { ...scratchEnvironment(), SHELL: '/bin/sh', TERM: 'xterm-256color', LC_ALL: 'C.UTF-8' }
  const child = spawn('script', ['-qfc', line, '/dev/null'], { env })
  child.stdout.setEncoding('utf8')
  const shows = async (pattern) => {
    for (let text = ''; ; ) {
      text += (await once(child.stdout, 'data'))[0]
      if (pattern.test(text)) return pattern.exec(text)
    }
  }
  const close = async () => {
    child.stdin.on('error', () => {}).write('\x03')
    await once(child, 'close')
  }
  return { child, shows, close }
}

async function msUntil(command, pattern) {
  const { shows, close } = inTerminal(command)
  await shows(/pid \d+/)
  const start = performance.now()
  await shows(pattern)
  const ms = performance.now() - start
  await close()
  return ms
}

async function measureStart(args, pattern) {
  const bare = []
  const ours = []
  for (let run = 0; run < STARTS; run++) {
    bare.push(await msUntil(`${NODE} -e 0; echo done; exec cat`, /done/))
    ours.push(await msUntil(`exec ${NODE} "${COMMAND}" ${args}`, pattern))
  }
  const ratio = (median(ours) / median(bare)).toFixed(2)
  report(
    `pacgum ${args}`,
    `first frame in ${median(ours).toFixed(0)} ms: ${ratio}x node -e 0 (${median(bare).toFixed(0)} ms)`,
  )
}

/** User and system time of all threads, which Linux counts in hundredths of a second. */
function cpuMs(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')
  return (Number(fields[11]) + Number(fields[12])) * 10
}

async function measurePlay(game, size) {
  const { child, shows, close } = inTerminal(`exec ${NODE} "${COMMAND}" play ${game} --seed 1 --bot danger`, size)
  const [, pid] = await shows(/pid (\d+)/)
  await sleep(WARM_UP_MS)
  const frames = []
  child.stdout.on('data', (text) => frames.push(Buffer.byteLength(text)))
  const before = cpuMs(pid)
  await sleep(PLAY_MS)
  const share = (100 * (cpuMs(pid) - before)) / PLAY_MS
  const bytes = frames.reduce((sum, size) => sum + size, 0) / frames.length
  report(
    `playing ${game}, ${size.join('x')}`,
    `${share.toFixed(1)}% of a core, ${(frames.length / (PLAY_MS / 1000)).toFixed(0)} frames/s, ${bytes.toFixed(0)} bytes a frame`,
  )
  await close()
}

if (process.platform !== 'linux') report('terminal', 'skipped: it needs Linux')
else {
  await measureStart('', /Arcade/)
  await measureStart('play arcade', /SCORE/)
  for (const size of SIZES) await measurePlay('arcade', size)
  await measurePlay('course', SIZES[1])
  await measurePlay('screen', SIZES[0])
}
