// A class's arena with its report: time, and the memory of all its processes together. ONLY picks cases by a pattern.
import { execFile, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { COMMAND, cpuSecondsIn, report, scratchEnvironment } from './measure.js'

const GAMES = Number(process.env.GAMES ?? 200)
const SAMPLE_MS = 500
const MIXED = { js: 10, ts: 5, python: 10, cpp: 3, java: 2 }
const CASES = {
  '30 in five languages': { counts: MIXED },
  'the same with no sandbox': { counts: MIXED, flags: ['--no-sandbox'] },
  'a round robin of 30 teams': { counts: { js: 30 }, game: 'capture', games: 1 },
  // Equal bots share their kept games, so all that is measured is the builds and the report.
  'a report on 100': { counts: { js: 100 }, isKept: true },
}

const env = scratchEnvironment()
const megabytes = (kilobytes) => `${(kilobytes / 1024).toFixed(0)} MB`

/** In kilobytes: all of a process's descendants, and the largest of them. */
async function memoryUnder(root) {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss='])
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
  const under = (parent) => rows.flatMap(([pid, ppid, size]) => (ppid === parent ? [size, ...under(pid)] : []))
  const sizes = under(root)
  return { all: sizes.reduce((sum, size) => sum + size, 0), largest: Math.max(0, ...sizes) }
}

/** Writes the class, and returns the arena's arguments. */
function prepare(folder, { counts, game = 'course', games = GAMES, flags = [], isKept }) {
  const pacgum = (...args) => execFileSync(process.execPath, [COMMAND, ...args], { env, stdio: 'ignore' })
  const args = [
    'arena',
    game,
    '--games',
    games,
    '--secret',
    'bench',
    ...flags,
    ...(isKept ? ['--results', `${folder} kept`] : []),
  ]
  for (const [language, count] of Object.entries(counts)) {
    const starter = join(folder, `${language}-0`)
    pacgum('new', starter, '--lang', language, '--game', game)
    if (isKept) pacgum(...args, '--bot', folder)
    for (let index = 1; index < count; index++)
      cpSync(starter, join(folder, `${language}-${index}`), { recursive: true })
  }
  return [...args, '--bot', folder]
}

for (const [name, kind] of Object.entries(CASES).filter(([title]) => title.match(process.env.ONLY))) {
  const folder = join(env.PACGUM_DATA_DIR, name)
  const site = `${folder} site`
  const args = [process.execPath, COMMAND, ...prepare(folder, kind), '--report', site]
  const start = performance.now()
  const shell = spawn('sh', ['-c', '"$@" >/dev/null 2>&1 && times', 'sh', ...args], { env })
  const peak = { all: 0, largest: 0 }
  const sampling = setInterval(async () => {
    for (const [key, size] of Object.entries(await memoryUnder(shell.pid))) peak[key] = Math.max(peak[key], size)
  }, SAMPLE_MS)
  let times = ''
  shell.stdout.on('data', (text) => (times += text))
  const [status] = await once(shell, 'close')
  clearInterval(sampling)
  if (status !== 0) throw new Error(`The arena of ${name} exited with ${status}`)
  const seconds = (performance.now() - start) / 1000
  const bytes = readdirSync(site, { recursive: true }).reduce((sum, file) => sum + statSync(join(site, file)).size, 0)
  const memory = `${megabytes(peak.all)} in all, ${megabytes(peak.largest)} in the largest process`
  report(
    name,
    `${seconds.toFixed(0)} s, ${cpuSecondsIn(times).toFixed(0)} s of CPU; ${memory}; report ${megabytes(bytes / 1024)}`,
  )
}
