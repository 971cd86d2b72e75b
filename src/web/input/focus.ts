import { directionOf, type Heading, STEP_X, STEP_Y } from '../../core/direction.ts'

const STOPS = ':is(button, input):not([tabindex="-1"], [hidden], :disabled, [inert] *)'
/** How much further a control counts as being for each pixel that it is off the line. */
const SIDEWAYS_COST = 4

/** How far `to` lies from `from` in this direction, or Infinity if it is not that way. */
function distance(from: DOMRect, to: DOMRect, heading: Heading): number {
  const x = STEP_X[directionOf(heading)]
  const y = STEP_Y[directionOf(heading)]
  const gaps = {
    left: from.left - to.right,
    right: to.left - from.right,
    up: from.top - to.bottom,
    down: to.top - from.bottom,
  }
  const offLine = Math.max(0, ...(y === 0 ? [gaps.up, gaps.down] : [gaps.left, gaps.right]))
  if (gaps[heading] < -12 || (x !== 0 && offLine > 0)) return Infinity
  const offCentre = Math.abs(
    y === 0 ? to.top + to.bottom - from.top - from.bottom : to.left + to.right - from.left - from.right,
  )
  return SIDEWAYS_COST * Math.max(gaps[heading], 0) + offLine + offCentre / 100
}

/** Moves to the nearest control that way on the screen, or where there is none, to the next in order. */
export function moveFocus(heading: Heading): void {
  const stops = Array.from(document.querySelectorAll<HTMLElement>(STOPS))
  const index = stops.indexOf(document.activeElement as HTMLElement)
  if (index < 0) return stops.at(0)?.focus()
  const from = stops[index].getBoundingClientRect()
  const distances = stops.map((stop) => distance(from, stop.getBoundingClientRect(), heading))
  const nearest = Math.min(...distances)
  const inOrder = (index + (heading === 'up' || heading === 'left' ? -1 : 1)) % stops.length
  stops.at(nearest === Infinity ? inOrder : distances.indexOf(nearest))?.focus()
}
