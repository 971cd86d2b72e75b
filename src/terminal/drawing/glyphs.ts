import type { Heading } from '../../core/direction.ts'
import type { FruitKind } from '../../core/view.ts'

/** Every character that is not plain text, so that `--ascii` is one other table. */
export interface Glyphs {
  readonly isAscii: boolean
  /** The four corners, then across and down. */
  readonly frame: string
  readonly dot: string
  readonly pellet: string
  /** Across and down. */
  readonly doors: string
  /** By which quarters of a cell are filled: top left 1, top right 2, bottom left 4, bottom right 8. */
  readonly quadrants: string
  readonly shade: string
  readonly target: string
  readonly mouths: Readonly<Record<Heading, string>>
  /** Three columns of him, open upwards and downwards. */
  readonly cups: readonly string[]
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
  doors: '┄┆',
  quadrants: ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█',
  shade: '░',
  target: '×',
  mouths: { right: '◄', left: '►', up: '▼', down: '▲' },
  cups: ['▙▄▟', '▛▀▜'],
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
  doors: '~!',
  quadrants: ' \'`".[/P.\\]Y,bd#',
  shade: ':',
  target: 'x',
  mouths: { right: '<', left: '>', up: 'V', down: '^' },
  cups: ['(V)', '(^)'],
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
