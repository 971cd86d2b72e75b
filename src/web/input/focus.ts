import { directionOf, type Heading, STEP_X, STEP_Y } from '../../core/direction.ts'
import { isSideways } from './offset.ts'

const STOPS = ':is(button, input, .notices):not([tabindex="-1"], [hidden], :disabled, [inert] *)'
/** How much of what is in sight one press scrolls. */
const SCROLL_SHARE = 0.4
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

const overflows = ({ scrollHeight, clientHeight }: Element): boolean => scrollHeight > clientHeight + 1

/** Scrolls the first of these that can go further that way, and says whether there was one. */
function scrollAny(selector: string, heading: Heading): boolean {
  return (
    !isSideways(heading) &&
    Array.from(document.querySelectorAll(selector)).some((area) => {
      const before = area.scrollTop
      area.scrollBy(0, STEP_Y[directionOf(heading)] * area.clientHeight * SCROLL_SHARE)
      return area.scrollTop !== before
    })
  )
}

/** For a screen that is only there to be read. */
export function scrollText(heading: Heading): void {
  if (!scrollAny('.notices', heading)) scrollAny('.sheet', heading)
}

export function showFocus(): void {
  document.activeElement?.closest('.sheet *')?.scrollIntoView({ block: 'nearest' })
}

function focus(element: HTMLElement | undefined): void {
  element?.focus({ preventScroll: true })
  showFocus()
}

/** Gives the focus to the control that the screen has marked for it. */
export function focusFirst(): void {
  const first = document.querySelector<HTMLElement>('[data-first]')
  if (first) focus(first)
  else (document.activeElement as HTMLElement | null)?.blur()
}

/**
 * Moves to the nearest control that way on the screen. Where there is none, it shows what else lies that way, and then
 * goes to the next in order. Notices too long for their box take the focus too, and keep it while they scroll.
 */
export function moveFocus(heading: Heading): void {
  if (scrollAny('.notices:focus', heading)) return
  const isStop = (stop: Element): boolean => !stop.matches('.notices') || overflows(stop)
  const stops = Array.from(document.querySelectorAll<HTMLElement>(STOPS)).filter(isStop)
  const index = stops.indexOf(document.activeElement as HTMLElement)
  if (index < 0) return focusFirst()
  const from = stops[index].getBoundingClientRect()
  const distances = stops.map((stop) => distance(from, stop.getBoundingClientRect(), heading))
  const nearest = Math.min(...distances)
  if (nearest < Infinity) focus(stops[distances.indexOf(nearest)])
  else if (!scrollAny('.sheet', heading))
    focus(stops.at((index + (heading === 'up' || heading === 'left' ? -1 : 1)) % stops.length))
}
