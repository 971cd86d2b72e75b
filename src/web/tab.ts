import type { Page } from './page.ts'

/** Pauses when the player looks away, and saves whenever the tab might not come back. */
export function watchTab(page: Page): void {
  const { app, storage } = page
  const hold = (isAway: boolean): void => app.track('Could not save', storage.hold(isAway ? app.unsaved() : {}))

  document.addEventListener('visibilitychange', () => {
    if (document.hidden) {
      page.send({ type: 'suspend' })
      page.sound.follow(null, 0)
    }
    hold(document.hidden)
  })
  addEventListener('pagehide', () => {
    // A config's file cannot take a score back, so it is given one only when the page is going for good.
    if (app.unsaved().score?.table.file !== undefined) app.open()
    hold(true)
  })
  addEventListener('pageshow', () => hold(document.hidden))
  addEventListener('blur', () => {
    const { screen } = page
    page.rewinders.clear()
    if (screen.kind === 'game' && screen.role === 'play' && !screen.isAutopilot) page.send({ type: 'suspend' })
  })
}
