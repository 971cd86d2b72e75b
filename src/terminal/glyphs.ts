import type { Heading } from '../core/direction.ts'
import type { FruitKind } from '../core/view.ts'

/** Every character that is not plain text, so that `--ascii` is one other table. */
export interface Glyphs {
  readonly isAscii: boolean
  /** The four corners, then across and down. */
  readonly frame: string
  readonly dot: string
  readonly pellet: string
  readonly door: string
  readonly block: string
  /** A cell's top half, and its bottom half. */
  readonly halves: string
  readonly heat: string
  readonly target: string
  readonly mouths: Readonly<Record<Heading, string>>
  /** Half shut, across and along. */
  readonly lips: string
  /** The frames of a death. */
  readonly death: string
  /** The left and right edge of a sprite that is three columns wide. */
  readonly pacmanEdges: string
  readonly ghostEdges: string
  readonly eyes: string
  readonly arrows: Readonly<Record<Heading, string>>
  readonly fruits: Readonly<Record<FruitKind, string>>
  /** A progress bar's done and to-do parts. */
  readonly bar: string
  readonly sparks: string
}

export const UNICODE: Glyphs = {
  isAscii: false,
  frame: '╭╮╰╯─│',
  dot: '·',
  pellet: '●',
  door: '┄',
  block: '█',
  halves: '▀▄',
  heat: '░',
  target: '×',
  mouths: { right: '◄', left: '►', up: '▼', down: '▲' },
  lips: '─│',
  death: 'V∪─·*',
  pacmanEdges: '▐▌',
  ghostEdges: '▟▙',
  eyes: '°',
  arrows: { up: '▲', down: '▼', left: '◄', right: '►' },
  fruits: { cherry: '♣', strawberry: '♥', orange: '●', apple: '♦', melon: '◙', flagship: 'Ψ', bell: 'Ω', key: '¶' },
  bar: '━─',
  sparks: '·•*+♦',
}

export const ASCII: Glyphs = {
  isAscii: true,
  frame: "..''-|",
  dot: '.',
  pellet: 'O',
  door: '~',
  block: '#',
  halves: '",',
  heat: ':',
  target: 'x',
  mouths: { right: '<', left: '>', up: 'V', down: '^' },
  lips: '-|',
  death: 'Vu_.*',
  pacmanEdges: '()',
  ghostEdges: '/\\',
  eyes: '"',
  arrows: { up: '^', down: 'v', left: '<', right: '>' },
  fruits: { cherry: '%', strawberry: '&', orange: 'Q', apple: '6', melon: '0', flagship: 'Y', bell: 'A', key: 'F' },
  bar: '=-',
  sparks: '.o*+x',
}
