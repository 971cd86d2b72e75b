import type { GhostSprite, PacmanSprite, Picture } from '../../app/picture/picture.ts'
import type { FruitKind } from '../../core/view.ts'
import type { Look } from '../../games/definition.ts'
import type { Glyphs } from '../drawing/glyphs.ts'
import type { Span, TextLine } from '../drawing/grid.ts'
import { BOLD, type Colour, ink, solid } from '../drawing/style.ts'

/** A figure's centre cell, and where a tile is two columns wide, the cells on either side. */
export interface Figure {
  readonly core: Span
  readonly edges?: readonly [Span, Span]
}

const FRUIT_COLOURS: Readonly<Record<FruitKind, Colour>> = {
  cherry: 'red',
  strawberry: 'red',
  orange: 'orange',
  apple: 'red',
  melon: 'green',
  flagship: 'yellow',
  bell: 'yellow',
  key: 'cyan',
}

function edgesOf(pair: string, colour: Colour): Figure['edges'] {
  return [
    [pair[0], ink(colour)],
    [pair[1], ink(colour)],
  ]
}

export function pacmanFigure(
  { direction, mouth, death, ...sprite }: Omit<PacmanSprite, 'x' | 'y'>,
  glyphs: Glyphs,
  look?: Look,
): Figure {
  const colour = sprite.colour ?? 'yellow'
  const bright = ink(colour) | BOLD
  if (death !== null) return { core: [glyphs.death[Math.floor(death * glyphs.death.length)], bright] }
  if (look?.walls === 'text') return { core: ['@', bright] }
  // With no edges to round him off, shut lips would look like a wall.
  if (mouth <= 0.4 && look?.columnsPerTile === 1) return { core: [glyphs.pellet, bright] }
  const isUpright = direction === 'up' || direction === 'down'
  if (mouth <= 0.4)
    return { core: [glyphs.lips[Number(isUpright)], solid(colour)], edges: edgesOf(glyphs.pacmanEdges, colour) }
  if (isUpright && look?.columnsPerTile === 2) {
    const [left, middle, right] = glyphs.cups[Number(direction === 'down')]
    return { core: [middle, bright], edges: edgesOf(left + right, colour) }
  }
  // With no edge in front, the mouth opens onto the corridor.
  const [left, right] = glyphs.pacmanEdges
  const edges = isUpright ? left + right : direction === 'left' ? ` ${right}` : `${left} `
  return { core: [glyphs.mouths[direction], solid(colour)], edges: edgesOf(edges, colour) }
}

export function ghostFigure(
  { look, colour, letter }: Pick<GhostSprite, 'look' | 'colour' | 'letter'>,
  glyphs: Glyphs,
  isText = false,
): Figure {
  if (isText) return { core: [letter, ink(colour) | BOLD] }
  if (look === 'eyes') return { core: [glyphs.eyes, ink('white') | BOLD] }
  // A frightened ghost changes its face too, so that the flashing shows without colour.
  if (look === 'frightened') return { core: ['~', solid('blue', 'white')], edges: edgesOf(glyphs.ghostEdges, 'blue') }
  if (look === 'flashing') return { core: ['!', solid('white', 'red')], edges: edgesOf(glyphs.ghostEdges, 'white') }
  return { core: [letter, solid(colour)], edges: edgesOf(glyphs.ghostEdges, colour) }
}

export function fruitSpan(kind: FruitKind, glyphs: Glyphs): Span {
  return [glyphs.fruits[kind], ink(FRUIT_COLOURS[kind]) | BOLD]
}

export function fruitFigure({ definition, view }: Picture, glyphs: Glyphs): Figure | undefined {
  if (!view.fruit) return undefined
  if (definition.look.fruitAsDigit) return { core: [`${view.fruit.points}`, solid('green')] }
  return {
    core: fruitSpan(view.fruit.kind, glyphs),
    edges: [
      ['(', ink('green')],
      [')', ink('green')],
    ],
  }
}

export function lineOfFigure({ core, edges }: Figure): TextLine {
  return edges ? [edges[0], core, edges[1]] : [core]
}
