import type { Scene } from '../scene.ts'
import { ACTIONS, type Action, type Key, REPLAY_ACTIONS } from './bindings.ts'
import type { Intent } from './intents.ts'

/** What lies where W, S and D do on a US keyboard. A stays where it is. */
const DVORAK = new Map<Key, Action>([
  [',', 'up'],
  ['o', 'down'],
  ['e', 'right'],
])

/** A terminal tells only a key's character, so in play these steer, unless they have a `meaning` there already. */
export function dvorakSteeringOf(key: Key, meaning: Intent | undefined, scene: Scene): Intent | undefined {
  const action = DVORAK.get(key.toLowerCase())
  if (!action || (meaning && !REPLAY_ACTIONS.some((other) => ACTIONS[other].intent === meaning))) return undefined
  const screen = scene.screen()
  return screen.kind === 'game' && screen.role === 'play' ? ACTIONS[action].intent : undefined
}
