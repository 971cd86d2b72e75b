import { BUILT_IN_BOTS } from '../../bots/built-in.ts'
import type { Context } from '../scene.ts'
import { DEFAULT_SETTINGS } from '../settings.ts'
import { cycle, type MenuEntry } from './menu.ts'

const AUTOPILOTS = Object.keys(BUILT_IN_BOTS).filter((name) => name !== 'random')

export function autopilotOf({ settings }: Context): string {
  return AUTOPILOTS.includes(settings.autopilot) ? settings.autopilot : DEFAULT_SETTINGS.autopilot
}

export function soundEntry(context: Context): MenuEntry {
  const { settings } = context
  return {
    id: 'sound',
    label: context.platform.soundLabel ?? 'Sound',
    value: settings.muted ? 'off' : 'on',
    adjust: () => context.changeSettings({ muted: !settings.muted }),
  }
}

export function autopilotEntry(context: Context): MenuEntry {
  const current = autopilotOf(context)
  return {
    id: 'autopilot',
    label: 'Autopilot',
    hint: 'The bot that takes over when you ask for it',
    value: current,
    adjust: (by) => context.changeSettings({ autopilot: cycle(AUTOPILOTS, current, by) }),
  }
}
