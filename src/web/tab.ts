import type { Page } from './page.ts'

/** Pauses when the player looks away, which also saves, and leaves the game when the page goes. */
export function watchTab(page: Page): void {
  const { app, store } = page
  const lookForSaves = (): void => app.track('Could not look for saved games', store.findAbandoned())

  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) return lookForSaves()
    page.send({ type: 'suspend' })
    page.sound.follow(null, 0)
  })
  addEventListener('pagehide', () => app.open())
  addEventListener('focus', lookForSaves)
  addEventListener('blur', () => {
    const { screen } = page
    page.rewinders.clear()
    if (screen.kind !== 'game' || screen.role !== 'play') return
    if (!screen.isAutopilot || screen.picture.mode.pilots.includes('person')) page.send({ type: 'suspend' })
  })
}
