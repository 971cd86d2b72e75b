import type { Device } from '../app/input/intents.ts'
import type { Context, MenuEntry } from '../app/scene.ts'
import { switchEntry } from '../app/scenes/settings.ts'
import type { Screen } from '../app/screens.ts'
import type { View } from '../core/view.ts'

const BUZZ_MS = 180

const coarsePointer = matchMedia('(pointer: coarse)')

/** Whether fingers are the main way to work the page. */
export const isTouchScreen = (): boolean => coarsePointer.matches

/** A phone may have a keyboard too, but the page cannot know. */
export function devicesAtHand(hasGamepad: boolean): Device[] {
  const pads = hasGamepad ? navigator.getGamepads() : []
  const own: Device[] = isTouchScreen() ? ['left side', 'right side'] : ['arrows', 'letters']
  return [...own, ...pads.flatMap((pad, index): Device[] => (pad ? [`pad ${index + 1}`] : []))]
}

const canBuzz = (): boolean => isTouchScreen() && 'vibrate' in navigator

const viewInPlay = (screen: Screen): View | undefined =>
  screen.kind === 'game' && screen.role === 'play' ? screen.picture.view : undefined

/** Call this with each frame's screen and the one before it. */
export function buzzOnDeath(before: Screen, screen: Screen): void {
  const [was, is] = [viewInPlay(before)?.phase, viewInPlay(screen)?.phase]
  if (was === 'playing' && (is === 'dying' || is === 'lost') && canBuzz()) navigator.vibrate(BUZZ_MS)
}

export function setFullScreen(context: Context, isOn: boolean): void {
  const change = isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen()
  context.track('Could not change to full screen', change)
}

/** Only those that this browser can do. */
export function phoneSettings(context: Context): MenuEntry[] {
  const fullScreen = switchEntry(
    { id: 'full-screen', label: 'Full screen' },
    Boolean(document.fullscreenElement),
    (isOn) => setFullScreen(context, isOn),
  )
  const buzz = switchEntry(
    { id: 'buzz', label: 'Buzz', hint: 'The phone shakes when Pac-Man is caught' },
    context.settings.buzzes,
    (buzzes) => context.changeSettings({ buzzes }),
  )
  return [...(document.fullscreenEnabled ? [fullScreen] : []), ...(canBuzz() ? [buzz] : [])]
}
