import { foodOutOfReach, type GhostStart, type Level, tilesWithoutDoors } from '../../core/level.ts'
import { withMarks } from '../../core/sketch.ts'
import { buildTileMaze, oncePerLevel } from '../tile-maze.ts'

const MOST_GHOSTS = 4

/** By digit, then by column, then from the bottom up, since the course's rows count upwards. */
export function ghostsInPlay({ ghosts }: Level): GhostStart[] {
  return ghosts.toSorted((a, b) => (a.digit ?? 1) - (b.digit ?? 1) || a.x - b.x || b.y - a.y).slice(0, MOST_GHOSTS)
}

export const mazeOf = oncePerLevel((level) => {
  const lost = foodOutOfReach(level, { wrap: false, areDoorsShut: false })
  return buildTileMaze({ ...level, ghosts: ghostsInPlay(level) }, withMarks(tilesWithoutDoors(level), lost, ' '), false)
})
