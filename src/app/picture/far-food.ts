import type { Point } from '../../core/direction.ts'
import type { View } from '../../core/view.ts'

function nearest({ tiles, pacman }: View, food: string): Point | undefined {
  let found: Point | undefined
  let least = Number.POSITIVE_INFINITY
  const consider = (x: number, y: number): void => {
    const distance = Math.hypot(x - pacman.x, y - pacman.y)
    if (x < 0 || distance >= least) return
    found = { x, y }
    least = distance
  }
  for (let away = 0; away < Math.min(tiles.length, least); away++) {
    for (const y of [pacman.y - away, pacman.y + away].filter((row) => row in tiles)) {
      consider(tiles[y].indexOf(food, pacman.x), y)
      consider(tiles[y].lastIndexOf(food, pacman.x), y)
    }
  }
  return found
}

/** What a scrolling board points to when it is out of sight: the nearest dot as the crow flies, or else pellet. */
export function nearestFood(view: View): Point | undefined {
  // For a team it would as often be one of its own.
  return view.dotsLeft === 0 || view.agents ? undefined : (nearest(view, '.') ?? nearest(view, 'o'))
}
