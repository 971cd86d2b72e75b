import type { Page } from './page.ts'
import type { Place } from './place.ts'

const PAUSES: readonly Place[] = ['menu pause', 'menu quit']

/** How many presses of Back lead to the main menu. A game takes two: one to pause, and one to leave. */
function stepsDown({ app, place, isInReport }: Page): number {
  // There Back leads to the report, and a journey through the history would call off the way there.
  if (place === 'game demo' || isInReport) return 0
  return app.depth + (place === 'game play' ? 1 : PAUSES.includes(place) ? -1 : 0)
}

/**
 * Makes the browser's Back go up one screen. It has a history entry for each step, made while going down, since
 * browsers skip one that is made in answer to Back. Call the result whenever the screen may have changed.
 */
export function followBackButton(page: Page): () => void {
  const stepInHistory = (): number => Number(history.state?.pacgumStep ?? 0)
  let step = stepInHistory()
  let isTravelling = false
  let { hash } = location

  addEventListener('popstate', () => {
    // A link that differs only in its fragment comes this way too.
    const isBack = !isTravelling && stepInHistory() < step && location.hash === hash
    hash = location.hash
    step = stepInHistory()
    isTravelling = false
    if (isBack) page.send({ type: PAUSES.includes(page.place) ? 'leave' : 'back' })
  })

  return () => {
    if (isTravelling || page.app.isBusy) return
    const wanted = stepsDown(page)
    while (step < wanted) history.pushState({ pacgumStep: ++step }, '')
    isTravelling = step > wanted
    if (isTravelling) history.go(wanted - step)
  }
}
