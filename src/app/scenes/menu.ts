import type { Intent } from '../intents.ts'
import type { Transition } from '../scene.ts'
import type { MenuItem } from '../screens.ts'

export interface MenuEntry extends MenuItem {
  choose?(): Transition | Promise<Transition>
  adjust?(by: 1 | -1): void
}

export function cycle<Value>(values: readonly Value[], current: Value, by: number): Value {
  return values[(values.indexOf(current) + by + values.length) % values.length]
}

/** How far left and right turn a page, or 0. */
export function sidewaysOf(intent: Intent): 1 | -1 | 0 {
  if (intent.type === 'adjust') return intent.by
  if (intent.type !== 'direction') return 0
  return intent.direction === 'left' ? -1 : intent.direction === 'right' ? 1 : 0
}

/** The focus of a list of entries, and what intents do to it. */
export class Menu {
  private readonly entries: () => readonly MenuEntry[]
  private focus = 0

  constructor(entries: () => readonly MenuEntry[]) {
    this.entries = entries
  }

  show(): { readonly items: readonly MenuItem[]; readonly focus: number } {
    const items = this.entries().map(({ id, label, hint, value, game }) => ({ id, label, hint, value, game }))
    return { items, focus: Math.min(this.focus, items.length - 1) }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    const entries = this.entries()
    if ('index' in intent && !entries[intent.index]) return undefined
    this.focus = 'index' in intent ? intent.index : Math.min(this.focus, entries.length - 1)
    const entry = entries[this.focus]
    const sideways = sidewaysOf(intent)
    if (sideways !== 0) entry.adjust?.(sideways)
    else if (intent.type === 'direction') {
      this.focus = (this.focus + (intent.direction === 'up' ? -1 : 1) + entries.length) % entries.length
    } else if (intent.type === 'select' || intent.type === 'choose') {
      entry.adjust?.(1)
      return entry.choose?.()
    }
    return undefined
  }
}
