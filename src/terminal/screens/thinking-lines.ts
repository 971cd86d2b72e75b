import { ghostModeOf, type Thinking } from '../../app/picture/thinking.ts'
import type { GameScreen } from '../../app/screens.ts'
import { PATH_MARK } from '../board/thoughts.ts'
import type { Glyphs } from '../drawing/glyphs.ts'
import type { Span, TextLine } from '../drawing/grid.ts'
import { BOLD, DIM, ink, solid, TEXT } from '../drawing/style.ts'
import { clip } from '../drawing/text.ts'
import { VALUE } from './hud.ts'

const MOST_GHOST_LINES = 6

const signed = (value: number): string => `${value < 0 ? '' : '+'}${value.toFixed(Math.abs(value) < 100 ? 1 : 0)}`

/** Each ghost's mode and target, then the bot's mode and its score for each direction, with the terms if they fit. */
export function thinkingLines(
  { picture }: GameScreen,
  { thoughts, thinker }: Thinking,
  glyphs: Glyphs,
  width: number,
): TextLine[] {
  const ghosts = picture.ghosts.slice(0, MOST_GHOST_LINES).map(({ ghost, letter, colour }): TextLine => {
    const { target } = ghost
    const aim = target ? ` ${glyphs.target} ${target.x},${target.y}` : ''
    return [
      [letter, solid(colour)],
      [` ${ghostModeOf(ghost, picture.view)}${aim}`, ink(colour)],
    ]
  })
  const legend: TextLine[] = [
    [
      [PATH_MARK, TEXT],
      [' its sure way', DIM],
    ],
    [
      [glyphs.target, TEXT],
      [' its target', DIM],
    ],
    [
      [glyphs.shade, ink('red')],
      [' danger', DIM],
    ],
  ]
  if (!thoughts) return [...ghosts, ...legend]
  const directions = thoughts.directions.map(({ move, score, terms }): TextLine => {
    const head: Span = [
      `${glyphs.arrows[move]} ${move.padEnd(5)} ${signed(score)}`,
      move === thoughts.move ? ink('yellow') | BOLD : TEXT,
    ]
    const detail = Object.entries(terms)
      .map(([name, value]) => ` ${name} ${signed(value)}`)
      .join('')
    return head[0].length + detail.length <= width ? [head, [detail, DIM]] : [head]
  })
  return [
    ...ghosts,
    [[clip(thinker, 20), DIM]],
    [[`${thoughts.mode}: ${thoughts.move}`, VALUE]],
    ...directions,
    ...legend,
  ]
}
