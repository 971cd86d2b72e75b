// Steps that a Python bot looks ahead for each CPU second of Python and Pacgum together. Arguments choose among them.
import { spawnSync } from 'node:child_process'
import { COMMAND, cpuSecondsIn, inProject, report, scratchEnvironment } from './measure.js'

const CASES = [
  ...['minimax', 'alpha-beta', 'expectimax', 'breadth first'].map((search) => ['berkeley', search]),
  ['capture', 'four agents'],
  ...['course', 'arcade', 'maze'].map((game) => [game, 'five turns']),
  ...['course', 'arcade'].map((game) => [game, 'rollouts']),
]
const FLAGS = '--games 1 --jobs 1 --move-timeout 0 --start-timeout 0'.split(' ')

function measure(game, search) {
  const rival = game === 'capture' ? ['--against', 'random'] : []
  const arena = [process.execPath, COMMAND, 'arena', game, '--bot', inProject('bench/searches.py'), ...rival, ...FLAGS]
  const settings = { env: { ...scratchEnvironment(), SEARCH: search }, encoding: 'utf8' }
  const { stdout, stderr } = spawnSync('sh', ['-c', '"$@" >/dev/null; times', 'sh', ...arena], settings)
  const steps = [...stderr.matchAll(/steps (\d+)$/gm)].reduce((sum, [, count]) => sum + Number(count), 0)
  return { steps, seconds: cpuSecondsIn(stdout) }
}

for (const [game, search] of CASES) {
  const name = `${game}, ${search}`
  if (process.argv.length > 2 && !process.argv.slice(2).some((word) => name.includes(word))) continue
  const { steps, seconds } = measure(game, search)
  const rate = steps / (seconds - measure(game, 'none').seconds)
  report(name, `${rate.toLocaleString('en', { maximumSignificantDigits: 2 })} steps/s`)
}
