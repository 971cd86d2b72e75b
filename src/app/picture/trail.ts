import type { Point } from '../../core/direction.ts'

export const isOn = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y

/** The tiles that one actor passed, each once in a row. */
export function trailOf(places: readonly Point[]): Point[] {
  return places.filter((place, index) => index === 0 || !isOn(place, places[index - 1])).map(({ x, y }) => ({ x, y }))
}
