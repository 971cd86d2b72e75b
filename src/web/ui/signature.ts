import type { GameScreen } from '../../app/screens.ts'
import type { Setup } from '../../games/definition.ts'
import { describeLiveGame } from '../live-games.ts'
import type { Page } from '../page.ts'

/** How finely the timeline's thumb follows the game. */
const TIMELINE_STEP_MS = 200

const numbers = new WeakMap<object, number>()
let thingsNumbered = 0

/** Stands for a thing that never changes, and is too large to spell out each frame. */
function numberOf(thing: object): number | undefined {
  if (!numbers.has(thing)) numbers.set(thing, ++thingsNumbered)
  return numbers.get(thing)
}

/** A menu makes its setup anew each frame, from the same levels until a file is read again. */
export function signatureOfSetup({ levels, ...rest }: Setup): string {
  return JSON.stringify([rest, levels?.map(numberOf)])
}

function essenceOf({ picture, hud, thinking, timeline, speed, isAutopilot, caption, setup }: GameScreen): unknown {
  const { view, definition, banner, ghosts } = picture
  const step = (tick: number): number =>
    timeline?.isPaused ? tick : Math.floor((tick * definition.tickMs) / TIMELINE_STEP_MS)
  return [
    [numberOf(setup), view.score, view.level, view.dotsLeft, banner, hud, speed, isAutopilot, caption],
    thinking && [thinking.thoughts, ghosts.map(({ ghost }) => ghost.mode)],
    timeline && { ...timeline, tick: step(timeline.tick), length: step(timeline.length) },
  ]
}

const LARGE_PARTS = new Set(['backdrop', 'setup', 'game', 'cast', 'drawing'])

/** Differs whenever the DOM would, so that most frames only paint their canvas. */
export function signatureOf(page: Page): string {
  const { screen, game, app, live } = page
  const bots = live.newestFirst.map(describeLiveGame)
  const menuSetup = screen.kind === 'menu' && screen.setup && signatureOfSetup(screen.setup)
  const shown = [
    page.place,
    screen.kind !== 'game' && screen,
    menuSetup,
    game && essenceOf(game),
    innerWidth,
    innerHeight,
  ]
  const state = [app.toast, app.settings.muted, page.style, page.isDragging, page.hasGamepad]
  return JSON.stringify([shown, state, bots, page.files.content?.source], (key, value) =>
    LARGE_PARTS.has(key) ? undefined : value,
  )
}
