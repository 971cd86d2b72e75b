import type { Look } from '../../games/definition.ts'
import type { Palette } from '../drawing/grid.ts'
import { Axis, lengthOf } from './axis.ts'
import type { BoardLanes, Lanes } from './lanes.ts'

/** How large a board is drawn, and so with what. */
export interface Scale {
  /** Blocks are pixels, two to a cell. Lines take a whole cell, but stand apart from a figure without colour. */
  readonly walls: 'blocks' | 'lines'
  /** A figure's height in pixels, or null if it is a character or three. */
  readonly figure: number | null
  /** A corridor's width in columns, and its height in pixels or in lines. */
  readonly across: number
  readonly down: number
}

export interface Layout {
  readonly scale: Scale
  readonly columns: Axis
  readonly rows: Axis
}

export interface Room {
  readonly width: number
  readonly height: number
}

const blocks = (figure: number, margin = 0): Scale => ({
  walls: 'blocks',
  figure,
  across: figure + 2 * margin,
  down: figure + 2 * margin,
})
const lines = (down: number): Scale => ({ walls: 'lines', figure: 2 * down, across: 2 * down + 1, down })

/** Each list runs from the largest. */
const IN_COLOUR: readonly Scale[] = [
  ...[13, 11, 9].map((figure) => blocks(figure, 1)),
  ...[9, 8, 7, 6, 5, 4].map((figure) => blocks(figure)),
  { ...blocks(3), across: 4 },
  blocks(3),
]
const ONE_LINE: Scale = { ...lines(1), figure: null }
const WITHOUT_COLOUR: readonly Scale[] = [...[6, 5, 4, 3, 2].map(lines), ONE_LINE]
const IN_ASCII: readonly Scale[] = [lines(3), lines(2), ONE_LINE]
const CHARACTER_A_TILE: Scale = { walls: 'lines', figure: null, across: 1, down: 1 }

/** How much wider than it is high a board may be drawn. */
const MOST_STRETCH = 1.3

export const unitsPerLineOf = ({ walls }: Scale): number => (walls === 'blocks' ? 2 : 1)

/** From this step up, even a wall one tile thick needs no extra room. */
const roomyStep = (corridor: number): number => (corridor + 1) / 2

export function sizeOf({ scale, columns, rows }: Layout): Room {
  return { width: columns.length, height: Math.ceil(rows.length / unitsPerLineOf(scale)) }
}

/** The steps up to `most` that fit, in order. The least leaves a wall of two tiles in some proportion to a corridor. */
function stepsThatFit(lanes: Lanes, corridor: number, most: number, room: number): number[] {
  const least = corridor + (corridor < 7 ? 1 : corridor < 9 ? 2 : 3)
  const steps: number[] = []
  for (let sixths = 2 * least; steps.length === 0 || sixths <= most * 6; sixths++) {
    if (lengthOf(lanes, { corridor, step: sixths / 6 }) > room) break
    steps.push(sixths / 6)
  }
  return steps
}

function stepDown({ rows }: BoardLanes, { height }: Room, scale: Scale): number | undefined {
  return stepsThatFit(rows, scale.down, roomyStep(scale.down), height * unitsPerLineOf(scale)).at(-1)
}

function stepAcross({ columns }: BoardLanes, { width }: Room, scale: Scale, down: number): number | undefined {
  const { across } = scale
  // Half a corridor keeps apart the ghosts in the house, who are two tiles from one another.
  const widest = Math.max((MOST_STRETCH * down * 2) / unitsPerLineOf(scale), across / 2, 2)
  const steps = stepsThatFit(columns, across, Math.min(roomyStep(across), widest), width)
  // A whole step spaces the dots evenly, which is worth some room.
  return steps.findLast((step) => Number.isInteger(step) && step >= across / 2) ?? steps.at(-1)
}

function layoutOf(lanes: BoardLanes, scale: Scale, across: number, down: number): Layout {
  const columns = new Axis(lanes.columns, { corridor: scale.across, step: across })
  return { scale, columns, rows: new Axis(lanes.rows, { corridor: scale.down, step: down }) }
}

/** The largest layout that shows the whole board, or else the smallest, which then scrolls. */
export function fitLayout(
  lanes: BoardLanes,
  room: Room,
  { columnsPerTile }: Pick<Look, 'columnsPerTile'>,
  { glyphs, hasColour }: Palette,
): Layout {
  if (columnsPerTile === 1) return layoutOf(lanes, CHARACTER_A_TILE, 1, 1)
  const scales = glyphs.isAscii ? IN_ASCII : hasColour ? IN_COLOUR : WITHOUT_COLOUR
  for (const scale of scales) {
    const down = stepDown(lanes, room, scale)
    const across = down && stepAcross(lanes, room, scale, down)
    if (down && across) return layoutOf(lanes, scale, across, down)
  }
  const scale = scales[scales.length - 1]
  // One that nearly fits is drawn at its tightest, to show the most of it.
  const tightest = stepsThatFit(lanes.rows, scale.down, 0, 2 * room.height * unitsPerLineOf(scale)).at(0)
  const down = stepDown(lanes, room, scale) ?? tightest ?? roomyStep(scale.down)
  return layoutOf(lanes, scale, stepAcross(lanes, room, scale, down) ?? roomyStep(scale.across), down)
}
