import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { expect, onTestFinished, test } from 'vitest'
import { fileError } from '../src/host/files.ts'
import { Scratch } from '../src/host/scratch.ts'
import { isOneBot } from '../src/host/submissions/class-folder.ts'
import { readDownload } from '../src/host/submissions/download.ts'
import { always, arenaJson, LEVEL, playClass } from './bots.ts'
import { pacgum, scratchFolder } from './command.ts'
import { unpacked } from './reports.ts'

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
  'libo_31415926_9004_my_bot.js.txt': `console.log('bo li, 31415926 or 16180339, 0.12345678')\n${BOT}`,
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

test("a site's archive may be unpacked into a folder, and data keeps a number that may be its own", () => {
  const files = { 'all/wu_102_9002_bot-1.js': BOT, 'all/wu_102_9003_w-1.json': '', 'all/wu_102_9004_w-2.json': '' }
  expect(read(files)).toEqual({ wu: ['bot.js', 'w-1.json', 'w-2.json', 'w.json'] })
})

test("Canvas's count is taken off a name that has two extensions, or has been used many times", () => {
  const files = {
    'wu_102_9002_bot-0b9e7a52-61c4-4d0e-9f3a-5c2d8e1b7a64.js': USES_HELPER,
    'wu_102_9003_helper-1.js.txt': HELPER,
  }
  expect(read(files)).toEqual({ wu: ['bot.js', 'helper.js'] })
})

test("a write-up beside a student's bot is no second student", () => {
  expect(Object.keys(read({ 'ann.js': BOT, 'ann.pdf': '', 'bo.pdf': '' }))).toEqual(['ann.js', 'bo.pdf'])
})

test("a course's own scheme of names is not taken for Canvas's", () => {
  const names = ['cs_188_20231234_al.js', 'cs_188_20235678_bo.js']
  expect(Object.keys(read(Object.fromEntries(names.map((name) => [name, BOT]))))).toEqual(names)
})

test('an archive is unpacked only if there is no bot beside it, and may hold its namesake', () => {
  expect(
    read({
      'ann/src/bot.js': BOT,
      'ann/notes/main.js.txt': BOT,
      'ann/old.zip': zip({ 'bot.js': '' }),
      'bo/work.zip': zip({ 'work.zip': zip({ 'bot.js': BOT }) }),
    }),
  ).toEqual({ ann: ['notes/main.js.txt', 'old.zip', 'src/bot.js'], bo: ['bo/bot.js'] })
})

test('a script beside an archive does not hide the bot in it, and two versions of a bot are never mixed', () => {
  expect(
    read({
      'ann/train.py': 'print(1)',
      'ann/work.zip': zip({ 'bot.js': BOT, 'train.py': 'print(1)' }),
      'bo/final.zip': zip({ 'bot.js': BOT }),
      'bo/old.zip': zip({ 'bot.js': always('left') }),
    }),
  ).toEqual({
    ann: ['ann/bot.js', 'ann/train.py'],
    bo: 'cannot be run: old.zip: its file "bot.js" was handed in twice, and the two differ: keep one',
  })
})

test('work is found in a folder beside its write-up, as Windows and Dropbox save it', () => {
  const { losers, json } = playClass(
    {
      'ann/report.pdf': '',
      'ann/code/bot.js.txt': Buffer.from(`\uFEFF${BOT}`, 'utf16le'),
      'bo.zip': zip({ '/': '', 'report.pdf': '', 'code/work.zip': zip({ 'bot.js': BOT }) }),
      'cy.zip': zip({ 'logs/': '', 'bot.js': `import fs from 'node:fs'\nfs.writeFileSync('logs/a', '')\n${BOT}` }),
    },
    ['--games', '1'],
  )
  expect([losers, json.length]).toEqual([[], 3])
})

test.each([
  [{ 'ann.zip': zip({ 'bot.js': BOT }), 'bo.zip': zip({ 'bot.js': BOT }) }, false],
  [{ 'ann.zip': zip({ 'ann.py': '' }) }, false],
  [{ 'wu_102_9002_essay.pdf': '' }, false],
  [{ 'run_2024_11_05.log': '', 'model_100_200_best.zip': zip({ w: '' }), 'eval_2024_11_05/a.csv': '' }, true],
  [{ 'handed-in.zip': zip({ 'bot.js': BOT }), 'weights.zip': zip({ w: '' }) }, true],
])("a teacher's own bot does not hide the work beside it, case %#", (files, isOne) => {
  expect(isOneBot(scratchFolder({ 'bot.js': BOT, ...files }))).toBe(isOne)
})

test("a student's archive finds the packages that are installed for the class", () => {
  const { losers } = playClass(
    {
      'ann.zip': zip({ 'bot.js': USES_HELPER.replace('./helper.js', 'way') }),
      'node_modules/way/index.js': "exports.way = 'right'",
    },
    ['--games', '1'],
  )
  expect(losers).toEqual([])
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

test("Gradescope's list is read however often a value recurs in it", () => {
  const [[list, text]] = Object.entries(GRADESCOPE)
  const files = { ...GRADESCOPE, [list]: `${text}  :status: &1 processed\n  :history:\n${'  - *1\n'.repeat(300)}` }
  expect(read(files)).toEqual({ 'Amara Okafor and Bo Li': ['bot.js'] })
})

test('a name in an archive that macOS made reads as it was written', () => {
  const packed = Buffer.from(zip({ 'ZoXX.js': BOT, 'al.js': BOT }))
    .toString('latin1')
    .replaceAll('XX', '\xc3\xab')
  expect(Object.keys(read({ 'all.zip': Buffer.from(packed, 'latin1') }, 'all.zip'))).toEqual(['Zoë.js', 'al.js'])
})

test('an archive that is unsafe, too large or damaged is a row with its reason', () => {
  const huge = Buffer.from(zipSync({ 'bot.js': strToU8(BOT) }, { level: 0 }))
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

test('a file that has changed in its archive is never run', () => {
  const packed = Buffer.from(zipSync({ 'bot.js': strToU8(BOT) }, { level: 0 }))
  const edited = Buffer.from(packed.toString('latin1').replace('right', 'left '), 'latin1')
  expect(read({ 'ann.zip': packed, 'bo.zip': edited })).toEqual({
    'ann.zip': expect.not.stringContaining('cannot be run'),
    'bo.zip': 'cannot be run: bo.zip: its file "bot.js" is damaged or locked',
  })
})

test("each file is held to its own checksum, also where the directory is found by Zip64's records", () => {
  const files = { 'a.js': [strToU8('// a'), { comment: 'first', extra: { 9: strToU8('x') } }], 'b.js': strToU8('// b') }
  const plain = Buffer.from(zipSync(files, { level: 0 }))
  const end = plain.length - 22
  const records = Buffer.alloc(76)
  records.write('PK\x06\x06')
  records.writeUInt32LE(2, 32)
  records.writeUInt32LE(plain.readUInt32LE(end + 16), 48)
  records.write('PK\x06\x07', 56)
  records.writeUInt32LE(end, 64)
  const zip64 = Buffer.concat([plain.subarray(0, end), records, Buffer.from(plain.subarray(end)).fill(0xff, 8, 20)])
  const swapped = Buffer.from(plain.toString('latin1').replace('// b', '// a'), 'latin1')
  expect(read({ 'ann.zip': zip64, 'bo.zip': swapped })).toEqual({
    'ann.zip': ['a.js', 'b.js'],
    'bo.zip': expect.stringContaining('"b.js" is damaged'),
  })
})

test("all of one student's archives share the limit", () => {
  const half = Buffer.from(zipSync({ 'bot.js': strToU8(BOT) }, { level: 0 }))
  half.writeUInt32LE(0.6 * 2 ** 30, half.indexOf('PK\x01\x02') + 24)
  expect(read({ 'ann/1.zip': half, 'ann/2.zip': half, 'bo.zip': half })).toEqual({
    ann: expect.stringContaining('2.zip: it holds more than the limit of 1 GB'),
    'bo.zip': expect.not.stringContaining('cannot be run'),
  })
})

test("a full disk stops the run, and is no student's fault", () => {
  const fullDisk = {
    newFolder() {
      throw fileError('tmp', 'make a folder in it', { code: 'ENOSPC' })
    },
  }
  expect(() => readDownload(scratchFolder({ 'ann.zip': zip({ 'bot.js': BOT }) }), fullDisk)).toThrow('the disk is full')
})

function reportOn(...flags) {
  const download = zip({ ...CANVAS, 's7654321.js': "throw Error('s7654321')", 'eve.rar': '', 'eve_2718281.md': '' })
  const folder = scratchFolder({ ...LEVEL, 'all.zip': download })
  const run = arenaJson(
    ['course', 'line.txt', '--bot', 'all.zip', '--games', '1', '--report', 'site', ...flags],
    folder,
  )
  const files = filesUnder(join(folder, 'site')).filter((file) => /\.(html|csv)$/.test(file))
  const published = files.map((file) => file + unpacked(readFileSync(join(folder, 'site', file), 'utf8'))).join()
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
      'eve.rar': expect.stringMatching(/holds neither .*, only eve.rar$/),
      's7654321.js': expect.stringContaining('Error'),
    },
  )
  expect(json.find(({ isLate }) => isLate)).toMatchObject({ site: 'canvas', students: [{ id: '102' }] })
  expect(published).toContain('bo li, # or #, 0.12345678')
  expect(published).not.toMatch(/31415926|7654321|2718281/)
  expect(key).toContain('entrant,all.zip')
  expect(existsSync(join(folder, 'site/watch/libo-1.html'))).toBe(true)
})

test('an anonymous report has no name in any file, and its key lies apart', () => {
  const { published, key } = reportOn('--anonymous')
  expect(published).not.toMatch(/okafor|libo|bo li|diaz|eve[._]|7654321|all\.zip/i)
  expect(key).toMatch(/\nEntrant \w{4},all.zip.okaforamara,okaforamara,102,/)
})

test('with kept results, a student has the same alias in every report', () => {
  const folder = scratchFolder({ ...LEVEL, 'class/ann.js': BOT })
  const keyAfter = (file) => {
    writeFileSync(join(folder, 'class', file), always('left'))
    const flags = [
      '--games',
      '1',
      '--max-ticks',
      '9',
      '--results',
      'kept',
      '--report',
      'site',
      '--anonymous',
      '--force',
    ]
    pacgum(['arena', 'course', 'line.txt', '--bot', 'class', ...flags], folder)
    return readFileSync(join(folder, 'site-key.csv'), 'utf8').trim().split('\n')
  }
  const first = keyAfter('ann.js')
  expect([first.length, keyAfter('bo.js')]).toEqual([2, expect.arrayContaining(first)])
})

test('an archive of one bot is one bot', () => {
  const folder = scratchFolder({ ...LEVEL, 'mine.zip': zip({ 'mine/bot.js': USES_HELPER, 'mine/helper.js': HELPER }) })
  expect(arenaJson(['course', 'line.txt', '--bot', 'mine.zip', '--games', '1'], folder).json).toMatchObject({ wins: 1 })
  expect(pacgum(['play', '--bot', 'mine.zip'], folder).stderr).toContain('unpack it first')
})
