import { join, relative } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../../../test/command.ts'
import { entrantAt } from '../bots/entrants.ts'
import { Scratch } from '../scratch.ts'
import { isOneBot } from './class-folder.ts'
import { readDownload } from './download.ts'

const JS = 'export default () => ({})'
const PYTHON = 'import sys\nsys.stdin'
const TRAINER = 'import pacgum\nif __name__ == "__main__":\n    input("Go on?")'
const JAVA = 'class A { public static void main(String[] a) {} }'
const CPP = 'int main() {}'

/** Each entrant's name, and its language, or its module's file, or why it is broken. */
function found(files: Record<string, string>) {
  const root = scratchFolder(files)
  const short = (path: string) => relative(root, path).replaceAll('\\', '/') || '.'
  const scratch = new Scratch()
  onTestFinished(() => scratch.remove())
  const { submissions, skipped: notes } = readDownload(root, scratch, [join(root, 'site')])
  const read = { entrants: submissions.map(({ path }) => path), skipped: notes }
  const { entrants, skipped } = isOneBot(root) ? { entrants: [root], skipped: [] } : read
  const specs = entrants.map((name) => {
    try {
      return entrantAt(name)
    } catch (error) {
      return { name, kind: 'broken', reason: error.message }
    }
  })
  const moduleOf = (spec) => {
    let main
    if (/Script/.test(spec.language))
      void spec.build?.({ scratch: '', run: async ({ args }) => (main = short(args.at(-2))) })
    return main
  }
  const entries = specs.map((spec) => [
    short(spec.name),
    spec.kind === 'broken' ? spec.reason : (moduleOf(spec) ?? spec.language ?? spec.kind),
  ])
  return { ...Object.fromEntries(entries), ...(skipped.length > 0 && { skipped: skipped.map(short) }) }
}

test('every file and subfolder is entered, or named as skipped', () => {
  expect(
    found({
      'a.JS': JS,
      'b.ts': JS,
      'c.py': '',
      'd.java': JAVA,
      'e.cc': CPP,
      'f.js': 'process.stdin.resume()',
      'g/agent.py': PYTHON,
      'g/search.py': '',
      'g/train.py': TRAINER,
      'g2/agent.py': `${PYTHON}\nif __name__ == "__main__": play()`,
      'g2/train.py': `import agent\n${TRAINER}`,
      'h/h-final/src/player.ts': JS,
      'h/__MACOSX/x.js': JS,
      'i/bot.ts': JS,
      'i/bot.js': JS,
      'i/old.js': JS,
      'j/pacgum.json': '\uFEFF{ "Run": "./bot", /* no build */ }',
      'k/pacgum.json': '{ "build": "make", "run": "./bot" }',
      'l/src/x/Player.java': JAVA,
      'l/src/test/Check.java': JAVA,
      'l/README.md': '',
      'm.txt': '',
      'n/Pacgum.JSON': '{ "run": "./bot" }',
      'o/report.pdf': '',
      'o/project/pacgum.json': '{ "run": "./bot" }',
      'o/project/plot.py': '',
      'p/bot.js': JS,
      'p/old/pacgum.json': '{ "run": "./bot" }',
      '.DS_Store': '',
      'node_modules/x/index.js': JS,
      'site/index.html': '',
    }),
  ).toEqual({
    'a.JS': 'a.JS',
    'b.ts': 'b.ts',
    'c.py': 'Python',
    'd.java': 'Java',
    'e.cc': 'C++',
    'f.js': 'JavaScript',
    g: 'Python',
    g2: 'Python',
    h: 'h/h-final/src/player.ts',
    i: 'i/bot.ts',
    j: 'program',
    k: 'unbuilt',
    l: 'Java',
    n: 'program',
    o: 'program',
    p: 'p/bot.js',
    skipped: ['m.txt'],
  })
})

test.each([
  [{ 'main.rs': '' }, 'nor a pacgum.json'],
  [{ 'one.py': PYTHON, 'two.py': PYTHON }, 'either one.py or two.py could be the bot'],
  [{ 'pacgum.json': '{ "run": ' }, 'pacgum.json: line 1'],
  [{ 'pacgum.json': '{ "build": "make" }' }, 'needs a command to "run"'],
  [{ 'pacgum.json': '{ "run": ["./bot"] }' }, '"run" must be a command'],
  [{ 'pacgum.json': '{ "biuld": "make", "run": "./bot" }' }, '"biuld" is neither'],
  [{ 'pacgum.json': '{ "build": "cmake .", "build": "make", "run": "./bot" }' }, '"build" is given twice'],
  [{ 'pacgum.json': '{ "run": "./old", "Run": "./bot" }' }, '"run" is given twice'],
  [{ 'pacgum.json': '{ "run": "target\\release\\bot" }' }, 'in a path, write /'],
])('a submission of %j is a row that says why it cannot run', (files, reason) => {
  const inside = Object.entries(files).map(([name, text]) => [`ann/${name}`, text])
  expect(found({ ...Object.fromEntries(inside), 'bo.js': JS })).toEqual({
    ann: expect.stringContaining(reason),
    'bo.js': 'bo.js',
  })
})

test.each([
  [{ 'bot.py': `import paths\n${PYTHON}`, 'paths.py': '', 'data/weights.txt': '' }, ['.']],
  [{ 'src/main.cpp': CPP, 'src/maze.cpp': '' }, ['.']],
  [{ 'pacgum.json': '{ "run": "x" }', 'a.js': JS, 'b.js': JS }, ['.']],
  [{ 'ann.js': JS }, ['ann.js']],
  [{ 'ann/bot.js': JS }, ['ann']],
  [{ 'bot.js': JS, 'ann.js': JS }, ['ann.js', 'bot.js']],
  [{ 'bot.py': PYTHON, 'train.py': TRAINER, 'tools/plot.py': TRAINER, 'notes.js': '' }, ['.']],
  [{ 'bot.js': `import net from './net.js'\n${JS}`, 'net.js': JS, 'train.js': '' }, ['.']],
  [{ 'Bot.java': `${JAVA} // System.in`, 'Train.java': JAVA }, ['.']],
  [{ 'bot.py': `# better than ann\n${PYTHON}`, 'ann.py': PYTHON }, ['ann.py', 'bot.py']],
  [{ 'main.py': PYTHON, 'chen/Bot.java': JAVA, 'chen/Io.java': 'System.in' }, ['chen', 'main.py']],
  [{ 'agent.py': `import helper\n${PYTHON}`, 'helper.py': '', 'train.py': `import agent\n${TRAINER}` }, ['.']],
  [{ 'ann.py': `import bo\n${PYTHON}`, 'bo.py': '', 'cy.py': '' }, ['ann.py', 'bo.py', 'cy.py']],
  [
    { 'ann/bot.py': PYTHON, 'ann/pyvenv.cfg': '', 'ann/lib/x.py': PYTHON, 'env/pyvenv.cfg': '', 'env/bin/x.py': '' },
    ['ann'],
  ],
])('a folder of %j holds the bots %j', (files, names) => {
  expect(Object.keys(found(files))).toEqual(names)
})
