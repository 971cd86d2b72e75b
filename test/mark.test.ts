import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { chooseGame } from '../src/cli/game-options.ts'
import { markOf } from '../src/cli/mark/grading.ts'
import { commandOf, readAssignment } from '../src/cli/mark/tasks.ts'
import { parseAssignment } from '../src/formats/assignment/assignment.ts'
import { tallyOf } from '../src/host/arena/statistics.ts'
import { always } from './bots.ts'
import { pacgum, scratchFolder } from './command.ts'

const task = (name, level, steps) => ({
  name,
  game: 'course',
  levels: [level],
  options: { wrap: false },
  games: 1,
  maxTicks: 9,
  steps,
  hint: 'turn.',
})
const ASSIGNMENT = {
  'week/east.txt': '#@...#',
  'week/west.txt': '#...@#',
  'week/1.json': `\uFEFF// Week 1\r\n${JSON.stringify({
    title: 'Week <1>',
    tasks: [
      task('East', 'east.txt', [
        { winRate: 1, points: 1 },
        { score: 27, points: 2.5 },
      ]),
      task('West', 'west.txt', [
        { score: -1, points: 1 },
        { winRate: 1, points: 3 },
      ]),
    ],
  })}`,
}

test('a student gets their marks, and what to try next', () => {
  const folder = scratchFolder({ ...ASSIGNMENT, 'bot.js': always('right') })
  const { status, stdout } = pacgum(['mark', 'week/1.json', 'bot.js'], folder)
  expect([status, stdout.split('\n')[0]]).toEqual([0, 'Week <1>: bot.js has 3.5 of 5.5 points'])
  expect(stdout).toMatch(
    /West: 1 of 3\n[^]*for 3 points, is a win rate of 100.0%.\n {2}Try this: turn.\n.*pacgum play course week.west.txt --no-wrap/,
  )
})

test("a class gets its site's sheet and a page for each student, and a failure earns no score", () => {
  const folder = scratchFolder({
    ...ASSIGNMENT,
    'class/=Al Roy_72_assignsubmission_file_/bot.js': always('right'),
    'class/wudi_LATE_102_9002_bot.js': "throw Error('<b>')",
  })
  const read = (file) => readFileSync(join(folder, 'marks', file), 'utf8')
  expect(pacgum(['mark', 'week/1.json', 'class'], folder).stdout).toMatch(
    /2.5 +1 +3.5 +=Al Roy\n +0 +0 +0! +wudi \(late\)[^]*! {2}wudi: crashed: .*Error/,
  )
  expect(read('canvas.csv')).toBe(
    '\uFEFFStudent,ID,SIS User ID,SIS Login ID,Section,Week <1>\nPoints Possible,,,,,5.5\nwudi,102,,,,0\n',
  )
  expect(read('moodle.csv')).toContain(
    "Identifier,Full name,Grade,Last modified (grade),Feedback comments\nParticipant 72,'=Al Roy,3.5,,",
  )
  expect(read('grades.csv')).toMatch(/wudi,102,,late,0,0,0,,"?crashed: .*Error.*,feedback.wudi.html/)
  expect(read('feedback/wudi.html')).toContain('Error: &lt;b>')

  writeFileSync(join(folder, 'marks/feedback/mine.html'), '')
  expect(pacgum(['mark', 'week/1.json', 'class'], folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  })
  // As a spreadsheet saves it.
  writeFileSync(join(folder, 'marks/grades.csv'), read('grades.csv').replaceAll(',', ';').replaceAll('\n', '\r\n'))
  rmSync(join(folder, 'class/wudi_LATE_102_9002_bot.js'))
  pacgum(['mark', 'week/1.json', 'class', '--force'], folder)
  expect(readdirSync(join(folder, 'marks/feedback'))).toEqual(['Al-Roy.html', 'mine.html'])
})

test("feedback says once why a bot cannot play, and has no path of the teacher's machine", () => {
  const folder = scratchFolder({
    ...ASSIGNMENT,
    'class/Al_72_assignsubmission_file_/work.tar.gz': '',
    'class/Bo_73_assignsubmission_file_/bot.js': "throw Error(process.env.TEACHERS + ' <= 1')",
  })
  pacgum(['mark', 'week/1.json', 'class', '--no-sandbox'], folder, { TEACHERS: join(folder, 'answers.txt') })
  const sheet = readFileSync(join(folder, 'marks/moodle.csv'), 'utf8')
  expect(sheet.match(/only work.tar.gz<br>/g)).toHaveLength(1)
  expect(sheet).toContain('Error: answers.txt &#60;&#61; 1')
})

test.each([
  ['export default (', 'did not build'],
  ["throw Error('oops')", 'oops'],
])('an opponent such as %j gives nobody a mark', (opponent, fault) => {
  const tasks = [
    { name: 'a', game: 'berkeley', games: 1, opponents: ['ghosts.js'], steps: [{ winRate: 1, points: 1 }] },
  ]
  const folder = scratchFolder({ 'a.json': JSON.stringify({ title: 'a', tasks }), 'ghosts.js': opponent })
  expect(pacgum(['mark', 'a.json', 'random'], folder)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(`ghosts.js: there are no marks.*${fault}`),
  })
})

test('an opponent that finishes no game gives nobody a mark, even in a class where a bot fails before it', () => {
  const tasks = [{ name: 'a', game: 'capture', games: 1, opponents: ['staff.js'], steps: [{ winRate: 1, points: 1 }] }]
  const folder = scratchFolder({
    'a.json': JSON.stringify({ title: 'a', tasks }),
    'staff.js': "export default () => ({ move: ({ view }) => (view.tick < 9 ? 'up' : view.no.such) })",
    'class/ann.js': always('up'),
    'class/bo.pdf': '',
    'class/cy.txt': '',
  })
  expect(pacgum(['mark', 'a.json', 'class', '--no-sandbox'], folder)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/Skipped class.cy.txt[^]*staff.js: there are no marks/),
  })
})

test('a folder of opponents does not make a class of one bot', () => {
  const tasks = [
    {
      name: 'a',
      game: 'capture',
      games: 1,
      options: { moves: 4 },
      opponents: ['staff'],
      steps: [{ winRate: 0.5, points: 1 }],
    },
  ]
  const folder = scratchFolder({
    'a.json': JSON.stringify({ title: 'a', tasks }),
    'staff/ann.js': always('up'),
    'staff/bo.js': always('up'),
  })
  expect(JSON.parse(pacgum(['mark', 'a.json', 'random', '--json'], folder).stdout)).toMatchObject({ points: 1 })
  expect(readdirSync(folder)).not.toContain('marks')
})

test('marks can be played in parts', () => {
  const folder = scratchFolder({ ...ASSIGNMENT, 'bot.js': always('right') })
  const run = ['mark', 'week/1.json', 'bot.js', '--results', 'kept']
  expect(pacgum([...run, '--shard', '1/1'], folder).stdout).toBe('')
  const { stdout, stderr } = pacgum(run, folder)
  expect([stdout, stderr.match(/Playing 0 of/g)?.length]).toEqual([expect.stringContaining('3.5 of 5.5'), 2])
})

test.each([
  [{ 'submission/agent.js.txt': always('right'), 'submission/train.js': '' }, 3.5],
  [{ 'submission/essay.pdf': '' }, 0],
])("Gradescope's results are written, whatever is handed in", (files, score) => {
  const folder = scratchFolder({ ...ASSIGNMENT, ...files })
  pacgum(['mark', 'week/1.json', 'submission', '--gradescope', 'results/results.json', '--no-sandbox'], folder)
  expect(JSON.parse(readFileSync(join(folder, 'results/results.json'), 'utf8'))).toMatchObject({
    score,
    tests: [{ name: 'East', max_score: 2.5 }, { name: 'West' }],
  })
})

test.each([
  [['missing', '--gradescope', 'results.json'], 'pacgum: missing: no such file or folder'],
  [['random', '--secret', ''], 'pacgum: --secret'],
  [['cut.zip'], 'pacgum: cut.zip: it is cut short'],
])('mark with %j gives no marks, and does not blame the assignment', (args, message) => {
  const { status, stderr } = pacgum(['mark', 'week/1.json', ...args], scratchFolder({ ...ASSIGNMENT, 'cut.zip': 'PK' }))
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)])
})

test.each([
  [78, true],
  [60, false],
])('%i wins of 100 are within luck of 80: %s', (wins, isWithinLuck) => {
  const ranked = Array.from({ length: 100 }, (_, game) => ({
    result: { outcome: game < wins ? 'won' : 'lost', score: 0 },
  }))
  const standing = {
    ranked,
    played: ranked,
    tally: tallyOf(ranked.map(({ result }) => result)),
    failures: 0,
    team: {},
    bot: {},
  }
  const steps = [
    { winRate: 0.8, points: 2 },
    { winRate: 0.5, points: 1 },
  ]
  expect(markOf({ steps }, standing)).toMatchObject({ points: 1, isWithinLuck })
})

test.each([
  [{ steps: [{ winRate: 80, points: 1 }] }, 'task 1: step 1: "winRate" must be the share of games to win, from 0 to 1'],
  [{ steps: [{ points: 1 }] }, 'task 1: step 1: it needs a "winRate" or a "score"'],
  [{ steps: undefined, step: [] }, 'task 1: there is no key "step": choose from name,'],
  [{ game: 'pong' }, 'task 1: "game" must be one of arcade'],
  [{ options: { scenario: 9 } }, 'scenario must be one of'],
  [{ options: { seed: 9 } }, 'does not take the option "seed"'],
])('a task with %j is refused', (change, message) => {
  const text = JSON.stringify({ title: 'a', tasks: [{ ...task('a', 'a.txt', [{ score: 1, points: 1 }]), ...change }] })
  expect(() => commandOf(parseAssignment(text, 'a.json').tasks[0], 'a.json')).toThrow(message)
})

test("a task's options count above its level's", async () => {
  const folder = scratchFolder({ 'a.txt': 'game: course\noptions: wrap=false\n\n#####\n#P.G#\n#####\n' })
  const given = { ...task('a', 'a.txt', [{ score: 1, points: 1 }]), options: { wrap: true } }
  const file = join(folder, 'a.json')
  const { words, flags } = commandOf(
    parseAssignment(JSON.stringify({ title: 'a', tasks: [given] }), file).tasks[0],
    file,
  )
  expect((await chooseGame(words, flags)).setup.options.wrap).toBe(true)
})

test('an assignment from a later release is refused, and those that come with Pacgum are sound', () => {
  expect(() => parseAssignment('{ "version": 2 }', 'a.json')).toThrow('update Pacgum')
  for (const name of ['course', 'capture']) {
    const { assignment, file } = readAssignment(name)
    expect(new Set(assignment.tasks.map((each) => commandOf(each, file).words[0]))).toEqual(new Set([name]))
  }
})
