import type { Heading } from '../../core/direction.ts'
import type { Cheat } from '../../core/seats.ts'
import type { EditorIntent } from '../editor/commands.ts'

/** One person's share of the controls. `letters` are the keys that can be rebound. */
export type Device = 'arrows' | 'letters' | `pad ${number}` | `${'left' | 'right'} side`

/** What a player wants, whatever the device. A scene ignores what means nothing to it. */
export type Intent =
  /** Steers in play, moves the focus in a menu, seeks and sets the speed in a replay. */
  | { readonly type: 'direction'; readonly direction: Heading; readonly device?: Device }
  | { readonly type: 'select' | 'back' | 'pause' | 'mute' | 'autopilot' | 'thoughts' | 'slower' | 'faster' }
  /** Shows or hides a bot's scores in the thoughts; opens the review of a replay. */
  | { readonly type: 'figures' | 'review' }
  /** In a replay of two teams: shows it whole, or as the next team saw it. */
  | { readonly type: 'sight' }
  /** Some games' extra key: stand still. */
  | { readonly type: 'stay' }
  /** The ways out of a game: save it and go to the menu, end it, start another, or be asked which. */
  | { readonly type: 'leave' | 'end' | 'restart' | 'ask-to-quit' }
  | { readonly type: 'cheat'; readonly cheat: Cheat }
  /** Somebody is there, which puts off the demo. */
  | { readonly type: 'activity' }
  /** The game cannot be seen. Unlike `pause`, this never resumes. */
  | { readonly type: 'suspend' }
  /** Goes back by this much game time. */
  | { readonly type: 'rewind'; readonly ms: number }
  /** In a replay: to the next or the last turn or death. */
  | { readonly type: 'skip'; readonly to: 'turn' | 'death'; readonly by: 1 | -1 }
  /** A key as itself, for a scene that asked for one. */
  | { readonly type: 'key'; readonly key: string }
  | { readonly type: 'seek'; readonly tick: number }
  | { readonly type: 'choose' | 'focus'; readonly index: number }
  | { readonly type: 'adjust'; readonly index: number; readonly by: 1 | -1 }
  | { readonly type: 'set-text' | 'add-text'; readonly text: string }
  /** All the lines of it. */
  | { readonly type: 'pasted'; readonly text: string }
  | { readonly type: 'erase' }
  | EditorIntent
