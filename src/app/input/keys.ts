import type { Heading } from '../../core/direction.ts'
import type { GameDefinition } from '../../games/definition.ts'
import { hasFixedSpeed, type Mode } from '../../games/modes.ts'
import {
  ACTIONS,
  type Bindings,
  type Key,
  keyLabelsOf,
  labelOfKey,
  ownerOf,
  spareOwnerOf,
  usLetterFor,
} from './bindings.ts'
import type { Intent } from './intents.ts'

export type { Key }

/** How a scene reads keys: as text, each as itself, or by the bindings and perhaps a game's extra keys. */
export type KeyMode = 'text' | 'any' | GameDefinition['keys']

/** A key that comes again this soon is being held. */
const REPEAT_MS = 130
/** Longer than a keyboard waits before it starts to repeat. */
export const FIRST_REPEAT_MS = 700

const go = (direction: Heading): Intent => ({ type: 'direction', direction, device: 'arrows' })

const NAMED_KEYS = new Map<Key, Intent>([
  ['up', go('up')],
  ['down', go('down')],
  ['left', go('left')],
  ['right', go('right')],
  ['enter', { type: 'select' }],
  ['escape', { type: 'back' }],
  ['backspace', { type: 'erase' }],
])

function intentOfName(name: Key, extras: GameDefinition['keys'], bindings: Bindings): Intent | undefined {
  const action = ownerOf(name, bindings) ?? (Object.hasOwn(extras, name) ? undefined : spareOwnerOf(name))
  if (action) return ACTIONS[action].intent
  if (!Object.hasOwn(extras, name)) return NAMED_KEYS.get(name === ' ' ? 'enter' : name)
  const extra = extras[name]
  if (extra === 'stay') return { type: 'stay' }
  return extra === 'end' ? { type: 'leave' } : go(extra)
}

export function intentOfKey(key: Key, mode: KeyMode, bindings: Bindings = {}): Intent | undefined {
  if (mode === 'text') return NAMED_KEYS.get(key) ?? (key === 'tab' ? undefined : { type: 'add-text', text: key })
  const name = key.toLowerCase()
  if (mode === 'any') return name === 'escape' ? { type: 'back' } : { type: 'key', key: name }
  return intentOfName(name, mode, bindings) ?? intentOfName(usLetterFor(name) ?? '', mode, bindings)
}

/** Whether the game has a key for standing still. */
export const canStand = ({ keys }: GameDefinition): boolean => Object.values(keys).includes('stay')

export interface KeyHelp {
  readonly keys: string
  readonly action: string
}

export function steeringKeysOf(bindings: Bindings): string {
  const { up, left, down, right } = keyLabelsOf(bindings)
  return up + left + down + right
}

export function keyHelpOf(definition: GameDefinition, bindings: Bindings, mode: Mode): KeyHelp[] {
  const keys = keyLabelsOf(bindings)
  const actions: Record<string, string | undefined> = { stay: 'stand still', end: 'save and quit' }
  const hasSpares = Array.from('hjkl').every((key) => !ownerOf(key, bindings))
  const extras = Object.entries(definition.keys).filter(([key]) => !ownerOf(key, bindings))
  const helps = [
    { keys: keys.autopilot, action: 'autopilot' },
    { keys: keys.rewind, action: 'rewind' },
  ]
  return [
    { keys: `Arrows, ${steeringKeysOf(bindings)}${hasSpares ? ', HJKL' : ''}`, action: 'steer' },
    ...extras.map(([key, move]) => ({ keys: labelOfKey(key), action: actions[move] ?? move })),
    { keys: `${keys.pause}, Esc`, action: 'pause' },
    { keys: keys.mute, action: 'mute' },
    { keys: keys.thoughts, action: 'show what they think' },
    ...(mode.pilots.includes('person') ? [] : helps),
    ...(hasFixedSpeed(mode) ? [] : [{ keys: `${keys.slower} ${keys.faster}`, action: 'speed' }]),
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
