// The CPU time of a game of capture, all processes together, between Python teams that do no thinking.
// PACGUM_CONTEST may name the course's own code, in the edition with myTeam.py, in place of the tests' stand-in.
import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { COMMAND, cpuSecondsIn, inProject, report, scratchEnvironment } from './measure.js'

const SEEDS = 10
const env = scratchEnvironment()
const playing = (move) => `import pacgum, random\npacgum.run(lambda turn: ${move})`
const TEAMS = {
  'teams that stay': { code: playing('"stay"') },
  'teams that walk at random': {
    code: playing('random.choice(pacgum.legal_moves(turn.view))'),
  },
  "the course's teams that stay": {
    code: `from captureAgents import CaptureAgent
class Idle(CaptureAgent):
    def registerInitialState(self, state): pass
    def getAction(self, state): return "Stop"
def createTeam(first, second, isRed): return [Idle(first), Idle(second)]`,
    flags: ['--contest', process.env.PACGUM_CONTEST ?? inProject('test/stand-in')],
  },
}

for (const [name, { code, flags = [] }] of Object.entries(TEAMS)) {
  const team = join(env.PACGUM_DATA_DIR, 'team.py')
  writeFileSync(team, code)
  const secondsOf = (seeds, more) => {
    const args = [process.execPath, COMMAND, 'arena', 'capture', '--bot', team, '--against', team, ...flags, ...more]
    const script = ['-c', '"$@" >/dev/null && times', 'sh', ...args, '--jobs', 1, '--games', seeds]
    const { status, stdout, stderr } = spawnSync('sh', script, { env, encoding: 'utf8' })
    if (status !== 0) throw new Error(stderr)
    return cpuSecondsIn(stdout)
  }
  // Less a run of one seed, which has the same build and start-up. A seed is played from both sides.
  const msOf = (...more) => (((secondsOf(SEEDS + 1, more) - secondsOf(1, more)) * 1000) / (2 * SEEDS)).toFixed(0)
  report(name.padEnd(30), `${msOf()} ms of CPU a game, and ${msOf('--sandbox')} in the sandbox`)
}
