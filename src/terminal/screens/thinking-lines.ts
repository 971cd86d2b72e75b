import { figureRowsOf, headingOfFigures } from '../../app/picture/figure-rows.ts'
import { badgeOf } from '../../app/picture/picture.ts'
import { doingOf } from '../../app/picture/tactics.ts'
import { type Figures, LEGEND, type Thinking } from '../../app/picture/thinking.ts'
import type { GameScreen } from '../../app/screens.ts'
import { HEADINGS } from '../../core/direction.ts'
import { MARK_COLOURS, PATH_MARK } from '../board/thoughts.ts'
import { exactly, flow } from '../drawing/flow.ts'
import type { Glyphs } from '../drawing/glyphs.ts'
import type { Grid, TextLine } from '../drawing/grid.ts'
import { BOLD, type CellStyle, DIM, ink, TEXT } from '../drawing/style.ts'
import { clip, wrap } from '../drawing/text.ts'

/** The fewest lines that the thoughts take where there is no panel. */
export const STRIP_LINES = 3
const MOST_GHOSTS = 5
/** The longest that a ghost's words get. */
const GHOST_WIDTH = 40
const WAY_WIDTH = 10
const STRIP_WIDTH = 2 * GHOST_WIDTH
const SAFETY_STYLES = { safe: ink('green') | BOLD, risky: ink('orange'), trap: ink('red') | BOLD, wall: ink('faint') }

const padded = (text: string, width: number, style: CellStyle): TextLine => [[clip(text, width).padEnd(width), style]]

/** So many cells to a line. */
const rowsOf = (cells: readonly TextLine[], across: number): TextLine[] =>
  Array.from({ length: Math.ceil(cells.length / across) }, (_, row) =>
    cells.slice(row * across, (row + 1) * across).flat(),
  )

function wayCells({ ways }: Thinking, { arrows }: Glyphs): TextLine[] {
  return HEADINGS.map((heading) =>
    padded(`${arrows[heading]} ${ways?.[heading] ?? ''}`, WAY_WIDTH, SAFETY_STYLES[ways?.[heading] ?? 'wall']),
  )
}

/** Each ghost's name and what it is doing, in as many lines as its longest words would take. */
function ghostCells({ picture }: GameScreen, width: number, height: number): TextLine[] {
  return picture.view.ghosts.slice(0, MOST_GHOSTS).flatMap((ghost, index) => {
    const text = `${ghost.name} ${doingOf(index, picture)}`
    const lines = height > 1 ? wrap(text, width) : [text]
    const style = ink(badgeOf(picture.definition, ghost, index).colour)
    return exactly(
      height,
      lines.map((line) => padded(line, width, style)),
    )
  })
}

function figureCells(figures: Figures, { arrows }: Glyphs, width: number): TextLine[] {
  return figureRowsOf(figures).map(({ move, isChosen, score, terms }) =>
    padded(`${arrows[move]} ${score.padStart(5)} ${terms}`.trimEnd(), width, isChosen ? ink('yellow') | BOLD : TEXT),
  )
}

function legendOf({ keys, picture }: GameScreen, { figures, marks }: Thinking, glyphs: Glyphs): TextLine[] {
  const entries: [string, string, CellStyle][] = [
    [keys.figures, figures ? 'words' : 'figures', TEXT],
    [PATH_MARK, LEGEND.path, TEXT],
    [glyphs.target, LEGEND.target, TEXT],
    [glyphs.shade, LEGEND.heat, ink('red')],
  ]
  const marked = marks.map(
    ({ label }, set) => [`${set + 1}`, label, ink(MARK_COLOURS[set][1], MARK_COLOURS[set][0])] as const,
  )
  return [...marked, ...(picture.teams ? [] : entries)].map(([mark, meaning, style]) => [
    [mark, style],
    [` ${meaning}`, DIM],
  ])
}

/** For a panel: which ways are safe, and then what each ghost is doing or the bot's figures. No line ever moves. */
export function thinkingLines(screen: GameScreen, thinking: Thinking, glyphs: Glyphs, width: number): TextLine[] {
  const { figures } = thinking
  const height = width < GHOST_WIDTH ? 2 : 1
  const details = figures
    ? [
        ...exactly(
          height,
          wrap(headingOfFigures(figures), width).map((line) => [[line, DIM]]),
        ),
        ...figureCells(figures, glyphs, 2 * STRIP_WIDTH).flatMap(([[text, style]]) =>
          exactly(
            2,
            wrap(text.trimEnd(), width).map((line) => [[line, style]]),
          ),
        ),
      ]
    : ghostCells(screen, width, height)
  const ways = rowsOf(wayCells(thinking, glyphs), width < 4 * WAY_WIDTH ? 2 : 4)
  return [[], ...(screen.picture.teams ? [] : [...ways, []]), ...details, [], ...legendOf(screen, thinking, glyphs)]
}

/** The same across the window, from line `free` down. With too few lines there, it covers the end far from Pac-Man. */
export function drawThinkingStrip(grid: Grid, screen: GameScreen, thinking: Thinking, free: number): void {
  const { glyphs } = grid
  const { figures } = thinking
  const { pacman, tiles } = screen.picture.view
  const room = Math.max(STRIP_LINES, grid.height - free)
  const width = Math.min(grid.width, STRIP_WIDTH)
  const count = figures ? HEADINGS.length : Math.min(screen.picture.view.ghosts.length, MOST_GHOSTS)
  const across = count >= room && width === STRIP_WIDTH ? 2 : 1
  const cellWidth = width / across
  const cells = figures ? figureCells(figures, glyphs, cellWidth) : ghostCells(screen, cellWidth, 1)
  const head = figures ? [[clip(headingOfFigures(figures), width), DIM] as const] : wayCells(thinking, glyphs).flat()
  const legend = legendOf(screen, thinking, glyphs)
  // A team's marks are most of what it shows, so their names share the heading's line.
  const [first, ...more] = screen.picture.teams ? flow([head, ...legend], width) : [head, ...flow(legend, width)]
  const details = [first, ...rowsOf(cells, across)]
  const lines = [...details, ...more].slice(0, Math.max(room, details.length))
  const isInTheWay = free + lines.length > grid.height + 1 && pacman.y > (tiles.length * 2) / 3
  const top = isInTheWay ? 0 : Math.min(free, grid.height - lines.length)
  for (const [index, line] of lines.entries()) {
    grid.text(0, top + index, ' '.repeat(grid.width), TEXT)
    grid.line((grid.width - width) >> 1, top + index, line)
  }
}
