import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { expect, onTestFinished, test } from 'vitest'
import { Scratch } from '../src/host/scratch.ts'
import { readDownload } from '../src/host/submissions/download.ts'
import { always, arenaJson, LEVEL } from './bots.ts'
import { pacgum, scratchFolder } from './command.ts'

const BOT = always('right')
const USES_HELPER = "import { way } from './helper.js'\nexport default () => ({ move: () => way })"
const HELPER = "export const way = 'right'"

const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, typeof text === 'string' ? strToU8(text) : text]),
    ),
  )
const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => statSync(join(folder, file)).isFile())

/** Each student's files as they are run, or why they cannot be. */
function read(files, name = '') {
  const scratch = new Scratch()
  onTestFinished(() => scratch.remove())
  const { submissions } = readDownload(join(scratchFolder(files), name), scratch)
  const shown = (path) =>
    statSync(path).isFile()
      ? [basename(path)]
      : filesUnder(path)
          .map((file) => file.replaceAll('\\', '/'))
          .toSorted()
  return Object.fromEntries(submissions.map(({ name: own, path, fault }) => [basename(own), fault ?? shown(path)]))
}

const CANVAS = {
  'okaforamara_LATE_102_9002_bot-1.js': USES_HELPER,
  'okaforamara_LATE_102_9003_helper.js': HELPER,
  'okaforamara_LATE_102_8001_bot.js': always('left'),
  'libo_31415926_9004_my_bot.js.txt': `console.log('bo li, 31415926')\n${BOT}`,
  'libo_104_9005_work.zip': zip({ 'work/bot.js': BOT, '__MACOSX/work/._bot.js': '' }),
  'diazcy_105_text.html': '<p>Sorry</p>',
}

test("Canvas's files are each student's, under their own names, zipped or not", () => {
  const expected = {
    okaforamara: ['bot.js', 'helper.js'],
    libo: ['work/bot.js'],
    'libo-2': ['my_bot.js'],
    diazcy: ['text.html'],
  }
  expect(read(CANVAS)).toEqual(expected)
  expect(read({ 'submissions.zip': zip(CANVAS) }, 'submissions.zip')).toEqual(expected)
})

test("Moodle's folders and files are each student's", () => {
  expect(
    read({
      'Zoë Bell_71_assignsubmission_file_/bot.zip': zip({ 'again.zip': zip({ 'src\\bot.js': BOT }) }),
      'Zoë Bell_71_assignsubmission_onlinetext_/onlinetext.html': '',
      'Al Roy_72_assignsubmission_file/bot.js': BOT,
      'Al Roy_72_assignsubmission_file/weights.zip': zip({ w: '' }),
      'Di Wu_73_assignsubmission_file_bot.js': BOT,
      'Di Wu_73_assignsubmission_file_helper.js': HELPER,
    }),
  ).toEqual({ 'Zoë Bell': ['src/bot.js'], 'Al Roy': ['bot.js', 'weights.zip'], 'Di Wu': ['bot.js', 'helper.js'] })
})

const GRADESCOPE = {
  'assignment_1_export/submission_metadata.yml': `---
submission_55:
  :submitters:
  - :name: Amara Okafor
    :sid: 00123456
    :email: amara@example.org
  - :name: Bo Li
    :sid:
  :created_at: 2026-01-01 10:00:00.000000000 Z
`,
  'assignment_1_export/submission_55/bot.js': BOT,
}

test("Gradescope's submissions are named after their students", () => {
  expect(read({ 'all.zip': zip(GRADESCOPE) }, 'all.zip')).toEqual({ 'Amara Okafor and Bo Li': ['bot.js'] })
})

test('a name in an archive that macOS made reads as it was written', () => {
  const packed = Buffer.from(zip({ 'ZoXX.js': BOT, 'al.js': BOT }))
    .toString('latin1')
    .replaceAll('XX', '\xc3\xab')
  expect(Object.keys(read({ 'all.zip': Buffer.from(packed, 'latin1') }, 'all.zip'))).toEqual(['Zoë.js', 'al.js'])
})

test('an archive that is unsafe, too large or damaged is a row with its reason', () => {
  const huge = Buffer.from(zip({ 'bot.js': BOT }))
  huge.writeUInt32LE(2 ** 31, huge.indexOf('PK\x01\x02') + 24)
  expect(
    read({
      'up.zip': zip({ '../bot.js': BOT }),
      'root.zip': zip({ '/tmp/bot.js': BOT }),
      'huge.zip': huge,
      'cut.zip': zip({ 'bot.js': BOT }).subarray(0, 40),
    }),
  ).toEqual({
    'up.zip': expect.stringContaining('a path that leads out of it'),
    'root.zip': expect.stringContaining('a path that leads out of it'),
    'huge.zip': expect.stringContaining('limit of 1 GB'),
    'cut.zip': expect.stringContaining('cut short'),
  })
})

function reportOn(...flags) {
  const download = zip({ ...CANVAS, 's7654321.js': "throw Error('s7654321')", 'eve.rar': '', 'eve_2718281.md': '' })
  const folder = scratchFolder({ ...LEVEL, 'all.zip': download })
  const run = arenaJson(
    ['course', 'line.txt', '--bot', 'all.zip', '--games', '1', '--report', 'site', ...flags],
    folder,
  )
  const files = filesUnder(join(folder, 'site')).filter((file) => /\.(html|csv)$/.test(file))
  const published = files.map((file) => file + readFileSync(join(folder, 'site', file), 'utf8')).join()
  return {
    ...run,
    folder,
    published: published.replaceAll(run.json[0].secret, ''),
    key: readFileSync(join(folder, 'site-key.csv'), 'utf8'),
  }
}

test("every student has a row, and the report has no student's number", () => {
  const { json, published, key, folder } = reportOn()
  expect(Object.fromEntries(json.map(({ bot, results: [own] }) => [basename(bot), own.reason ?? own.outcome]))).toEqual(
    {
      okaforamara: 'won',
      libo: 'won',
      'libo-2': 'won',
      diazcy: expect.stringContaining('holds neither'),
      'eve.rar': expect.stringContaining('holds neither'),
      's7654321.js': expect.stringContaining('Error'),
    },
  )
  expect(json.find(({ isLate }) => isLate)).toMatchObject({ site: 'canvas', students: [{ id: '102' }] })
  expect(published).toContain('bo li, #')
  expect(published).not.toMatch(/31415926|7654321|2718281/)
  expect(key).toContain('entrant,all.zip')
  expect(existsSync(join(folder, 'site/watch/libo-1.html'))).toBe(true)
})

test('an anonymous report has no name in any file, and its key lies apart', () => {
  const { published, key } = reportOn('--anonymous')
  expect(published).not.toMatch(/okafor|libo|bo li|diaz|eve[._]|7654321|all\.zip/i)
  expect(key).toMatch(/\nEntrant \d,all.zip.okaforamara,okaforamara,102,/)
})

test('an archive of one bot is one bot', () => {
  const folder = scratchFolder({ ...LEVEL, 'mine.zip': zip({ 'mine/bot.js': USES_HELPER, 'mine/helper.js': HELPER }) })
  expect(arenaJson(['course', 'line.txt', '--bot', 'mine.zip', '--games', '1'], folder).json).toMatchObject({ wins: 1 })
  expect(pacgum(['play', '--bot', 'mine.zip'], folder).stderr).toContain('unpack it first')
})
