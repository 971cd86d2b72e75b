import type { Point } from '../../core/direction.ts'
import { pathOf } from './shapes.ts'

/** Our own typeface: each glyph is one bent neon tube, 6 high and 4 wide unless WIDTHS says otherwise. */
export const CAP_HEIGHT = 6
const GAP = 2.1
const RING = 'M0 2a2 2 0 0 1 4 0V4a2 2 0 0 1-4 0Z'
const BOWL = 'M0 6V0H2.2a1.8 1.8 0 0 1 0 3.6H0'

const GLYPHS: Readonly<Record<string, string>> = {
  A: 'M0 6V2a2 2 0 0 1 4 0V6M0 3.9H4',
  B: 'M0 2.9H2.2a1.45 1.45 0 0 0 0-2.9H0V6H2.45a1.55 1.55 0 0 0 0-3.1H2',
  C: 'M3.8 0H2.2A2.2 2.2 0 0 0 0 2.2V3.8A2.2 2.2 0 0 0 2.2 6H3.8',
  D: 'M0 0H1.8A2.2 2.2 0 0 1 4 2.2V3.8A2.2 2.2 0 0 1 1.8 6H0Z',
  E: 'M3.8 0H0V6H3.8M0 3H3',
  F: 'M3.8 0H0V6M0 3H3',
  G: 'M3.5 0H2A2 2 0 0 0 0 2V4a2 2 0 0 0 4 0V3H2.4',
  H: 'M0 0V6M4 0V6M0 3H4',
  I: 'M0 0V6',
  J: 'M4 0V4a2 2 0 0 1-4 0',
  K: 'M0 0V6M3.8 0L1.2 3H0M1.2 3L4 6',
  L: 'M0 0V6H3.5',
  M: 'M0 6V0L2.5 3.6L5 0V6',
  N: 'M0 6V0L4 6V0',
  O: RING,
  P: BOWL,
  Q: `${RING}M2.6 4.4L4.2 6.2`,
  R: `${BOWL}M2.2 3.6L4 6`,
  S: 'M3.5 0H1.5a1.5 1.5 0 0 0 0 3H2.5a1.5 1.5 0 0 1 0 3H.3',
  T: 'M0 0H4M2 0V6',
  U: 'M0 0V4a2 2 0 0 0 4 0V0',
  V: 'M0 0L2 6L4 0',
  W: 'M0 0V6L2.5 2.4L5 6V0',
  X: 'M0 0L4 6M4 0L0 6',
  Y: 'M0 0V1.4a2 2 0 0 0 4 0V0M2 3.4V6',
  Z: 'M0 0H4L0 6H4',
  0: RING,
  1: 'M.6 1.2L2.2 0V6M.4 6H3.8',
  2: 'M.2 1.5C.5-.6 3.9-.6 3.9 1.7C3.9 3.2 1 4.2.1 6H4',
  3: 'M.3 0H2.3a1.45 1.45 0 0 1 0 2.9H1.4H2.4a1.55 1.55 0 0 1 0 3.1H.2',
  4: 'M3.2 6V0L0 4.3H4.1',
  5: 'M3.7 0H.4V2.5H2.2a1.75 1.75 0 0 1 0 3.5H.2',
  6: 'M3.3 0H2.2Q0 0 0 2.4V4.2Q0 6 2 6T4 4.2T2 2.5H0',
  7: 'M0 0H4L1.4 6',
  8: 'M1.7 2.9a1.45 1.45 0 0 1 0-2.9H2.3a1.45 1.45 0 0 1 0 2.9H1.55a1.55 1.55 0 0 0 0 3.1H2.45a1.55 1.55 0 0 0 0-3.1',
  9: 'M.7 6H1.8Q4 6 4 3.6V1.8Q4 0 2 0T0 1.8T2 3.5H4',
  '!': 'M0 0V3.8M0 5.95V6',
  "'": 'M0 0V1.4',
  '-': 'M.5 3.2H3.5',
  '+': 'M.3 3H3.7M2 1.3V4.7',
  '/': 'M0 6L2.4 0',
  $: 'M3.5.6H1.5a1.2 1.2 0 0 0 0 2.4H2.5a1.2 1.2 0 0 1 0 2.4H.3M2-.5V6.5',
}

const WIDTHS: Readonly<Record<string, number>> = { I: 0, L: 3.3, M: 5, W: 5, '!': 0, "'": 0, '/': 2.4, ' ': 1.4 }

export interface Lettering {
  readonly glyphs: readonly { readonly d: string; readonly x: number }[]
  readonly width: number
}

/** Only for our own words and for numbers: a character with no glyph is a gap. */
export function setLine(text: string): Lettering {
  let x = 0
  const glyphs = Array.from(text.toUpperCase(), (character) => {
    const glyph = { d: GLYPHS[character] ?? '', x }
    x += (WIDTHS[character] ?? 4) + GAP
    return glyph
  })
  return { glyphs, width: Math.max(0, x - GAP) }
}

export interface Inscription extends Point {
  readonly height: number
  readonly colour: string
  /** A dark edge, to be read over anything. */
  readonly edge?: string
}

/** Centred on its point. */
export function paintText(
  pen: CanvasRenderingContext2D,
  text: string,
  { x, y, height, colour, edge }: Inscription,
): void {
  const { glyphs, width } = setLine(text)
  const path = new Path2D()
  for (const glyph of glyphs) path.addPath(pathOf(glyph.d), { e: glyph.x - width / 2, f: -CAP_HEIGHT / 2 })
  pen.save()
  pen.translate(x, y)
  pen.scale(height / CAP_HEIGHT, height / CAP_HEIGHT)
  if (edge) {
    pen.strokeStyle = edge
    pen.lineWidth = 3.6
    pen.stroke(path)
  }
  pen.strokeStyle = colour
  pen.lineWidth = 1.2
  pen.stroke(path)
  pen.restore()
}
