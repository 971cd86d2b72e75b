import { levelOfSketch, regionsOf } from '../../core/level.ts'
import { findMarks, type Sketch, withMarks } from '../../core/sketch.ts'
import type { GameDefinition } from '../../games/definition.ts'
import { levelUseOf } from '../../games/level-games.ts'

/** Puts a dot on all floor that Pac-Man can reach, and takes away those that he cannot. Doors count as shut. */
export function filledWithDots(sketch: Sketch, game: GameDefinition): Sketch {
  const { rows } = sketch
  const { wrap } = levelUseOf(game)
  const floor = findMarks(rows, ' .')
  // With dots everywhere, the level says where he starts and what the legend covers.
  const dotted = { ...sketch, rows: withMarks(rows, floor, '.') }
  const { level } = game.ownLevels?.levelOf(dotted) ?? levelOfSketch(dotted, false)
  if (!level) return sketch
  const regions = regionsOf(level.tiles, { wrap, areDoorsShut: true })
  const reaches = (game.field ? level.ghosts : [level.pacman]).map((start) => regions.reachFrom(start))
  const reached = floor.filter(({ x, y }) => reaches.some((isReached) => isReached(x, y)))
  return { ...sketch, rows: withMarks(withMarks(rows, floor, ' '), reached, '.') }
}
