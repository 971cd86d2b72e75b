import { withSidesAsTiles } from './cell-sides.ts'
import { type Grid, isMazeLike } from './grid.ts'
import { withRepeatsWritten } from './repeats.ts'
import { findSourceGrids } from './source-grids.ts'
import { findTextGrids, withMore } from './text-grids.ts'
import { findTiledGrids } from './tiled-grids.ts'

/** Every grid that could be a maze: those in code first, and otherwise in the file's order. */
export function findGrids(lines: readonly string[]): Grid[] {
  const text = lines.join('\n')
  const tiled = findTiledGrids(text, lines.length)
  return (
    tiled?.filter(isMazeLike) ??
    withMore(findSourceGrids(withRepeatsWritten(text)), findTextGrids(lines)).map(withSidesAsTiles)
  )
}
