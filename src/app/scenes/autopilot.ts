import { builtInBotsFor } from '../../bots/built-in.ts'
import { type Context } from '../scene.ts'
import { DEFAULT_SETTINGS } from '../storage/settings.ts'
import { cycle, type MenuEntry } from './menu.ts'

const AUTOPILOTS = builtInBotsFor('pacman').filter((name) => name !== 'random')

export function autopilotOf({ settings }: Context): string {
  return AUTOPILOTS.includes(settings.autopilot) ? settings.autopilot : DEFAULT_SETTINGS.autopilot
}

/** `onChoose` hears of the new one, which is also kept for later games. */
export function autopilotEntry(context: Context, current: string, onChoose: (name: string) => void): MenuEntry {
  const adjust = (by: number): void => {
    const autopilot = cycle(AUTOPILOTS, current, by)
    context.changeSettings({ autopilot })
    onChoose(autopilot)
  }
  return {
    id: 'autopilot',
    label: 'Autopilot',
    hint: `It plays for you when you ask. ${current === 'search' ? 'This one plans far ahead' : 'This one keeps out of danger'}`,
    value: current,
    adjust,
  }
}
