import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url))
export const COMMAND = inProject('dist/cli/pacgum.cjs')

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1]
}

export function report(name, figures) {
  console.log(`${name.padEnd(28)}${figures}`)
}

let dataFolder

/** Keeps the command away from the user's own scores and last game. */
export function scratchEnvironment() {
  if (!dataFolder) {
    dataFolder = mkdtempSync(join(tmpdir(), 'pacgum-bench-'))
    process.on('exit', () => rmSync(dataFolder, { recursive: true, force: true }))
  }
  // Extra certificates slow the start of every Node process.
  return { ...process.env, NODE_EXTRA_CA_CERTS: undefined, PACGUM_DATA_DIR: dataFolder }
}

export const GAME_IDS = ['arcade', 'ascii', 'screen', 'maze', 'course', 'berkeley']

/** The same moves on every run. */
export function randomMoves() {
  const moves = ['up', 'left', 'down', 'right']
  let state = 1
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0
    return moves[state >>> 30]
  }
}

/** The CPU time in what a shell's `times` prints, which counts every process that was waited for. */
export function cpuSecondsIn(times) {
  return [...times.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (sum, [, minutes, seconds]) => sum + 60 * minutes + Number(seconds),
    0,
  )
}
