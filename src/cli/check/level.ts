import { countTiles } from '../../core/level.ts'
import { counted } from '../../core/text.ts'
import { drawLevel } from '../../formats/level.ts'
import { readLevel } from '../../host/level-files.ts'
import type { Report } from './report.ts'

export function checkLevel(file: string): Report {
  const { level, notices } = readLevel(file)
  const { width, height, tiles, legend } = level
  const [dots, pellets, ghosts] = [countTiles(tiles, '.'), countTiles(tiles, 'o'), level.ghosts.length]
  const facts = [`${width} x ${height}`, counted(dots, 'dot'), counted(pellets, 'pellet'), counted(ghosts, 'ghost')]
  if (legend) facts.push(`legend at (${legend.x},${legend.y})`)
  return {
    file,
    ok: true,
    notices,
    level: { width, height, dots, pellets, ghosts },
    lines: [facts.join(', '), ...drawLevel(level)],
  }
}
