import type { Picture } from '../../app/picture/picture.ts'
import type { Thinking } from '../../app/picture/thinking.ts'
import type { Box } from '../drawing/grid.ts'
import { BOLD, type Colour, ink, onBackground } from '../drawing/style.ts'
import type { Viewport } from './viewport.ts'

/** Each with the least danger that it stands for. */
const HEATS: readonly (readonly [number, Colour])[] = [
  [0.05, 'warm'],
  [1 / 3, 'hot'],
  [2 / 3, 'hotter'],
]
/** Without colour there is one shade, for this much danger or more. */
const LEAST_SHADED = 0.2
export const PATH_MARK = '+'

/** For each set of tiles that a bot marks: its ground, and the ink of its number. */
export const MARK_COLOURS: readonly (readonly [Colour, Colour])[] = [
  ['olive', 'yellow'],
  ['violet', 'pink'],
  ['moss', 'green'],
  ['slate', 'white'],
]
/** A mark this strong shows its set's number too. */
const LEAST_NUMBERED = 0.25

export function tint(viewport: Viewport, box: Box, colour: Colour): void {
  const { grid, map } = viewport
  const { left, top, width, height } = box
  if (map.scale.walls === 'blocks') return viewport.draw({ width, height, at: () => colour }, box)
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const cell = viewport.indexOf(x, y)
      if (cell >= 0 && grid.hasColour) grid.styles[cell] = onBackground(grid.styles[cell], colour)
      else if (cell >= 0 && grid.characters[cell] === ' ') grid.characters[cell] = grid.glyphs.shade
    }
  }
}

/** The danger map. It goes under the food. */
export function paintHeat(viewport: Viewport, { view }: Picture, { heat }: Thinking): void {
  const { columns, rows } = viewport.tiles
  const boardWidth = view.tiles[0].length
  const least = viewport.grid.hasColour ? HEATS[0][0] : LEAST_SHADED
  const hot: { readonly x: number; readonly y: number; readonly danger: number }[] = []
  for (let y = rows[0]; y <= rows[1]; y++) {
    for (let x = columns[0]; x <= columns[1]; x++) {
      const danger = heat[y * boardWidth + x]
      if (danger >= least && !'#=h'.includes(view.tiles[y][x])) hot.push({ x, y, danger })
    }
  }
  // Boxes overlap, and the hotter must show.
  for (const tile of hot.sort((a, b) => a.danger - b.danger)) {
    const [, colour] = HEATS.findLast(([from]) => tile.danger >= from) ?? HEATS[0]
    tint(viewport, viewport.map.boxOf(tile), colour)
  }
}

/** The tiles that a bot points out. They go under the food. */
export function paintMarks(viewport: Viewport, { view }: Picture, { marks }: Thinking): void {
  const { map, grid } = viewport
  const shown = marks.flatMap(({ tiles }, set) =>
    tiles
      .filter(([x, y]) => view.tiles[y]?.[x])
      .map(([x, y, strength = 1]) => ({ box: map.boxOf({ x, y }), strength, set })),
  )
  for (const { box, set } of shown) if (grid.hasColour) tint(viewport, box, MARK_COLOURS[set][0])
  // Beside the tile's dot, where there is room.
  const aside = Math.min(map.scale.across >> 1, 2)
  for (const { box, strength, set } of shown) {
    const { x, y } = map.cellOf(box)
    // With few colours or none, the ground does not show.
    viewport.put(x - aside, y, [strength < LEAST_NUMBERED ? ',' : `${set + 1}`, ink(MARK_COLOURS[set][1])])
  }
}

/** What each ghost aims at, or the place in sight that is nearest to it. */
export function paintTargets(viewport: Viewport, { ghosts }: Picture): void {
  const { map, grid } = viewport
  for (const { ghost, colour, letter } of ghosts) {
    if (!ghost?.target) continue
    const mark = grid.glyphs.target + (map.scale.across > 1 ? letter.toLowerCase() : '')
    const { x, y } = viewport.nearest(map.cellOf(map.boxOf(ghost.target)))
    viewport.label({ x: x + (mark.length >> 1), y }, [mark, ink(colour) | BOLD])
  }
}

/** Where each ghost is sure to go. */
export function paintPaths(viewport: Viewport, { ghosts, view }: Picture, thinking: Thinking): void {
  const { map } = viewport
  const paths = thinking.paths()
  for (const { ghost, colour } of ghosts) {
    for (const tile of ghost ? paths[view.ghosts.indexOf(ghost)].slice(1) : []) {
      const { x, y } = map.cellOf(map.boxOf(tile))
      viewport.put(x, y, [PATH_MARK, ink(colour) | BOLD])
    }
  }
}
