// Mazes in source code and JSON. Brackets, commas, strings and comments are much the same in every language.

import { foldFlat } from './flat-lists.ts'
import { cellOf, type Grid, isCell, isMazeLike, LEAST_SIDE, type Row, withoutHeadings } from './grid.ts'
import { findTextGrids, splitRow } from './text-grids.ts'

const COMMENT = /\/\*[^]*?(?:\*\/|$)|(?:\/\/|#(?![,\]])|-- |```).*/
const LONG_STRING = /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|`[^`]*`?|R"\([^]*?(?:\)"|$)|@"[^"]*"?/
const STRING = /"[^"\\\n]*(?:\\[^][^"\\\n]*)*"?|'[^'\\\n]*(?:\\[^][^'\\\n]*)*'?/
const TOKEN = new RegExp(`(${COMMENT.source})|(${LONG_STRING.source})|(${STRING.source})|-?[\\w.]+|::|\\n|\\S`, 'gu')
/** Fields of a tile that say where it is, and not what. */
const PLACE = /^(?:[xyij]|col|column|row|id|index|key|pos\w*|coord\w*)$/i
const LONGEST_CELL = 40

/** What stands between two commas. */
interface Item {
  key?: string
  text: string
  readonly line: number
  isCell: boolean
  /** What its string would be as a row, unless that turns out to be a key. */
  row?: LedRow
}

interface LedRow extends Row {
  /** The words since the row before, such as `map.append`. */
  readonly lead: string
  /** For a list of cells, those on each of its lines. */
  readonly written?: readonly Row[]
}

/** What stands between two brackets. */
interface Group {
  readonly line: number
  readonly lead: string
  /** In square brackets, a semicolon ends a row of a matrix. */
  readonly isSquare?: boolean
  readonly items: Item[]
  /** The rows inside it that are in no grid yet. */
  readonly rows: LedRow[]
  item?: Item
  hasStatements?: boolean
}

function unescaped(text: string): string {
  return text
    .replace(/(?:\\r)?\\n(?:\\?\n)?|\\\n/g, '\n')
    .replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|([\\'"/t]))/gi, (...found) =>
      found[3] === 't' ? '\t' : (found[3] ?? String.fromCharCode(Number.parseInt(found[1] ?? found[2], 16))),
    )
}

/** Rows are one maze for as long as the same words lead up to each, or none do. */
function runsOf(rows: readonly LedRow[]): LedRow[][] {
  const runs: LedRow[][] = []
  for (const row of rows) {
    const run = runs.at(-1) ?? []
    const last = run.at(-1)
    const isSecond = run.length === 1 && last?.cells.length === row.cells.length
    if (last && (row.lead === '' || row.lead === last.lead || isSecond)) run.push(row)
    else runs.push([row])
  }
  return runs
}

function gridsOf(run: readonly LedRow[]): Grid[] {
  const isFlat = ({ cells }: Row): boolean => run.length < LEAST_SIDE || cells.length > Math.max(100, run.length * 8)
  const rows = run.filter((row) => !isFlat(row))
  const flat = run.filter(isFlat).flatMap((row) => foldFlat(row, row.written))
  return rows.length < LEAST_SIDE ? flat : [...flat, { rows: withoutHeadings(rows) }]
}

/** The items as cells, by the lines that they are on. */
function byLine(items: readonly Item[]): Row[] {
  const rows: { cells: string[]; lines: [number, number] }[] = []
  for (const { text, line } of items) {
    if (rows.at(-1)?.lines[0] !== line) rows.push({ cells: [], lines: [line, line] })
    rows[rows.length - 1].cells.push(cellOf(text))
  }
  return rows
}

/** An object as one cell: its values, and the names of its flags that are set. */
function nameOf(items: readonly Item[]): string {
  const told = items.filter(({ key = '', text }) => !PLACE.test(key) && text !== 'false')
  return told.map(({ key, text }) => (text === 'true' ? key : text)).join(' ')
}

class SourceReader {
  readonly grids: Grid[] = []
  private readonly groups: Group[] = [{ line: 1, lead: '', items: [], rows: [] }]
  private line = 1
  private lead = ''

  constructor(text: string) {
    for (const [token, comment, long, short] of text.matchAll(TOKEN)) {
      const first = this.line
      for (let at = token.indexOf('\n'); at >= 0; at = token.indexOf('\n', at + 1)) this.line++
      if (long) this.readString(long.replace(/^(?:"""|'''|R"\(|@"|`)|(?:"""|'''|\)?"|`)$/g, ''), first)
      else if (short) this.readString(unescaped(short.slice(1, -1)), first)
      else if (!comment && token !== '\n') this.readToken(token)
    }
    while (this.groups.length > 1) this.close()
    this.keep(this.group.rows)
  }

  private get group(): Group {
    return this.groups[this.groups.length - 1]
  }

  private get item(): Item {
    const { group, line } = this
    if (!group.item) group.items.push((group.item = { text: '', line, isCell: true }))
    return group.item
  }

  private readToken(token: string): void {
    const { group, line, lead } = this
    if ('[{('.includes(token)) this.groups.push({ line, lead, isSquare: token === '[', items: [], rows: [] })
    else if (']})'.includes(token)) this.close()
    else if (token === ',' || (token === ';' && group.isSquare)) group.item = undefined
    else if (token === ';') Object.assign(group, { item: undefined, hasStatements: true })
    else if (token === ':' || token === '=') this.readKey()
    else {
      // Some languages put only blanks between numbers.
      if (/^-?\d+$/.test(group.item?.text ?? '') && /^-?\d/.test(token)) group.item = undefined
      this.add(token)
      this.lead = (lead + token.replace(/[^a-z]/gi, '')).slice(-LONGEST_CELL)
    }
  }

  private readKey(): void {
    const { item, group } = this
    if (item.row && item.row === group.rows.at(-1) && item.key === undefined) group.rows.pop()
    this.lead ||= item.text.replace(/[^a-z]/gi, '')
    Object.assign(item, { key: item.text, text: '' })
  }

  private add(text: string): void {
    const { item } = this
    item.isCell &&= item.text.length + text.length <= LONGEST_CELL
    if (item.isCell) item.text += text
  }

  private readString(text: string, first: number): void {
    const lines = text.split('\n')
    const filled = lines.filter((line) => line !== '')
    const inFile = (line: number): number => Math.min(first + line - 1, this.line)
    if (isCell(text)) this.add(text)
    else this.item.isCell = false
    if (filled.length === 1 && filled[0].length >= LEAST_SIDE)
      this.addRow((this.item.row = { cells: splitRow(filled[0]), lines: [first, first], lead: this.lead }))
    for (const { rows, widths } of filled.length < LEAST_SIDE ? [] : findTextGrids(lines))
      this.grids.push({
        widths,
        rows: rows.map((row) => ({ ...row, lines: [inFile(row.lines[0]), inFile(row.lines[1])] })),
      })
  }

  private addRow(row: LedRow): void {
    this.group.rows.push(row)
    this.lead = ''
  }

  private close(): void {
    if (this.groups.length === 1) return
    const { items, rows, line, lead, hasStatements } = this.groups.pop() as Group
    const areCells = items.every((item) => item.isCell)
    const isList =
      !hasStatements && items.length >= LEAST_SIDE && items.every(({ key }) => key === undefined || /\d$/.test(key))
    if (areCells && !isList) return this.add(nameOf(items))
    this.item.isCell = false
    if (areCells) {
      const cells = items.map(({ text }) => cellOf(text))
      return this.addRow({ cells, lines: [line, this.line], lead, written: byLine(items) })
    }
    // A row may be wrapped in a call, or be the one list in an object.
    const [longest, ...rest] = rows.toSorted((a, b) => b.cells.length - a.cells.length)
    const isWrapper = longest && rest.every(({ cells, written }) => !written && cells.length < longest.cells.length)
    if (isWrapper && (longest.written || rest.length === 0 || (rest.length < LEAST_SIDE && items[0].key)))
      this.addRow({ ...longest, lead })
    else this.keep(isList && rows.length === items.length ? rows.map((row) => ({ ...row, lead: '' })) : rows)
  }

  private keep(rows: readonly LedRow[]): void {
    for (const grid of runsOf(rows).flatMap(gridsOf)) this.grids.push(grid)
  }
}

/** The text's lines end in a line feed alone. */
export function findSourceGrids(text: string): Grid[] {
  return new SourceReader(text).grids.filter(isMazeLike).sort((a, b) => a.rows[0].lines[0] - b.rows[0].lines[0])
}
