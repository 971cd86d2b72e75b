import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { LACKS_PYTHON } from '../bots.ts'
import { hasSandbox, pacgum, ROOT, scratchFolder } from '../command.ts'

const STAND_IN = join(ROOT, 'test/stand-in')
const LANE = ['%%%%%%%%%%%%%%%%%%', '%1       .o.     %', '%3......%%%%...42%', '%%%%%%%%%%%%%%%%%%'].join('\n')
const STILL = "export default () => ({ move: () => 'stay' })"
const GAME = ['arena', 'capture', 'lane.lay', '--games', '1', '--first', 'red', '--moves', '56', '--json']

const camel = (text) => text
/** The later edition: in a package, and with other names. */
const snake = (text) =>
  text
    .replace(/\b[a-z]+(?:[A-Z][a-z]+)+\b/g, (name) => name.replace(/[A-Z]/g, (first) => `_${first.toLowerCase()}`))
    .replace(/^from (game|layout) /gm, 'from contest.$1 ')

const courseIn = (folder, spell = camel) =>
  Object.fromEntries(
    readdirSync(STAND_IN)
      .filter((name) => name.endsWith('.py'))
      .map((name) => [`${folder}/${spell(name)}`, spell(readFileSync(join(STAND_IN, name), 'utf8'))]),
  )

const teamWith = (body = '    pass', top = '') => `from captureAgents import CaptureAgent
${top}
class Agent(CaptureAgent):
${body}

def createTeam(first, second, isRed):
    return [Agent(first), Agent(second)]
`

function play(files, flags = ['--bot', 'ann', '--contest', 'course'], course = courseIn('course')) {
  const folder = scratchFolder({ 'lane.lay': LANE, 'still.js': STILL, ...course, ...files })
  const run = pacgum([...GAME, '--against', 'still.js', ...flags], folder)
  const teams = run.stdout ? [JSON.parse(run.stdout)].flat().filter(({ bot }) => bot !== 'still.js') : []
  return { ...run, folder, teams, outcomes: teams.map(({ results }) => results.map(({ outcome }) => outcome)) }
}

const RAIDER = teamWith(
  `    def registerInitialState(self, state):
        self.plan = ['East'] * 10 + ['West'] * 3 if self.index == 0 else []
        self.tell('start', state)

    def observationFunction(self, state):
        return CaptureAgent.observationFunction(self, state)

    def getAction(self, state):
        self.tell('turn', state)
        state.data.layout.walls[2][2] = True
        return self.plan.pop(0) if self.plan else 'Stop'

    def final(self, state):
        self.tell('final', state)

    def tell(self, when, state):
        data = state.data
        agents = [[a.configuration and [*a.configuration.pos, a.configuration.direction], a.isPacman, a.scaredTimer,
                   a.numCarrying, a.numReturned] for a in data.agentStates]
        facts = [data.timeleft, data.score, len(data.food.asList()), data.capsules, data.layout.walls[2][2], data._win]
        if self.index == 0:
            print(json.dumps([when, facts, agents, state.agentDistances]))`,
  'import json, game, contest.game\nassert game is contest.game',
)

describe.skipIf(LACKS_PYTHON)("the course's teams", () => {
  test.each([
    ['course', camel],
    ['course/src/contest', snake],
  ])('on the code in %s, a team is given states in its terms', (place, spell) => {
    const { stderr, teams } = play({ [spell('ann/myTeam.py')]: spell(RAIDER) }, undefined, courseIn(place, spell))
    const told = stderr.match(/\["(start|turn|final).*/g).map((line) => JSON.parse(line))
    const ghost = (place, fright = 0, returned = 0) => [place, false, fright, 0, returned]
    const [first, second, third, fourth] = ['1 2', '16 1', '1 1', '15 1'].map((at) => [
      ...at.split(' ').map(Number),
      'Stop',
    ])
    const atFirst = [56, 0, 11, [[10, 2]], false, false]
    expect(told[0]).toEqual(['start', atFirst, [first, second, third, fourth].map((place) => ghost(place)), []])
    expect(told[1].slice(0, 3)).toEqual(['turn', atFirst, [first, null, third, null].map((place) => ghost(place))])
    expect(told[1][3].map((heard, agent) => Math.abs(heard - [0, 16, 1, 15][agent]) <= 6)).not.toContain(false)
    expect(told[11].slice(1, 3)).toEqual([
      [16, 0, 9, [], false, false],
      [[[11, 2, 'East'], true, 0, 2, 0], ghost(null, 38), ghost(third), ghost(fourth, 38)],
    ])
    expect(told.at(-1).slice(0, 2)).toEqual(['final', [0, 2, 9, [], false, true]])
    expect(told.at(-1)[2][0]).toEqual(ghost([8, 2, 'West'], 0, 2))
    expect(teams[0].results.map(({ outcome }) => outcome).sort()).toEqual(['drawn', 'won'])
  })

  test("a class is entered in all the shapes that students hand in, and plays on the teacher's code", () => {
    const checks = 'import util\nassert util.EDITION == "the teacher\'s"'
    const files = {
      'class/ann/myTeam.py': teamWith(undefined, `${checks}\nimport plans\nopen('weights.txt')`),
      'class/ann/plans.py': 'import myTeam',
      'class/ann/weights.txt': '',
      'class/ann/old_team.py': teamWith('    broken'),
      ...courseIn('class/bo/contest'),
      'class/bo/contest/util.py': "EDITION = 'stale'\nif __name__ == '__main__': input()",
      'class/bo/contest/baselineTeam.py': teamWith('    broken'),
      'class/bo/contest/bo_team.py': teamWith(undefined, checks),
      'class/random.py': teamWith(undefined, 'import random\nrandom.random()'),
    }
    const { outcomes } = play(files, ['--bot', 'class', '--contest', 'course'])
    expect(outcomes).toEqual(Array(3).fill(['drawn', 'drawn']))
  })

  test("the course's own folder is one team, or a class if it holds more", () => {
    const files = {
      'course/myTeam.py': teamWith(),
      'course/baselineTeam.py': teamWith(),
      'course/grader.py': 'input()',
    }
    const names = (more) =>
      play({ ...files, ...more }, ['--bot', 'course', '--contest', 'course']).teams.map(({ bot }) => bot)
    expect(names({})).toEqual(['course'])
    expect(names({ 'course/ann.py': teamWith() }).map(String).sort()).toEqual(
      ['ann.py', 'baselineTeam.py', 'myTeam.py'].map((name) => join('course', name)),
    )
  })

  test.skipIf(!hasSandbox())("a confined team sees the course's modules, and nothing else of their folder", () => {
    const looks = `import os, game, house_rules, baselineTeam
print('sees', sorted(name for name in os.listdir(os.path.dirname(game.__file__)) if name != '__pycache__'))
print('may write', os.access(game.__file__, os.W_OK))`
    const files = {
      'course/util.py': 'import house_rules',
      'course/house_rules.py': '',
      'course/baselineTeam.py': teamWith(),
      'course/staff.py': teamWith(),
      'course/marks.py': '',
      'course/teams/ann.py': teamWith(undefined, looks),
    }
    const { stderr, outcomes } = play(files, ['--bot', 'course/teams', '--contest', 'course'])
    const modules = ['baselineTeam', 'capture', 'captureAgents', 'game', 'house_rules', 'layout', 'util']
    expect(stderr).toContain(`sees [${modules.map((name) => `'${name}.py'`).join(', ')}]`)
    expect(stderr).toContain('may write False')
    expect(outcomes).toEqual([['drawn', 'drawn']])
  })

  test('a team that fails loses, with the reason', () => {
    const moves = (code) => teamWith(`    def getAction(self, state): ${code}`)
    const files = {
      'class/a.py': moves("return 'North' if self.index == 0 else 'South'"),
      'class/b.py': moves('pass'),
      'class/c.py': moves('1 / 0'),
      'class/d.py': snake(teamWith()),
      'class/e.py': 'def createTeam(*_): pass',
    }
    const { teams } = play(files, ['--bot', 'class', '--contest', 'course'])
    const ends = teams
      .toSorted((a, b) => a.bot.localeCompare(b.bot))
      .map(({ results: [one] }) => `${one.outcome}: ${one.reason}`)
    expect(ends).toEqual([
      "invalid: agent 0 chose the illegal action 'North', where it had South, East, Stop",
      expect.stringContaining('invalid: agent 0 chose the illegal action None'),
      expect.stringMatching(/^crashed.*ZeroDivisionError/),
      expect.stringContaining('edition with capture_agents.py, but --contest has captureAgents.py'),
      expect.stringContaining('createTeam must return two agents, not None'),
    ])
  })

  test('what a team draws is in the marks of its thoughts', () => {
    const draws = teamWith(`    def getAction(self, state):
        self.debugDraw([(5, 2)], [0, 1, 0])
        self.debugClear()
        self.debugDraw([(1.0, 2.0), (2, 2)], [1, 0, 0])
        self.debugDraw(None, None)
        self.displayDistributionsOverPositions([None, {(9, 2): 0.2, (16, 1): 0.8}])
        return 'Stop'`)
    const { folder } = play({ 'ann.py': draws }, ['--bot', 'ann.py', '--contest', 'course', '--record', 'out'])
    const { stdout } = pacgum(['view', 'out/ann/still/1.replay', '--bot', 'ann.py', '--contest', 'course'], folder)
    const { mode, marks } = JSON.parse(stdout).thoughts
    expect([mode, ...marks.map(({ label, tiles }) => `${label}: ${tiles.join(' ')}`)]).toEqual([
      'Agent',
      'belief 1: 9,1,0.25 16,2,1',
      'drawn in #ff0000: 1,1,1 2,1,1',
    ])
  })

  test("kept results are played again when the course's code changes", () => {
    const flags = ['--bot', 'class', '--contest', 'course', '--results', 'kept']
    const { folder, outcomes } = play({ 'class/ann.py': teamWith(undefined, 'from util import LATER') }, flags)
    expect(outcomes).toEqual([['crashed', 'crashed']])
    writeFileSync(join(folder, 'course/util.py'), 'LATER = 1')
    expect(JSON.parse(pacgum([...GAME, '--against', 'still.js', ...flags], folder).stdout)).toMatchObject([
      { draws: 2 },
    ])
  })

  test('the command that shows a game names the code too', () => {
    const folder = scratchFolder({ 'lane.lay': LANE, 'ann.py': teamWith(), ...courseIn('course') })
    const { stdout } = pacgum([...GAME.slice(0, -1), '--bot', 'ann.py', '--contest', 'course'], folder)
    expect(stdout).toMatch(/pacgum play capture .*--bot ann.py .*--contest course/)
  })

  test.each([
    [['--bot', 'class/ann.py'], {}, 'class/ann.py: it is written for the course'],
    [['--bot', 'class'], {}, 'add --contest DIR'],
    [['--contest', 'nowhere'], {}, '--contest nowhere: no such folder'],
    [['--contest', 'lane.lay'], {}, 'it is a file'],
    [['--contest', 'class'], {}, 'it lacks capture.py, captureAgents.py'],
    [['--contest', 'course'], { 'course/game.py': 'import no_such_library' }, 'needs the module no_such_library'],
    [['--contest', 'course'], { 'course/game.py': 'print "old"' }, 'game.py:1 is not Python 3'],
  ])('%j is refused', (flags, files, message) => {
    const run = play({ 'class/ann.py': teamWith(), ...files }, flags)
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(message) })
  })
})
