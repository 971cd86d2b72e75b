import { PLAY_ACTIONS, REPLAY_ACTIONS } from '../input/bindings.ts'
import { type Context, push, type Transition } from '../scene.ts'
import { MOST_VOLUME } from '../storage/settings.ts'
import { KeyChoiceScene } from './key-choice.ts'
import { ListScene } from './list.ts'
import type { MenuEntry } from './menu.ts'

/** Whether nothing may flash, blink or move by itself. */
export function wantsCalm({ settings, platform }: Context): boolean {
  return settings.motion ? settings.motion === 'reduced' : platform.prefersCalm?.() === true
}

export function switchEntry(words: Omit<MenuEntry, 'value'>, isOn: boolean, set: (isOn: boolean) => void): MenuEntry {
  return { ...words, value: isOn ? 'on' : 'off', adjust: () => set(!isOn) }
}

function soundEntries(context: Context): MenuEntry[] {
  const { muted, volume } = context.settings
  const setSound = (isOn: boolean): void => context.changeSettings({ muted: !isOn })
  if (context.platform.hasOnlyBell)
    return [switchEntry({ id: 'sound', label: 'Bell', hint: 'It rings when Pac-Man is caught' }, !muted, setSound)]
  const adjust = (by: number): void =>
    context.changeSettings({ volume: Math.min(Math.max(volume + by, 1), MOST_VOLUME) })
  return [
    switchEntry({ id: 'sound', label: 'Sound' }, !muted, setSound),
    { id: 'volume', label: 'Volume', value: `${volume} of ${MOST_VOLUME}`, adjust },
  ]
}

function backupEntries(context: Context): MenuEntry[] {
  const { outlet } = context.platform
  if (!outlet) return []
  const backUp = async (): Promise<Transition> => {
    const { saveBackup } = await import('./backup.ts')
    return saveBackup(context, outlet)
  }
  return [
    { id: 'back-up', label: 'Back up', hint: 'Put all your games, scores and levels in one file', choose: backUp },
    {
      id: 'restore',
      label: 'Restore',
      hint: 'Add what a backup holds. Nothing here is lost',
      choose: () => outlet.openFile(context),
    },
  ]
}

function entriesOf(context: Context): MenuEntry[] {
  return [
    ...soundEntries(context),
    switchEntry(
      { id: 'palette', label: 'Colour-blind', hint: 'The ghosts get other colours, and a letter each' },
      context.settings.palette === 'colour-blind',
      (isOn) => context.changeSettings({ palette: isOn ? 'colour-blind' : 'classic' }),
    ),
    switchEntry(
      { id: 'motion', label: 'Reduce motion', hint: 'Nothing flashes, and no demo plays' },
      wantsCalm(context),
      (isOn) => context.changeSettings({ motion: isOn ? 'reduced' : 'full' }),
    ),
    ...(context.platform.ownSettings?.(context) ?? []),
    {
      id: 'keys',
      label: 'Keys',
      hint: 'Choose your own keys for playing',
      choose: () => push(new KeyChoiceScene(context, 'Keys', PLAY_ACTIONS)),
    },
    {
      id: 'replay-keys',
      label: 'Replay keys',
      hint: 'Choose the keys that jump about in a replay',
      choose: () => push(new KeyChoiceScene(context, 'Replay keys', REPLAY_ACTIONS)),
    },
    ...backupEntries(context),
  ]
}

export function settingsEntry(context: Context): MenuEntry {
  const open = (): ListScene => new ListScene({ role: 'settings', title: 'Settings' }, () => entriesOf(context))
  return { id: 'settings', label: 'Settings', hint: 'Sound, colours, keys and backups', choose: () => push(open()) }
}
