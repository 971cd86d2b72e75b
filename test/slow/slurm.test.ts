import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { arenaJson } from '../bots.ts'
import { commandWith, environmentIn, ROOT, scratchFolder } from '../command.ts'
import { MAY_SKIP } from '../skipping.ts'

const AS_ROOT = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive', '--preserve-env']
const APART = [...AS_ROOT, 'unshare', '--net', '--pid', '--fork', '--mount-proc', '--kill-child']
const LACKS_SLURM = MAY_SKIP && spawnSync(APART[0], [...APART.slice(1), 'slurmctld', '-V']).status !== 0
if (LACKS_SLURM) console.warn('Slurm is not installed, or needs root: skipping its test.')

/** Cancels the array's first task as soon as it is queued, as a node that goes down would. */
const LOSING_A_TASK =
  '(until scancel 1_1 2>/dev/null && squeue -h -j 1 2>/dev/null | grep -q .; do sleep 0.1; done) & exec "$@"'

test.skipIf(LACKS_SLURM)("Slurm gives one machine's results, and plays again what a lost task left out", () => {
  const folder = scratchFolder({
    "class/it's.js": "export default () => ({ move: () => (Math.random() < 0.5 ? 'up' : 'left') })",
  })
  const run = ['ascii', '--bot', 'class', '--bot', 'danger', '--bot', 'random', '--games', '40', '--secret', "a 'b' $c"]
  const arena = [
    process.execPath,
    ...commandWith(['arena', ...run, '--results', 'kept 100%', '--on', 'slurm', '--json']),
  ]
  const cluster = [...APART, join(ROOT, 'test/slow/slurm.sh'), scratchFolder(), 'sh', '-c', LOSING_A_TASK, 'sh']
  const { status, stdout, stderr } = spawnSync(cluster[0], [...cluster.slice(1), ...arena], {
    cwd: folder,
    env: environmentIn(folder),
    encoding: 'utf8',
  })
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/120 games as job 1, in 2 tasks\.\nSlurm plays \d+ games as job \d/),
  ])
  const resultsOf = (json) => json.map(({ bot, results }) => [bot, results])
  expect(resultsOf(JSON.parse(stdout))).toEqual(resultsOf(arenaJson(run, folder).json))
})
