import type { Point } from '../../core/direction.ts'
import { InputError } from '../../core/errors.ts'
import { isUnder } from '../../core/level.ts'
import { findMarks, type Sketch, withMarks } from '../../core/sketch.ts'
import { counted } from '../../core/text.ts'
import { gameOfLevel } from '../../games/level-games.ts'
import { stemOf } from '../text/source.ts'
import { formatOf } from './level-formats.ts'
import { type LevelOptions, pairsOf } from './level-options.ts'
import { LONGEST_NAME, readSketch } from './sketch.ts'

const ALL_MARKS = '#. o=@123456789'

export interface WrittenSketch {
  readonly text: string
  /** What the text reads back as. */
  readonly sketch: Sketch
  /** How that differs from what was given, since the format cannot hold it. */
  readonly losses: readonly string[]
}

/** A name or an author as a file's header can hold it. */
export function tidyHeader(text: string): string {
  const words = text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trimStart()
  return Array.from(words).slice(0, LONGEST_NAME).join('').trimEnd()
}

function spell(sketch: Sketch, file: string, options: string): string {
  const { spelling, isFree, legend } = formatOf(file)
  const [marks, characters] = spelling
  // A first ghost may have a letter of its own, but an agent is known by its digit.
  const { ownLevels } = gameOfLevel({ game: sketch.game, tiles: sketch.rows }, file)
  const hasAgents = Boolean(ownLevels?.levelOf(sketch).level)
  const spelt = (mark: string): string =>
    hasAgents && mark === '1' && marks.includes('2') ? mark : characters[marks.indexOf(mark)]
  const rows = sketch.rows.map((row, y) => {
    const line = Array.from(row, spelt).join('')
    const x = sketch.legend?.y === y ? sketch.legend.x : -1
    return x < 0 ? line : line.slice(0, x).padEnd(x) + legend + line.slice(x + 1)
  })
  const { name, author, game } = sketch
  // Other programs may read a file that has no header.
  const hasHeader = isFree && (name !== stemOf(file) || author || game || options)
  const header = Object.entries({ name, author, game, options }).flatMap(([key, text = '']) => {
    const value = hasHeader && tidyHeader(text)
    return value ? [`${key}: ${value}`] : []
  })
  return [...header, ...(header.length > 0 ? [''] : []), ...rows, ''].join('\n')
}

/** The text for a file of this name. Any sketch can be written, even one that cannot be played. */
export function writeSketch(given: Sketch, file: string, options: LevelOptions = {}): WrittenSketch {
  const pairs = pairsOf(options).join(' ')
  const format = formatOf(file)
  const losses: string[] = []
  let { rows, legend } = given
  const change = (tiles: readonly Point[], mark: string, loss: string): void => {
    if (tiles.length > 0) losses.push(`${loss} (${counted(tiles.length, 'tile')})`)
    rows = withMarks(rows, tiles, mark)
  }
  const lacking = (marks: string): Point[] => findMarks(rows, marks, (x, y) => !format.spelling[0].includes(rows[y][x]))

  change(lacking('o'), '.', 'pellets become dots')
  change(lacking('='), ' ', 'doors become floor')
  change(lacking('23456789'), '1', 'ghosts lose their numbers')
  if (legend) {
    const { x: left, y: top } = legend
    const isCorner = (x: number, y: number): boolean => x === left && y === top
    // In the first row, one that lay beyond the maze would widen it.
    if (format.legend && (top > 0 || left < rows[0].length))
      change(findMarks(rows, ALL_MARKS.replace(' ', ''), isCorner), ' ', "the legend's corner is cleared")
    else {
      losses.push('the legend becomes plain wall')
      rows = withMarks(rows, findMarks(rows, '. o=', isUnder(legend)), '#')
      legend = null
    }
  }

  const attempt = (): WrittenSketch | undefined => {
    const text = spell({ ...given, rows, legend }, file, pairs)
    const { sketch } = readSketch(text, file)
    if (sketch.rows.join() !== rows.join()) return undefined
    const [wanted, opened] = [given, sketch].map(({ game, rows: tiles }) => gameOfLevel({ game, tiles }, file))
    if (!format.isFree && tidyHeader(given.name) !== stemOf(file)) losses.push("the level takes the file's name")
    if (!format.isFree && given.author) losses.push('the author is left out')
    if (!format.isFree && pairs) losses.push(`the options are left out (${pairs})`)
    if (wanted !== opened) losses.push(`the file opens ${opened.title}, and not ${wanted.title}`)
    return { text, sketch, losses }
  }

  // A reader drops blanks at the edges, and takes a first or last row of doors or digits for a caption.
  const [right, bottom] = [rows[0].length - 1, rows.length - 1]
  const isEnd = (x: number, y: number): boolean => x === right && (y === 0 || y === bottom)
  const reason = 'to show where the edge is'
  const mendings = [
    () => {},
    () =>
      change(
        findMarks(rows, ' ', (x) => format.isLayout === true && x === 0),
        '.',
        `floor gets a dot, ${reason}`,
      ),
    () => change(findMarks(rows, ' ', isEnd), '.', `a corner gets a dot, ${reason}`),
    () => change(findMarks(rows, ALL_MARKS.slice(1), isEnd), '#', `a corner becomes wall, ${reason}`),
  ]
  for (const mend of mendings) {
    mend()
    const written = attempt()
    if (written) return written
  }
  throw new InputError('this format cannot hold the level: draw a wall round it, or choose another', { file })
}
