import type { Heading } from '../core/direction.ts'
import type { GameDefinition } from '../games/definition.ts'
import type { Intent } from './intents.ts'

/** A character, or `up`, `down`, `left`, `right`, `enter`, `escape`, `tab` or `backspace`. */
export type Key = string

/** How a scene reads keys: as text, or by the common bindings and perhaps a game's extra ones. */
export type KeyMode = 'text' | GameDefinition['keys']

/** How far one press or repeat of the rewind key goes back. */
const REWIND_MS = 150
/** A key that comes again this soon is being held. */
const REPEAT_MS = 130
/** Longer than a keyboard waits before it starts to repeat. */
export const FIRST_REPEAT_MS = 700

const go = (direction: Heading): Intent => ({ type: 'direction', direction })

const NAMED_KEYS = new Map<Key, Intent>([
  ['up', go('up')],
  ['down', go('down')],
  ['left', go('left')],
  ['right', go('right')],
  ['enter', { type: 'select' }],
  ['escape', { type: 'back' }],
  ['backspace', { type: 'erase' }],
])

const CHARACTER_KEYS = new Map<Key, Intent>([
  ['w', go('up')],
  ['a', go('left')],
  ['s', go('down')],
  ['d', go('right')],
  ['k', go('up')],
  ['h', go('left')],
  ['j', go('down')],
  ['l', go('right')],
  [' ', { type: 'select' }],
  ['p', { type: 'pause' }],
  ['m', { type: 'mute' }],
  ['b', { type: 'autopilot' }],
  ['t', { type: 'thoughts' }],
  ['r', { type: 'rewind', ms: REWIND_MS }],
  ['-', { type: 'slower' }],
  ['+', { type: 'faster' }],
  ['=', { type: 'faster' }],
])

export function intentOfKey(key: Key, mode: KeyMode): Intent | undefined {
  if (mode === 'text') return NAMED_KEYS.get(key) ?? (key === 'tab' ? undefined : { type: 'add-text', text: key })
  const name = key.toLowerCase()
  if (!Object.hasOwn(mode, name)) return NAMED_KEYS.get(name) ?? CHARACTER_KEYS.get(name)
  const extra = mode[name]
  if (extra === 'stay') return { type: 'stay' }
  return extra === 'end' ? { type: 'leave' } : go(extra)
}

export interface KeyHelp {
  readonly keys: string
  readonly action: string
}

export function keyHelpOf(definition: GameDefinition): KeyHelp[] {
  const label = (key: Key): string => (key === ' ' ? 'Space' : key[0].toUpperCase() + key.slice(1))
  const actions: Record<string, string | undefined> = { stay: 'stand still', end: 'save and quit' }
  return [
    { keys: 'Arrows, WASD, HJKL', action: 'steer' },
    ...Object.entries(definition.keys).map(([key, move]) => ({ keys: label(key), action: actions[move] ?? move })),
    { keys: 'P, Esc', action: 'pause' },
    { keys: 'M', action: 'mute' },
    { keys: 'T', action: 'show what they think' },
    { keys: 'B', action: 'autopilot' },
    { keys: 'R', action: 'rewind' },
    { keys: '- +', action: 'speed' },
  ]
}

/** A terminal reports no key release, so a held key is known only by its quick repeats. */
export class HeldKey {
  private key: Key | undefined
  private lastAt = 0
  private repeats = 0
  private sceneAtPress: unknown

  /**
   * Notes a key, and says whether it has been held since before this scene was on top. The first repeat comes as late
   * as a second press might, so it is counted as one only where a stray key would do harm.
   */
  isLeftOver(key: Key, now: number, scene: unknown, isCautious: boolean): boolean {
    const isRepeat =
      key === this.key && now - this.lastAt <= (isCautious && this.repeats === 0 ? FIRST_REPEAT_MS : REPEAT_MS)
    this.repeats = isRepeat ? this.repeats + 1 : 0
    if (!isRepeat) this.sceneAtPress = scene
    this.key = key
    this.lastAt = now
    return this.sceneAtPress !== scene
  }
}
