import { ACTIONS, type Action, isBindable, keyLabelsOf, labelOfKey } from '../input/bindings.ts'
import type { Intent } from '../input/intents.ts'
import type { KeyMode } from '../input/keys.ts'
import { type Context, POP, type Scene, type Transition } from '../scene.ts'
import type { Screen } from '../screens.ts'
import { Menu, type MenuEntry } from './menu.ts'

const USUAL_PROMPT = 'Choose a line, then press the key that you want for it.'

export class KeyChoiceScene implements Scene {
  private readonly context: Context
  private readonly title: string
  private readonly actions: readonly Action[]
  private readonly menu = new Menu(() => this.entries())
  /** The action that is waiting for its key. */
  private action: Action | null = null
  private prompt = USUAL_PROMPT

  constructor(context: Context, title: string, actions: readonly Action[]) {
    this.context = context
    this.title = title
    this.actions = actions
  }

  get keyMode(): KeyMode {
    return this.action ? 'any' : {}
  }

  screen(): Screen {
    return { kind: 'menu', role: 'list', title: this.title, lines: [], notices: [this.prompt], ...this.menu.show() }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    const { action, context } = this
    if (!action) return intent.type === 'back' ? POP : this.menu.handle(intent)
    if (intent.type === 'key' && !isBindable(intent.key)) {
      this.prompt = `${labelOfKey(intent.key)} keeps its meaning: press a letter, a digit or a sign, or Esc.`
    } else if (intent.type === 'key' || intent.type === 'back' || intent.type === 'choose') {
      if (intent.type === 'key') context.changeSettings({ keys: { [action]: intent.key } })
      this.action = null
      this.prompt = USUAL_PROMPT
    }
    return undefined
  }

  private entries(): MenuEntry[] {
    const { context } = this
    const keys = keyLabelsOf(context.settings.keys)
    const entryOf = (action: Action): MenuEntry => ({
      id: action,
      label: `${ACTIONS[action].label}: ${action === this.action ? '...' : keys[action]}`,
      choose: () => {
        this.action = action
        this.prompt = `Press the new key for ${ACTIONS[action].label}, or go back to keep ${keys[action]}.`
        return undefined
      },
    })
    const reset = (): Transition => {
      context.changeSettings({ keys: Object.fromEntries(this.actions.map((action) => [action, undefined])) })
      return undefined
    }
    return [
      ...this.actions.map(entryOf),
      { id: 'reset', label: 'Reset all', choose: reset },
      { id: 'back', label: 'Back', choose: () => POP },
    ]
  }
}
