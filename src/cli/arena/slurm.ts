// Has Slurm run this same command once for each shard. The partition, account and time are Slurm's own settings, such
// as SBATCH_PARTITION.
import { execFile, spawnSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { promisify } from 'node:util'
import { InputError } from '../../core/errors.ts'
import { counted } from '../../core/text.ts'
import { warn } from '../output.ts'
import { startProgress } from './progress.ts'

/** Each task builds its bots anew, so it should have enough games to be worth that. */
const GAMES_A_TASK = 100
/** Slurm allows 1,001 by default, and many sites fewer. */
const MOST_TASKS = 200
/** Rounds in a row in which no game is gained, before it gives up. */
const MOST_IDLE_ROUNDS = 2
const LEAST_POLL_MS = 500
const MOST_POLL_MS = 15_000

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`

function submit(tasks: number, logs: string): string {
  const command = [process.execPath, ...process.argv.slice(1)].map(quoted).join(' ')
  // Slurm lets the environment override what a script asks for.
  const script = [
    '#!/bin/sh',
    '#SBATCH --job-name=pacgum --mem-per-cpu=3G',
    `exec ${command} --shard "$SLURM_ARRAY_TASK_ID/${tasks}" --jobs "\${SLURM_CPUS_PER_TASK:-1}"`,
  ]
  const options = ['--parsable', `--array=1-${tasks}`, `--output=${join(logs.replaceAll('%', '%%'), '%A_%a.log')}`]
  const { status, stdout, stderr, error } = spawnSync('sbatch', options, {
    input: `${script.join('\n')}\n`,
    encoding: 'utf8',
  })
  if (error) throw new InputError('--on slurm needs sbatch, which is not on the PATH')
  const [job] = /^\d+/m.exec(stdout) ?? []
  if (status === 0 && job) return job
  throw new InputError(`Slurm refused the job: ${stderr.trim().replaceAll('\n', '; ')}`)
}

/** A controller that does not answer may be busy, so only its word ends the wait. */
async function isQueued(job: string): Promise<boolean> {
  try {
    const { stdout } = await promisify(execFile)('squeue', ['--noheader', '--format=%i', `--jobs=${job}`])
    return stdout.trim() !== ''
  } catch (error) {
    const { code, stderr = '' } = error as NodeJS.ErrnoException & { stderr?: string }
    if (code === 'ENOENT') throw new InputError('--on slurm needs squeue, which is not on the PATH')
    return !/invalid job id/i.test(stderr)
  }
}

/** Until no game is missing, or the signal comes. */
export async function playOnSlurm(resultsPath: string, countMissing: () => number, signal: AbortSignal): Promise<void> {
  const logs = resolve(resultsPath, 'logs')
  mkdirSync(logs, { recursive: true })
  for (let missing = countMissing(), idleRounds = 0; missing > 0 && !signal.aborted; ) {
    if (idleRounds === MOST_IDLE_ROUNDS)
      throw new InputError(`Slurm's tasks left ${counted(missing, 'game')} unplayed, and their logs say why`, {
        file: logs,
      })
    const before = missing
    const tasks = Math.min(Math.ceil(missing / GAMES_A_TASK), MOST_TASKS)
    const job = submit(tasks, logs)
    warn(`Slurm plays ${counted(missing, 'game')} as job ${job}, in ${counted(tasks, 'task')}.`)
    const progress = startProgress(missing, 'games')
    try {
      for (
        let pollMs = LEAST_POLL_MS, isWaiting = true;
        isWaiting && !signal.aborted;
        pollMs = Math.min(1.2 * pollMs, MOST_POLL_MS)
      ) {
        await setTimeout(pollMs, undefined, { signal }).catch(() => {})
        isWaiting = await isQueued(job)
        for (const left = countMissing(); missing > left; missing--) progress.advance()
      }
    } finally {
      progress.stop()
      if (signal.aborted) spawnSync('scancel', [job])
    }
    idleRounds = missing === before ? idleRounds + 1 : 0
  }
}
