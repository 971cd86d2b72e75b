import { directionOf, type Point, STEP_X, STEP_Y } from '../../core/direction.ts'
import type { GhostView, View } from '../../core/view.ts'

interface Shown extends Point {
  readonly ghost: GhostView
}

/** How far behind another, in tiles, a ghost shows when both are in the very same place. */
const TRAIL = 0.4
/** Sideways first, as rooms are mostly wider than they are high. */
const STEPS = [1, 3, 0, 2].map((direction) => ({ x: STEP_X[direction], y: STEP_Y[direction] }))

const keyOf = ({ x, y }: Point): string => `${x},${y}`
const isFloor = ({ tiles }: View, { x, y }: Point): boolean => /[ .oh]/.test(tiles[y]?.[x] ?? '#')

/** The ways from a tile to the seats around it, best first. Figures are wider than a tile, so two steps beat one. */
function waysFrom(view: View, home: Point): Point[][] {
  const extend = (way: Point[]): Point[][] => {
    const end = way[way.length - 1]
    const next = STEPS.map(({ x, y }) => ({ x: end.x + x, y: end.y + y }))
    return next
      .filter((tile) => isFloor(view, tile) && keyOf(tile) !== keyOf(view.pacman))
      .map((tile) => [...way, tile])
  }
  const near = extend([home])
  const height = (way: Point[]): number => Math.abs(way[2].y - home.y)
  return [[home], ...near.flatMap(extend).sort((a, b) => height(a) - height(b)), ...near]
}

/**
 * Ghosts that wait on one tile take seats around it, and walk back in time to set out. The last to leave has the tile
 * itself, so it is never shown empty, and nobody changes seats when another goes.
 */
function seated<Sprite extends Shown>(ghosts: readonly Sprite[], view: View, blend: number): Sprite[] {
  const waitOf = ({ ghost }: Sprite): number => (ghost.mode === 'waiting' ? (ghost.waitTicks ?? 0) : 0)
  const queue = ghosts.filter((sprite) => waitOf(sprite) > 0).sort((a, b) => waitOf(b) - waitOf(a))
  const taken = new Set<string>()
  const places = new Map<Sprite, Point>()
  for (const sprite of queue) {
    const home = { x: sprite.ghost.x, y: sprite.ghost.y }
    const way = waysFrom(view, home).find((tiles) => !taken.has(keyOf(tiles[tiles.length - 1]))) ?? [home]
    taken.add(keyOf(way[way.length - 1]))
    const steps = Math.min(way.length - 1, Math.max(0, waitOf(sprite) - blend))
    const [from, to, share] = [way[Math.floor(steps)], way[Math.ceil(steps)], steps % 1]
    if (steps > 0) places.set(sprite, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share })
  }
  return ghosts.map((sprite) => ({ ...sprite, ...places.get(sprite) }))
}

/** Back along its way, but no further than the middle of the tile before a wall. */
function trailing<Sprite extends Shown>(sprite: Sprite, distance: number, view: View): Sprite {
  const [stepX, stepY] = [STEP_X[directionOf(sprite.ghost.direction)], STEP_Y[directionOf(sprite.ghost.direction)]]
  const [x, y] = [sprite.x - stepX * distance, sprite.y - stepY * distance]
  const touched = { x: Math.round(x - stepX * 0.49), y: Math.round(y - stepY * 0.49) }
  return view.tiles[touched.y]?.[touched.x] === '#'
    ? { ...sprite, x: Math.round(sprite.x), y: Math.round(sprite.y) }
    : { ...sprite, x, y }
}

/** Moves apart the ghosts that would hide one another. */
export function uncrowded<Sprite extends Shown>(ghosts: readonly Sprite[], view: View, blend: number): Sprite[] {
  const crowds = new Map<string, number>()
  return seated(ghosts, view, blend).map((sprite) => {
    const ahead = crowds.get(keyOf(sprite)) ?? 0
    crowds.set(keyOf(sprite), ahead + 1)
    // Under half a tile in all, so that each is still on its own.
    return ahead === 0 ? sprite : trailing(sprite, ahead === 1 ? TRAIL : TRAIL / ahead, view)
  })
}
