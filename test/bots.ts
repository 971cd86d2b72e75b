import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { commandWith, environmentIn, pacgum, scratchFolder } from './command.ts'
import { MAY_SKIP } from './skipping.ts'

export const PYTHON = process.platform === 'win32' ? 'python' : 'python3'

export const LACKS_PYTHON = MAY_SKIP && spawnSync(PYTHON, ['-V']).status !== 0
if (LACKS_PYTHON) console.warn('Python is not installed: skipping the tests that have a Python bot.')

export const always = (move) => `export default () => ({ move: () => '${move}' })`

export function arenaJson(args, folder = scratchFolder(), env = {}) {
  const run = pacgum(['arena', ...args, '--json'], folder, env)
  return { ...run, json: JSON.parse(run.stdout) }
}

/** Won by going right three times. */
export const LEVEL = { 'line.txt': '#@...#\n' }

/** A name that starts with ../ lies beside the class. */
export function playClass(files, args, env = {}) {
  const inside = Object.entries(files).map(([name, text]) => [`class/${name}`, text])
  const folder = scratchFolder({ ...LEVEL, ...Object.fromEntries(inside) })
  const run = arenaJson(['course', 'line.txt', '--bot', 'class', '--max-ticks', '9', ...args], folder, env)
  const byName = Object.fromEntries(run.json.map((entry) => [entry.bot.slice('class/'.length), entry]))
  const losers = run.json.filter(({ winRate }) => winRate < 1).map(({ bot, results }) => [bot, results.at(-1)])
  return { ...run, folder, byName, losers }
}

/** Runs the command, and sends it a signal once its standard error matches. */
export async function pacgumUntil(args, cwd, pattern, signal, env = {}) {
  const child = spawn(process.execPath, commandWith(args), { cwd, env: { ...environmentIn(cwd), ...env } })
  const run = { stdout: '', stderr: '' }
  child.stdout.on('data', (chunk) => {
    run.stdout += chunk
  })
  child.stderr.on('data', (chunk) => {
    run.stderr += chunk
    if (!child.killed && pattern.test(run.stderr)) child.kill(signal)
  })
  const [status] = await once(child, 'close')
  return { ...run, status }
}
