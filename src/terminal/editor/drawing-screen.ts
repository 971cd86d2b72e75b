import { BRUSHES, COMMANDS, type Command, TOOL_NAMES, TOOLS } from '../../app/editor/commands.ts'
import { HEAT_KEY } from '../../app/editor/death-map.ts'
import type { DrawScreen, TestReport } from '../../app/editor/screens.ts'
import { ghostFigure, pacmanFigure } from '../art/sprites.ts'
import { flow } from '../drawing/flow.ts'
import type { Grid, Span, TextLine } from '../drawing/grid.ts'
import { BOLD, DIM, ink, solid, TEXT } from '../drawing/style.ts'
import { clip, wrap } from '../drawing/text.ts'
import { choiceParts } from './choices.ts'
import { HEATS, PACMAN_POSE, type SketchPainter, TONES } from './sketch-painter.ts'

const SIDE_WIDTH = 23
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

function heatKeyOf({ keyTitle }: TestReport): TextLine {
  return [
    [keyTitle, DIM],
    ...HEAT_KEY.flatMap((range, heat): Span[] => [
      [' ', TEXT],
      [range, HEATS[heat]],
    ]),
  ]
}

const placeOf = ({ cursor, extent }: DrawScreen): string => `(${cursor.x},${cursor.y}) ${extent ?? ''}`.trimEnd()

/** Each brush, with a tool beside it. */
function kitLines(screen: DrawScreen, grid: Grid): TextLine[] {
  return BRUSHES.map(({ mark, label }, index): TextLine => {
    const tool = TOOL_NAMES.at(index)
    const count = '.o1'.includes(mark) ? ` ${screen.counts[index]}` : ''
    const isTaken = index === screen.brush && screen.tool !== 'Select'
    return [
      [`${index + 1} `, KEY],
      sampleOf(mark, grid),
      [' ', TEXT],
      [label, isTaken ? solid('yellow') : TEXT],
      [count.padEnd(11 - label.length), DIM],
      [tool ? `${TOOLS[tool].key.toUpperCase()} ` : '', KEY],
      [tool ?? '', tool === screen.tool ? solid('yellow') : TEXT],
    ]
  })
}

function sideLines(screen: DrawScreen, grid: Grid): TextLine[] {
  const { file, size, mirror, gameTitle, options, test } = screen
  const plain = (line: string, style = TEXT): TextLine => [[clip(line, SIDE_WIDTH), style]]
  const report = test && [progressOf(test, grid), heatKeyOf(test), ...test.lines.map((line) => plain(line))]
  const head = [[titleOf(screen, SIDE_WIDTH)], plain(file ?? 'no file yet', DIM)]
  const middle = [
    commandOf('mirror', `Mirror ${mirror.replace(' and ', '-')}`, TEXT),
    commandOf('size', size, TEXT),
    commandOf('game', gameTitle, TEXT),
    ...flow(
      options.map((words) => plain(words, DIM)),
      SIDE_WIDTH,
    ),
  ]
  const foot = report ?? (['fill', 'details', 'share'] as const).map((command) => commandOf(command, undefined, TEXT))
  const groups = [head, kitLines(screen, grid), middle, foot]
  const spaced = groups.flatMap((group) => [...group, []]).slice(0, -1)
  return spaced.length <= grid.height - 2 ? spaced : groups.flat().toSpliced(1, 1)
}

function topLines(screen: DrawScreen, grid: Grid): TextLine[] {
  const { brush, tool, mirror, gameTitle, options, test } = screen
  const tools = [
    keyed('1-7', BRUSHES[brush].label, TITLE),
    commandOf('tool', tool),
    commandOf('mirror', mirror === 'off' ? 'off' : 'on'),
    commandOf('game', gameTitle),
  ]
  const first: TextLine[] = test
    ? [[[test.lines[0], TEXT]], heatKeyOf(test), ...test.lines.slice(1).map((line): TextLine => [[line, TEXT]])]
    : [[titleOf(screen, grid.width)], ...options.map((words): TextLine => [[words, DIM]])]
  return [flow(first, grid.width)[0], flow(tools, grid.width)[0]]
}

function problemLines(screen: DrawScreen, width: number): TextLine[] {
  const { problems, problem, suggestion } = screen
  const shown = problems.at(problem)
  const hints = [
    ...(problems.length > 1 ? [commandOf('problem', `next of ${problems.length}`)] : []),
    ...(suggestion ? [commandOf(suggestion, undefined, TEXT)] : []),
  ]
  const style = ink(shown ? TONES[shown.severity] : 'green')
  // Of one width, so that the line stands still as the cursor moves.
  const place = placeOf(screen).padEnd(screen.extent ? 15 : 7)
  const words = wrap(shown ? `${shown.severity}: ${shown.message}` : 'Ready to play', width - place.length - 2)
  return flow([[[place, DIM]], ...words.map((line): TextLine => [[line, style]]), ...hints], width)
}

function keyLine(screen: DrawScreen, width: number): TextLine {
  const { isPenDown, tool, mirror, mirrors, stepped, selection, canPaste } = screen
  const choices = stepped === 'tool' ? choiceParts(TOOL_NAMES, tool) : choiceParts(mirrors, mirror)
  const pasting = canPaste ? [commandOf('paste', 'paste')] : []
  const selected = [
    keyed('Enter', 'in it moves it'),
    commandOf('cut', 'cut'),
    commandOf('copy', 'copy'),
    ...pasting,
    keyed('Esc', 'lets go'),
  ]
  const busy = [
    keyed('Arrows', tool === 'Select' ? 'drag' : 'draw'),
    keyed('Enter', 'finishes'),
    keyed('Esc', 'cancels'),
  ]
  const parts = stepped
    ? choices
    : isPenDown
      ? busy
      : selection
        ? selected
        : [
            commandOf('keys', 'keys'),
            ...(tool === 'Select' ? pasting : [keyed('Space', 'draws')]),
            keyed('Enter', 'pen'),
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
