import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { COMMAND, environmentIn, pacgum, scratchFolder } from './command.ts'

export const PYTHON = process.platform === 'win32' ? 'python' : 'python3'

/** In CI a missing Python fails the tests instead of skipping them. */
export const LACKS_PYTHON = !process.env.CI && spawnSync(PYTHON, ['-V']).status !== 0
if (LACKS_PYTHON) console.warn('Python is not installed: skipping the tests that have a Python bot.')

export const always = (move) => `export default () => ({ move: () => '${move}' })`

export function arenaJson(args, folder = scratchFolder()) {
  const run = pacgum(['arena', ...args, '--json'], folder)
  return { ...run, json: JSON.parse(run.stdout) }
}

/** Runs the command, and sends it a signal once its standard error matches. */
export async function pacgumUntil(args, cwd, pattern, signal) {
  const child = spawn(process.execPath, [COMMAND, ...args], { cwd, env: environmentIn(cwd) })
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
