import fc from 'fast-check'
import { gzipSync, zlibSync } from 'fflate'
import { expect, test } from 'vitest'
import { runs } from '../../../test/fuzz.ts'
import { broughtIn, lines, MAZE, spelt } from '../../../test/remakes.ts'
import { InputError } from '../../core/errors.ts'
import { holdsMaze, readAnyMaze } from './any-maze.ts'
import { withRepeatsWritten } from './repeats.ts'

const NUMBERS = spelt().map((row) => row.map(Number))
const LETTERS = spelt('X.O -GP').map((row) => row.join(''))
const WORDS = spelt(['wall', 'pill', 'powerpill', 'null', 'door', 'ghost', 'pacman'])
const FLAT = NUMBERS.flat()
const SIZE = { width: 19, height: 16 }
const base64 = (pack) => Buffer.from(pack(new Uint8Array(Uint32Array.from(FLAT).buffer))).toString('base64')
const tmx = (data, more = '') =>
  `<?xml version="1.0"?>\n<map tilewidth="8" tileheight="8">\n<layer id="1" width="19" height="16">\n${data}</data></layer>${more}</map>`
const tiled = (...layers) =>
  JSON.stringify({
    ...SIZE,
    tilewidth: 8,
    tileheight: 8,
    layers: layers.map((it) => ({ type: 'tilelayer', ...SIZE, ...it })),
  })
const only = (passes) => FLAT.map((tile) => (passes(tile) ? tile + 1 : 0))
const between = (rows, line) => rows.toSpliced(7, 0, line).join('\n')
const summed = (row, write) =>
  row
    .match(/(.)\1*/g)
    .map((run) => write(run[0], run.length))
    .join(' + ')

const BARE = FLAT.map((tile) => ({ 2: 0, 5: 3, 6: 3 })[tile] ?? tile)
const PELLETS = [8, 136].flatMap((x) => [16, 120].map((y) => ({ gid: 9, x, y, width: 8, height: 8 })))
const STARTS = [
  { name: 'Blinky', x: 76.5, y: 68 },
  { name: 'start', type: 'Player', x: 72, y: 96, width: 8, height: 8 },
]
const asXml = (name, objects) =>
  `<objectgroup name="${name}">${lines(objects, (it) => `<object ${lines(Object.entries(it), ([key, value]) => `${key}="${value}"`)}/>`)}</objectgroup>`

const WRITINGS = {
  'a list of lists': `const map = [\n${lines(NUMBERS, (row) => `  [${row.join(', ')}], // it's a row`)}\n]`,
  'numbered rows': `int m[16][19] = {\n${lines(NUMBERS, (row, y) => `/* ${y} */ {${row}},`)}\n};`,
  'a comment among the rows': `m = [\n${between(
    NUMBERS.map((row) => `[${row.join()}],`),
    '\n# the "house" (1, 2, 3\n',
  )}\n]`,
  'rows with brackets on their own lines': `int[][] m = {{\n${NUMBERS.join('\n}, {\n')}\n}};`,
  'calls that add rows': `m = [[]]\n${lines(NUMBERS, (row) => `m.append([${row}])`)}\nprint("ready")`,
  'a row for each variable': lines(NUMBERS, (row, y) => `row${y} = (${row})`),
  'a printed array': `[${lines(NUMBERS, (row) => `[${row.join(' ')}]`)}]`,
  'a matrix': `m = [${NUMBERS.map((row) => row.join(' ')).join(';\n')}];`,
  'lists that repeat a tile': `m = [\n${lines(NUMBERS, (row) => `${summed(row.join(''), (tile, count) => `[${tile}] * ${count}`)},`)}\n]`,
  'strings that repeat a tile': `m = [\n${lines(LETTERS, (row) => `${summed(row, (tile, count) => (count > 1 ? `'${tile}'.repeat(${count})` : `"${tile}"`))},`)}\n]`,
  'arrays that are filled': JSON.stringify(NUMBERS).replace(/\[(1,){18}1\]/g, 'new Array(19).fill(1)'),
  'hexadecimal numbers': `{${lines(NUMBERS, (row) => `{${row.map((it) => `0x0${it}`)}},`)}}`,
  'names of constants': `{${lines(WORDS, (row) => `new Cell[] {${row.map((it) => `Cell.${it.toUpperCase()}`)}},`)}}`,
  'quoted characters': `[${lines(spelt("[.p ,']"), (row) => `${JSON.stringify(row)},`)}]`,
  'JSON on one line': JSON.stringify({ name: 'The first level', start: [1, 2], map: NUMBERS }),
  'JSON with a number a line': JSON.stringify(NUMBERS, null, 2),
  'a flat list': `tiles = [${FLAT.join()}]`,
  'a flat list that a formatter wrapped': `tiles = [\n${`${FLAT.join()},`.replace(/(\d,){26}/g, '$&\n')}\n]`,
  'a flat list with a row a line': `tiles = [\n${NUMBERS.join(',\n')}\n]`,
  'flat lists in a list': JSON.stringify([FLAT, FLAT, FLAT]),
  'one long string': `const maze = "${LETTERS.join('')}"`,
  'rows of objects': JSON.stringify({
    posY: WORDS.map((row, y) => ({ row: y, posX: row.map((type, col) => ({ col, type })) })),
  }),
  'objects of flags': JSON.stringify(WORDS.map((row) => row.map((type, x) => ({ x, seen: false, [type]: true })))),
  'a flat list among other lists': JSON.stringify({ colour: [0, 0, 255], start: [9, 12, 0], tiles: FLAT }),
  'rows under keys': JSON.stringify(Object.fromEntries(LETTERS.map((row, y) => [`row${y}`, row]))),
  'cells under keys': JSON.stringify(NUMBERS.map((row) => Object.fromEntries(row.entries()))),
  'objects with a string each': JSON.stringify(LETTERS.map((cells, y) => ({ y, kind: 'a row', cells }))),
  'a string a row': `String[] map = {\n${lines(LETTERS, (row) => `"${row}",`)}\n};`,
  'strings in lists of their own': `[${lines(LETTERS, (row) => `['${row}'],`)}]`,
  'strings that are joined': `title = "The Maze Game";\nmap = ${lines(LETTERS, (row) => `"${row}\\n" +`)} "";`,
  'strings that are printed': lines(LETTERS, (row) => `cout << "${row}" << endl;`),
  'strings that are copied': lines(LETTERS, (row, y) => `strcpy(map[${y}], L"${row}");`),
  'strings of numbers': JSON.stringify(NUMBERS.map((row) => row.join(' '))),
  'a string with line breaks': JSON.stringify({ maze: LETTERS.join('\n') }),
  'an indented long string': `def maze():\n    return """\n${lines(LETTERS, (row) => `    ${row}`)}\n    """`,
  'a long string that starts at once': `const maze = \`${LETTERS.join('\n')}\``,
  'a fenced list': `# Maze\n\n\`\`\`js\n${JSON.stringify(NUMBERS)}\n\`\`\`\n`,
  'a drawing': LETTERS.join('\n'),
  'an indented drawing in our own marks': lines(MAZE, (row) => `    ${row}`),
  'a drawing with no blanks at the ends': lines(LETTERS, (row) => row.trimEnd()),
  'a drawing between captions': `Level one\n19 16\n${LETTERS.join('\n')}\n-------------------- -\nX is a wall`,
  'a drawing with notes': lines(LETTERS, (row, y) => (y % 4 === 1 ? `${row}  <- this corridor is long` : row)),
  'a drawing with an empty line in it': between(LETTERS, ''),
  'a drawing with a comment in it': between(LETTERS, '; the house'),
  'a drawing with every other line empty': LETTERS.join('\n\n'),
  'a drawing with a blank after each tile': lines(spelt('#.o -GP'), (row) => row.join(' ')),
  'digits under their size': `19 16\n${lines(NUMBERS, (row) => row.join(''))}`,
  'numbers in columns': lines(spelt([100, 2, 3, 0, 11, 12, 'P']), (row) =>
    row.map((it) => `${it}`.padStart(4)).join(''),
  ),
  CSV: `\uFEFF${lines(NUMBERS, (row) => `${row},\r`)}`,
  'CSV with quotes and empty cells': lines(spelt(['"x"', '"."', '"o"', '', '-', 'b', 'P']), (row) => row.join(';')),
  'CSV with headings': `,${Object.keys(NUMBERS[0]).join()}\n${lines(NUMBERS, (row, y) => `${y},${row}`)}`,
  "NumPy's text": lines(NUMBERS, (row) => row.map((it) => it.toExponential(18)).join(' ')),
  'CSV with one odd cell': NUMBERS.join('\n').replace('1', '#REF!'),
  'CSV on one line': FLAT.join(),
  'words between tabs': lines(WORDS, (row) => row.join('\t')),
  "Tiled's JSON": tiled({ data: FLAT }),
  "Tiled's layers": tiled({ data: only((tile) => tile === 1) }, { data: only((tile) => tile !== 1) }),
  "Tiled's flipped tiles": tiled({ data: FLAT.map((tile, index) => tile + (tile && index % 2) * 2 ** 31) }),
  "Tiled's chunks": tiled({
    chunks: [0, 8].map((y) => ({ x: -4, y, width: 19, height: 8, data: FLAT.slice(y * 19, y * 19 + 152) })),
  }),
  "Tiled's JSON, packed": tiled({ data: base64(zlibSync), compression: 'zlib' }),
  "Tiled's objects": tiled(
    { data: BARE },
    { name: 'Big pills', objects: PELLETS },
    { name: 'Things', objects: STARTS },
  ),
  "Tiled's numbered objects": tiled(
    { data: FLAT.map((tile) => tile || 3) },
    {
      objects: FLAT.flatMap((tile, at) =>
        tile ? [] : { name: `dot_${at}`, x: (at % 19) * 8, y: Math.floor(at / 19) * 8 },
      ),
    },
  ),
  'TMX with objects': tmx(`<data encoding="csv">${BARE.join()}`, asXml('Big pills', PELLETS) + asXml('Things', STARTS)),
  'TMX as CSV': tmx(`<data encoding="csv">\n${NUMBERS.join(',\n')}\n`),
  'TMX as XML': tmx(`<data>${lines(FLAT, (tile) => (tile ? `<tile gid="${tile}"/>` : '<tile/>'))}`),
  'TMX in base64': tmx(`<data encoding="base64">\n  ${base64((bytes) => bytes)}\n`),
  'TMX, packed': tmx(`<data encoding="base64" compression="gzip">${base64(gzipSync)}`),
}

test.each(Object.entries(WRITINGS))('the whole maze is found in %s', (_, text) => {
  expect(broughtIn(text)).toEqual(MAZE)
})

test('numbers that stand for the sides of cells become tiles', () => {
  const cells = ['19, 26, 26, 26, 26, 22', ...Array(6).fill('21, 0, 0, 0, 0, 21'), '25, 26, 10, 26, 26, 28'].join(',\n')
  expect(broughtIn(`short[] data = {${cells}};`).slice(0, 4)).toEqual([
    '#############',
    '#. . . . . .#',
    '# ######### #',
    '#.#########.#',
  ])
})

test('rows of another length, and lines that are left out, are named', () => {
  const rows = NUMBERS.map((row, y) => `[${row.slice(0, y === 2 ? -1 : 19).join()}],`)
  const [maze] = readAnyMaze(`// Level 1\nmap = [\n${between(rows, '// the house')}\n]\nplay(map)`, 'a.js').mazes
  expect(maze.read().sketch.rows).toEqual(MAZE)
  expect([maze.place, ...maze.remarks]).toEqual([
    'lines 3-19',
    'Left out: lines 1-2, 10, 21.',
    'Not 19 tiles wide: line 5.',
  ])
})

test.each([
  ['lists', (mazes) => lines(mazes, (rows, index) => `level${index} = ${JSON.stringify(rows)}`)],
  ['a list of levels', (mazes) => JSON.stringify(mazes.map((rows) => ({ name: 'A level', rows })))],
  [
    'joined strings',
    (mazes) => lines(mazes, (rows, index) => `string level${index} =\n${lines(rows, (row) => `"${row}"`)};`),
  ],
  ['drawings', (mazes) => lines(mazes, (rows) => `${rows.join('\n')}\n`)],
  ['drawings under titles', (mazes) => lines(mazes, (rows, index) => `Level ${index}\n${rows.join('\n')}`)],
])('all the mazes in %s are found, and the first real one is taken', (_, write) => {
  const title = MAZE.map((row) => row.replace(/[^#]/g, ' '))
  const { mazes, best } = readAnyMaze(write([title, MAZE, MAZE.toReversed()]), 'a.txt')
  expect([mazes.length, best]).toEqual([3, 1])
  expect(mazes[1].read().sketch.rows).toEqual(MAZE)
})

test("a Tiled map's zones are said to be left out, and Zstandard is refused", () => {
  const [maze] = readAnyMaze(tiled({ data: FLAT }, { objects: [{ width: 40, height: 8 }] }), 'a.tmj').mazes
  expect(maze.remarks).toEqual(['Left out: 1 object of a zone or a wall.'])
  expect(() => broughtIn(tiled({ data: base64(zlibSync), compression: 'zstd' }))).toThrow('layer format CSV')
})

test('of more than 100 grids, the largest are kept', () => {
  const grids = [...Array(100).fill(NUMBERS.slice(0, 4)), NUMBERS]
  const { mazes, best, notices } = readAnyMaze(
    lines(grids, (rows) => `level = ${JSON.stringify(rows)};`),
    'a.js',
  )
  expect([mazes[best].read().sketch.rows, notices]).toEqual([MAZE, ['These are the largest 100 of 101 grids.']])
})

test('beside a row that is too long, the walls and the tunnel go on', () => {
  const rows = broughtIn(JSON.stringify(NUMBERS.with(2, [...NUMBERS[2], 1])))
  expect(rows).toEqual(MAZE.map((row) => row + row.at(-1)))
})

test('repeats are written out only as far as a maze could need them', () => {
  const long = `"${'#'.repeat(600)}" * 999`
  expect(withRepeatsWritten(`a = "#" * 3; b = ${long}`)).toBe(`a = "###"; b = ${long}`)
  expect(withRepeatsWritten('[1, 2] * 999\n'.repeat(999)).length).toBeLessThan(1_100_000)
})

test('a config, prose and a table of figures hold no maze', () => {
  const config = JSON.stringify({ levels: Array(20).fill({ width: 21, height: 21 }) }, null, 2)
  const figures = lines(NUMBERS, (row, y) => row.map((_, x) => (x * 37 + y * y * 11) % 101).join())
  expect([
    holdsMaze(config, 'a.json'),
    holdsMaze('Dear Sam, how are you?\n'.repeat(9), 'a.txt'),
    holdsMaze(figures, 'a.csv'),
    holdsMaze(JSON.stringify({ levels: Array(30).fill({ width: 'as_wide_as_the_window_is' }) }), 'a.json'),
  ]).toEqual([false, false, false, false])
})

test.each([
  ['rows', '1,0,1,1\n'.repeat(513)],
  ['columns', JSON.stringify(Array(70).fill(Array(171).fill([1, 1, 0]).flat()))],
  ['a Tiled map', tiled({ data: [1], width: 1e9, height: 1e9 })],
])('too many %s are refused', (_, text) => expect(() => broughtIn(text)).toThrow('at most 512 x 512'))

test('a damaged file gives a rectangle of our marks, or a refusal', () => {
  const piece = fc.constantFrom(...Array.from('[]{}(),;:"\'`#\\ \t\n01-<>=é🟦'), '/*', '"""', '__proto__', '')
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(40), piece), { maxLength: 6 })
  const property = fc.property(fc.constantFrom(...Object.values(WRITINGS)), damage, (whole, changes) => {
    const change = (text, [at, length, put]) =>
      text.slice(0, at % text.length) + put + text.slice((at % text.length) + length)
    try {
      for (const maze of readAnyMaze(changes.reduce(change, whole), 'a.txt').mazes ?? []) {
        const { rows } = maze.read().sketch
        expect(rows.filter((row) => row.length !== rows[0].length || /[^#.o =@1-9]/.test(row))).toEqual([])
        expect(maze.remarks.join()).not.toMatch(/NaN|undefined/)
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error
    }
  })
  fc.assert(property, { numRuns: runs(200) })
})

test('comments and empty lines between the rows of a list change nothing', () => {
  const aside = fc.constantFrom('', ' ', '\n\n', '/* [1, 2, 3] */', "// don't\n", '# "a (row\n', '/*\n{\n*/')
  const property = fc.property(
    fc.array(aside, { minLength: 16, maxLength: 16 }),
    fc.constantFrom(NUMBERS, LETTERS, WORDS),
    (asides, rows) => {
      expect(broughtIn(`map = [${rows.map((row, y) => asides[y] + JSON.stringify(row)).join()}]`)).toEqual(MAZE)
    },
  )
  fc.assert(property, { numRuns: runs(30) })
})
