import type { InstructionsScreen, NameScreen, ScoresScreen } from '../../app/screens.ts'
import { NAME_LENGTH, TABLE_SIZE } from '../../formats/highscores/highscore-table.ts'
import { GHOST_COLOURS } from '../../games/definition.ts'
import { flow } from '../drawing/flow.ts'
import type { Grid, TextLine } from '../drawing/grid.ts'
import { BOLD, DIM, ink, solid, TEXT } from '../drawing/style.ts'
import { clip, widthOf, wrap } from '../drawing/text.ts'
import { noticeLines } from './menus.ts'
import { castLine } from './title.ts'

const TITLE = ink('yellow') | BOLD

function footer(grid: Grid, others: string | false): void {
  grid.centre(grid.height - 1, `${others ? `Left/Right other ${others}   ` : ''}Enter goes back`, DIM)
}

export function drawInstructions(grid: Grid, screen: InstructionsScreen): void {
  const { definition, keys, hasPages } = screen
  const width = Math.min(grid.width - 2, 76)
  const paragraphs = screen.paragraphs.flatMap((text): TextLine[] => [
    ...wrap(text, width).map((line): TextLine => [[line, TEXT]]),
    [],
  ])
  const cast = definition.cast.map((member): TextLine => {
    const nickname = grid.glyphs.isAscii ? member.nickname?.replace(/, [^ -~]+/, '') : member.nickname
    const named = nickname === undefined ? '' : nickname + ' '.repeat(Math.max(1, 18 - widthOf(nickname)))
    return [...castLine(grid, member), [named, DIM], [member.habit, TEXT]]
  })
  const help = keys.map(
    ({ keys: names, action }): TextLine => [
      [names, ink('cyan') | BOLD],
      [` ${action} `, TEXT],
    ],
  )
  const all = [...paragraphs, ...cast, [], ...flow(help, width)]
  // In a small window the keys matter most.
  const lines =
    all.length + 3 > grid.height
      ? [...flow(help, width), ...paragraphs, ...cast].filter((line) => line.length > 0)
      : all
  const top = Math.max(0, (grid.height - lines.length - 3) >> 1)
  grid.centre(top, `HOW TO PLAY: ${screen.title.toUpperCase()}`, TITLE)
  for (const [index, line] of lines.slice(0, grid.height - 3).entries())
    grid.line((grid.width - width) >> 1, top + 2 + index, line)
  footer(grid, hasPages && 'games')
  if (lines.length <= grid.height - 3) return
  grid.blank({ left: 0, top: grid.height - 2, width: grid.width, height: 1 })
  grid.centre(grid.height - 2, '(a larger window shows the rest)', ink('orange'))
}

export function drawScores(grid: Grid, screen: ScoresScreen): void {
  const { title, subtitle, entries, highlight } = screen
  if (entries === null) return
  const notices = noticeLines(screen.notices, grid.width - 2, Math.max(0, grid.height - TABLE_SIZE - 5))
  const top = Math.max(0, (grid.height - TABLE_SIZE - 5 - notices.length) >> 1)
  grid.centre(top, `HIGHSCORES: ${title.toUpperCase()}`, TITLE)
  grid.centre(top + 1, clip(subtitle, grid.width - 2), DIM)
  for (let place = 0; place < TABLE_SIZE; place++) {
    const { name, score } = entries.at(place) ?? { name: '-', score: '' }
    const gap = ' '.repeat(Math.max(1, 30 - widthOf(name) - `${score}`.length))
    const style =
      place === highlight ? solid('yellow') : place >= entries.length ? DIM : ink(GHOST_COLOURS.at(place) ?? 'text')
    grid.centre(
      top + 3 + place,
      `${place === highlight ? '>' : ' '}${`${place + 1}`.padStart(2)}. ${name}${gap}${score} `,
      style,
    )
  }
  for (const [index, notice] of notices.entries()) grid.centre(top + TABLE_SIZE + 4 + index, notice, ink('orange'))
  footer(grid, screen.hasPages && 'tables')
}

export function drawNameEntry(
  grid: Grid,
  { score, rank, text, placeholder, error }: NameScreen,
  clockMs: number,
): void {
  const field = grid.centredBox(NAME_LENGTH * 2 + 5, 3)
  grid.centre(field.top - 5, rank > 0 ? 'NEW HIGHSCORE' : 'YOUR SCORE', TITLE)
  grid.centre(field.top - 3, `${score} points${rank > 0 ? `, in place ${rank}` : ''}`, ink('white') | BOLD)
  grid.centre(field.top - 1, 'Type your name', TEXT)
  grid.panel(field, ink('wall'))
  const end = grid.text(field.left + 2, field.top + 1, text, ink('cyan') | BOLD)
  if (Math.floor(clockMs / 500) % 2 === 0) grid.put(end, field.top + 1, '_', TITLE)
  if (error !== null) grid.centre(field.top + 4, error, ink('orange'))
  const saves = text.trim() === '' ? `Enter saves as ${clip(placeholder, 20)}` : 'Enter saves'
  grid.centre(grid.height - 1, saves, DIM)
}
