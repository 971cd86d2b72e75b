import { ghostFigure, PELLET_FIGURE, pacmanFigure } from '../art/actors.ts'
import { INK } from '../art/palette.ts'
import { ellipse, type Shape } from '../art/shapes.ts'

export function pictureOf(mark: string, ghostColour: string): readonly Shape[] {
  const wall = (d: string): Shape => ({ d, stroke: 'var(--neon)', width: 2, fill: 'var(--wall)' })
  const pictures: Record<string, readonly Shape[]> = {
    '#': [wall('M-4-8H-2Q2-8 2-4V-2H4Q8-2 8 2V4Q8 8 4 8H-4Q-8 8-8 4V-4Q-8-8-4-8Z')],
    ' ': [{ d: 'M-8 2L2-8L9-1L0 8H-3ZM-4-2L3 5M0 8H9', stroke: INK.white, width: 1.6 }],
    '.': [{ d: [-7, 0, 7].map((x) => ellipse(x, 0, 2.1)).join(''), fill: INK.dot }],
    o: PELLET_FIGURE,
    '=': [{ d: 'M-5 0H5', stroke: INK.gum, width: 2.4 }, wall('M-10-3H-8Q-5-3-5 0T-8 3H-10M10-3H8Q5-3 5 0T8 3H10')],
    '@': pacmanFigure('right', 0.7),
  }
  return pictures[mark] ?? ghostFigure(ghostColour, 'left')
}
