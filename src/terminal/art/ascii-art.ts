import type { GhostSprite, PacmanSprite } from '../../app/picture/picture.ts'
import type { Heading } from '../../core/direction.ts'
import { ASCII } from '../drawing/glyphs.ts'
import type { Span } from '../drawing/grid.ts'
import { BOLD, type Colour, ink, solid } from '../drawing/style.ts'
import { ghostFigure } from './sprites.ts'

/** Rows of cells, with gaps where what is behind shows. */
export type CellArt = readonly (readonly (Span | undefined)[])[]

type Drawings = Readonly<Record<Heading | 'shut' | 'ghost', readonly string[]>>

/** By height in lines. `#` is filled, and so are `e` an eye, `L` a ghost's letter and `w` its skirt. */
const DRAWINGS: Readonly<Record<number, Drawings>> = {
  2: {
    right: ['/##" ', '\\##. '],
    left: [' "##\\', ' .##/'],
    up: ['#\\ /#', '\\###/'],
    down: ['/###\\', '#/ \\#'],
    shut: ['/###\\', '\\###/'],
    ghost: ['/e#e\\', '#wLw#'],
  },
  3: {
    right: ['.####/ ', '###<   ', "'####\\ "],
    left: [' \\####.', '   >###', " /####'"],
    up: ['.\\   /.', '##\\ /##', "'#####'"],
    down: ['.#####.', '##/ \\##', "'/   \\'"],
    shut: ['.#####.', '#######', "'#####'"],
    ghost: ['.#####.', '##e#e##', '#w#L#w#'],
  },
}

function cellsOf(rows: readonly string[], spanOf: (mark: string) => Span | undefined): CellArt {
  return rows.map((row) => Array.from(row, (mark) => (mark === ' ' ? undefined : spanOf(mark))))
}

export function asciiPacman(lines: number, { direction, mouth, death, ...sprite }: PacmanSprite): CellArt {
  const colour = sprite.colour ?? 'yellow'
  const bright = ink(colour) | BOLD
  if (death !== null && death >= 0.3) return [[[ASCII.death[Math.floor(death * ASCII.death.length)], bright]]]
  const pose = death !== null ? 'up' : mouth <= 0.3 ? 'shut' : direction
  return cellsOf(DRAWINGS[lines][pose], (mark) => (mark === '#' ? [' ', solid(colour)] : [mark, bright]))
}

export function asciiGhost(lines: number, sprite: GhostSprite): CellArt {
  const { look, direction } = sprite
  const eye = look === 'normal' || look === 'eyes' ? ASCII.arrows[direction] : 'o'
  if (look === 'eyes') return cellsOf(['e e'], () => [eye, ink('white') | BOLD])
  const [letter, filled] = ghostFigure(sprite, ASCII).core
  const colour: Colour = look === 'normal' ? sprite.colour : look === 'frightened' ? 'blue' : 'white'
  const marks: Readonly<Record<string, string | undefined>> = { '#': ' ', e: eye, L: letter, w: '^' }
  return cellsOf(DRAWINGS[lines].ghost, (mark) => (marks[mark] ? [marks[mark], filled] : [mark, ink(colour) | BOLD]))
}
