import { BRUSHES, COMMANDS, type Command } from '../../app/editor/commands.ts'
import type { DrawScreen, TestReport } from '../../app/editor/screens.ts'
import { ghostFigure, pacmanFigure } from '../art/sprites.ts'
import { flow } from '../drawing/flow.ts'
import type { Grid, Span, TextLine } from '../drawing/grid.ts'
import { BOLD, DIM, ink, solid, TEXT } from '../drawing/style.ts'
import { clip, wrap } from '../drawing/text.ts'
import { PACMAN_POSE, type SketchPainter, TONES } from './sketch-painter.ts'

const SIDE_WIDTH = 22
/** A smaller window has two lines over the drawing in place of the side panel. */
const LEAST_WITH_SIDE = { width: 64, height: 22 }
const KEY = ink('cyan') | BOLD
const TITLE = ink('yellow') | BOLD

const keyed = (key: string, text: string, style = DIM): TextLine => [
  [key, KEY],
  [` ${text}`, style],
]
const commandOf = (command: Command, text: string = COMMANDS[command].label, style = DIM): TextLine =>
  keyed(COMMANDS[command].key.toUpperCase(), text, style)

function sampleOf(mark: string, { glyphs }: Grid): Span {
  const samples: Record<string, Span> = {
    '#': [glyphs.quadrants[15], ink('wall')],
    ' ': [' ', TEXT],
    '.': [glyphs.dot, ink('dot')],
    o: [glyphs.pellet, ink('dot')],
    '=': [glyphs.doors[0], ink('pink')],
    '@': pacmanFigure(PACMAN_POSE, glyphs).core,
  }
  return samples[mark] ?? ghostFigure({ look: 'normal', colour: 'red', letter: 'G' }, glyphs).core
}

function progressOf({ games, outcomes }: TestReport, { glyphs }: Grid): TextLine {
  const cellsOf = (count: number): number => Math.round((count * (SIDE_WIDTH - 2)) / games)
  const [won, played] = [cellsOf(outcomes.filter((outcome) => outcome === 'won').length), cellsOf(outcomes.length)]
  return [
    [glyphs.bar[0].repeat(won), ink('green')],
    [glyphs.target.repeat(played - won), ink('red')],
    [glyphs.bar[1].repeat(cellsOf(games) - played), ink('faint')],
  ]
}

function titleOf({ name, isChanged }: DrawScreen, width: number): Span {
  return [clip(name, width - 2) + (isChanged ? ' *' : ''), TITLE]
}

function sideLines(screen: DrawScreen, grid: Grid): TextLine[] {
  const { file, size, cursor, shape, mirror, gameTitle, test } = screen
  const brushes = BRUSHES.map(
    ({ mark, label }, index): TextLine => [
      [`${index + 1} `, KEY],
      sampleOf(mark, grid),
      [' ', TEXT],
      [` ${label} `.padEnd(10), index === screen.brush ? solid('yellow') : TEXT],
      ['.o1'.includes(mark) ? ` ${screen.counts[index]}` : '', DIM],
    ],
  )
  const report = test ? [progressOf(test, grid), ...test.lines.map((line): TextLine => [[line, TEXT]])] : []
  return [
    [titleOf(screen, SIDE_WIDTH)],
    [[clip(file ?? 'no file yet', SIDE_WIDTH), DIM]],
    [],
    ...brushes,
    [],
    commandOf('shape', shape, TEXT),
    commandOf('mirror', mirror === 'off' ? 'Mirror off' : `Mirror ${mirror.replace(' and ', '-')}`, TEXT),
    [...commandOf('size', size, TEXT), [`  (${cursor.x},${cursor.y})`, DIM]],
    commandOf('game', gameTitle, TEXT),
    [],
    ...(test ? report : (['fill', 'details', 'share'] as const).map((command) => commandOf(command, undefined, TEXT))),
  ]
}

function topLines(screen: DrawScreen, grid: Grid): TextLine[] {
  const { brush, shape, mirror, gameTitle, test } = screen
  const tools = [
    keyed('1-7', BRUSHES[brush].label, TITLE),
    commandOf('shape', shape),
    commandOf('mirror', mirror === 'off' ? 'off' : 'on'),
    commandOf('game', gameTitle),
  ]
  const first: Span = test ? [clip(test.lines.join(', '), grid.width), TEXT] : titleOf(screen, grid.width)
  return [[first], flow(tools, grid.width)[0]]
}

function problemLines({ problems, problem, suggestion }: DrawScreen, width: number): TextLine[] {
  const shown = problems.at(problem)
  const hints = [
    ...(problems.length > 1 ? [commandOf('problem', `next of ${problems.length}`)] : []),
    ...(suggestion ? [commandOf(suggestion, undefined, TEXT)] : []),
  ]
  const style = ink(shown ? TONES[shown.severity] : 'green')
  const words = wrap(shown ? `${shown.severity}: ${shown.message}` : 'Ready to play', width)
  return flow([...words.map((line): TextLine => [[line, style]]), ...hints], width)
}

function keyLine({ isPenDown, shape }: DrawScreen, width: number): TextLine {
  const parts = isPenDown
    ? [keyed('Arrows', 'draw'), keyed('Enter', 'finishes'), keyed('Esc', 'cancels')]
    : [
        commandOf('keys', 'keys'),
        keyed('Space', 'draws'),
        keyed('Enter', shape === 'Pen' ? 'pen down' : 'corner'),
        commandOf('undo', 'undo'),
        commandOf('play', 'play'),
        commandOf('test', 'bot test'),
        commandOf('save', 'save'),
        keyed('Esc', 'leaves'),
      ]
  return flow(parts, width)[0]
}

/** The drawing, with the tools beside it and its problems under it. */
export function drawDrawingScreen(grid: Grid, screen: DrawScreen, painter: SketchPainter): void {
  const hasSide = grid.width >= LEAST_WITH_SIDE.width && grid.height >= LEAST_WITH_SIDE.height
  const top = hasSide ? [] : topLines(screen, grid)
  const room = {
    left: 1,
    top: top.length,
    width: grid.width - 2 - (hasSide ? SIDE_WIDTH + 1 : 0),
    height: grid.height - top.length - 3,
  }
  const board = painter.paint(grid, room, screen.drawing, screen)
  for (const [y, line] of top.entries()) grid.centreLine(y, line)
  const side = hasSide ? sideLines(screen, grid).slice(0, room.height + 1) : []
  const sideTop = Math.max(0, (room.height - LEAST_WITH_SIDE.height) >> 1)
  const sideLeft = Math.min(grid.width - SIDE_WIDTH, board.left + board.width + 4)
  for (const [y, line] of side.entries()) grid.line(sideLeft, sideTop + y, line)
  const problems = problemLines(screen, grid.width - 2).slice(0, 2)
  for (const [index, line] of problems.entries()) {
    const y = grid.height - 1 - problems.length + index
    grid.blank({ left: 0, top: y, width: grid.width, height: 1 })
    grid.centreLine(y, line)
  }
  grid.centreLine(grid.height - 1, keyLine(screen, grid.width))
}
