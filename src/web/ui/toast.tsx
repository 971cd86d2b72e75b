import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

const STEP_PIXELS = 6
/** What a toast should keep off, and how much it matters for each pixel that is covered. */
const WORTH = { 'button, input, .hud dl, .hud .tray > *': 20, 'h1, p, .notices': 4, canvas: 1 }

function overlapOf(a: DOMRect, b: DOMRect): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left)
  return Math.max(0, width) * Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top))
}

/** Moves it down from the top of the window to wherever it covers least. */
function place(toast: HTMLElement): void {
  toast.style.marginTop = ''
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = toast
  const obstacles = Object.entries(WORTH).flatMap(([selector, worth]) =>
    Array.from(document.querySelectorAll(`:is(${selector}):not(.toast, [inert] :not(dl))`), (element) => ({
      box: element.getBoundingClientRect(),
      worth,
    })),
  )
  let best = { drop: 0, cost: Infinity }
  for (let drop = 0; drop + 2 * offsetTop + offsetHeight <= innerHeight; drop += STEP_PIXELS) {
    const here = new DOMRect(offsetLeft, offsetTop + drop, offsetWidth, offsetHeight)
    const cost = obstacles.reduce((sum, { box, worth }) => sum + worth * overlapOf(here, box), 0)
    if (cost < best.cost) best = { drop, cost }
  }
  toast.style.marginTop = `${best.drop}px`
}

/** `screenKey` changes with the screen beneath it, and with its size. */
export function Toast({ text, screenKey }: { readonly text: string | null; readonly screenKey: string }): JSX.Element {
  const toast = useRef<HTMLParagraphElement>(null)
  useLayoutEffect(() => {
    if (text && toast.current) place(toast.current)
  }, [text, screenKey])
  return (
    <p ref={toast} class="toast" role="status">
      {text}
    </p>
  )
}
