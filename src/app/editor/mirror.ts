import type { Point } from '../../core/direction.ts'

export const MIRRORS = ['off', 'left and right', 'four ways', 'top and bottom'] as const
/** Two teams' halves are alike when one is turned half round. */
export const TEAM_MIRRORS = [...MIRRORS, 'half turn'] as const
export type Mirror = (typeof TEAM_MIRRORS)[number]

export const mirrorsAcross = (mirror: Mirror): boolean => mirror === 'left and right' || mirror === 'four ways'
export const mirrorsDown = (mirror: Mirror): boolean => mirror === 'top and bottom' || mirror === 'four ways'

export const turned = ({ x, y }: Point, rows: readonly string[]): Point => ({
  x: rows[0].length - 1 - x,
  y: rows.length - 1 - y,
})

/** The tiles and their reflections. */
export function mirrored(tiles: readonly Point[], rows: readonly string[], mirror: Mirror): readonly Point[] {
  if (mirror === 'half turn') return tiles.concat(tiles.map((tile) => turned(tile, rows)))
  const sides = mirrorsAcross(mirror)
    ? tiles.concat(tiles.map(({ x, y }) => ({ x: rows[0].length - 1 - x, y })))
    : tiles
  return mirrorsDown(mirror) ? sides.concat(sides.map(({ x, y }) => ({ x, y: rows.length - 1 - y }))) : sides
}

/** Whether its walls are those of `others`, each row read from the right. */
function isSymmetric(rows: readonly string[], others = rows): boolean {
  return rows.every((row, y) => Array.from(row).every((mark, x) => (mark === '#') === (others[y].at(-1 - x) === '#')))
}

/** The mirror that its walls were drawn with. */
export function mirrorOf(rows: readonly string[], hasTeams: boolean): Mirror {
  if (hasTeams && isSymmetric(rows, rows.toReversed())) return 'half turn'
  return isSymmetric(rows) ? 'left and right' : 'off'
}
