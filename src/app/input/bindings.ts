import { lazyPattern } from '../../core/text.ts'
import type { Intent } from './intents.ts'

/** A character, or `up`, `down`, `left`, `right`, `enter`, `escape`, `tab` or `backspace`. */
export type Key = string

/** How far one press or repeat of the rewind key goes back. */
const REWIND_MS = 150

interface ActionSpec {
  readonly label: string
  /** Its own key, unless the player gives it another. */
  readonly key: Key
  /** These work as long as no action has them for its own. Z and Q lie where W and A do on a French keyboard. */
  readonly spares?: string
  readonly intent: Intent
}

/** All that a player can give a key to. The arrows, Enter, Space and Esc always keep their meaning. */
export const ACTIONS = {
  up: { label: 'Up', key: 'w', spares: 'kz', intent: { type: 'direction', direction: 'up', device: 'letters' } },
  left: { label: 'Left', key: 'a', spares: 'hq', intent: { type: 'direction', direction: 'left', device: 'letters' } },
  down: { label: 'Down', key: 's', spares: 'j', intent: { type: 'direction', direction: 'down', device: 'letters' } },
  right: {
    label: 'Right',
    key: 'd',
    spares: 'l',
    intent: { type: 'direction', direction: 'right', device: 'letters' },
  },
  pause: { label: 'Pause', key: 'p', intent: { type: 'pause' } },
  mute: { label: 'Mute', key: 'm', intent: { type: 'mute' } },
  thoughts: { label: 'Thoughts', key: 't', intent: { type: 'thoughts' } },
  figures: { label: 'Figures', key: 'f', intent: { type: 'figures' } },
  autopilot: { label: 'Autopilot', key: 'b', intent: { type: 'autopilot' } },
  rewind: { label: 'Rewind', key: 'r', intent: { type: 'rewind', ms: REWIND_MS } },
  slower: { label: 'Slower', key: '-', intent: { type: 'slower' } },
  faster: { label: 'Faster', key: '+', spares: '=', intent: { type: 'faster' } },
  lastTurn: { label: 'Last turn', key: ',', intent: { type: 'skip', to: 'turn', by: -1 } },
  nextTurn: { label: 'Next turn', key: '.', intent: { type: 'skip', to: 'turn', by: 1 } },
  lastDeath: { label: 'Last death', key: 'v', intent: { type: 'skip', to: 'death', by: -1 } },
  nextDeath: { label: 'Next death', key: 'n', intent: { type: 'skip', to: 'death', by: 1 } },
  review: { label: 'Review', key: 'e', intent: { type: 'review' } },
  sight: { label: 'Whose sight', key: 'c', intent: { type: 'sight' } },
} as const satisfies Record<string, ActionSpec>

export type Action = keyof typeof ACTIONS
const ACTION_NAMES = Object.keys(ACTIONS) as Action[]

/** Those that work only in a replay. */
export const REPLAY_ACTIONS = ACTION_NAMES.filter((action) =>
  ['skip', 'review', 'sight'].includes(ACTIONS[action].intent.type),
)
export const PLAY_ACTIONS = ACTION_NAMES.filter((action) => !REPLAY_ACTIONS.includes(action))

/** The keys that a player has chosen. */
export type Bindings = Readonly<Partial<Record<Action, Key>>>

/** The letters of other alphabets, in the places of these on a US keyboard. */
const US_LETTERS = 'qwertyuiopasdfghjklzxcvbnm'
const ALPHABETS = [
  'йцукенгшщзфывапролдячсмить',
  'йцукенгшщзфівапролдячсмить',
  '_ςερτυθιοπασδφγηξκλζχψωβνμ',
  "_'קראטוןםפשדגכעיחלךזסבהנמצ",
  'ضصثقفغعهخحشسيبلاتنمئءؤر_ىة',
  'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ',
]

/** A terminal tells only a key's character, and that changes with the layout. */
export function usLetterFor(key: Key): Key | undefined {
  const alphabet = key.length === 1 && key !== '_' ? ALPHABETS.find((letters) => letters.includes(key)) : undefined
  return alphabet && US_LETTERS[alphabet.indexOf(key)]
}

const bindable = lazyPattern(String.raw`^[\p{L}\p{N}\p{P}\p{S}]$`)

export function isBindable(key: unknown): key is Key {
  return typeof key === 'string' && bindable().test(key)
}

function keyOf(action: Action, bindings: Bindings): Key {
  return bindings[action] ?? ACTIONS[action].key
}

/** The action that has this key for its own. */
export function ownerOf(key: Key, bindings: Bindings): Action | undefined {
  return (
    ACTION_NAMES.find((action) => bindings[action] === key) ??
    ACTION_NAMES.find((action) => keyOf(action, bindings) === key)
  )
}

export function spareOwnerOf(key: Key): Action | undefined {
  return ACTION_NAMES.find((action) => key.length === 1 && (ACTIONS[action] as ActionSpec).spares?.includes(key))
}

/** An action that had a key which another now takes gets that one's old key, so that none is left without. Undefined resets. */
export function rebound(bindings: Bindings, change: Bindings): Bindings {
  return (Object.entries(change) as [Action, Key?][]).reduce((before, [action, key]) => {
    const other = ownerOf(key ?? ACTIONS[action].key, before)
    return { ...before, ...(other && { [other]: keyOf(action, before) }), [action]: key }
  }, bindings)
}

export function labelOfKey(key: Key): string {
  if (key.length > 1) return key[0].toUpperCase() + key.slice(1)
  // The capital of ß is two letters.
  return key === ' ' ? 'Space' : key.toUpperCase().length === 1 ? key.toUpperCase() : key
}

export function keyLabelsOf(bindings: Bindings): Readonly<Record<Action, string>> {
  return Object.fromEntries(ACTION_NAMES.map((action) => [action, labelOfKey(keyOf(action, bindings))])) as Record<
    Action,
    string
  >
}
