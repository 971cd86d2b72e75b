import type { Heading } from '../../core/direction.ts'

export function headingOfOffset(x: number, y: number): Heading {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right'
  return y < 0 ? 'up' : 'down'
}

export function isSideways(heading: Heading): boolean {
  return heading === 'left' || heading === 'right'
}
