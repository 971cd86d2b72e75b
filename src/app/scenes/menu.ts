import type { Intent } from '../input/intents.ts'
import type { MenuEntry, Transition } from '../scene.ts'
import type { ItemList } from '../screens.ts'

export type { MenuEntry }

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
  /** By name, since entries come and go. */
  private focusId: string | undefined

  constructor(entries: () => readonly MenuEntry[]) {
    this.entries = entries
  }

  show(): ItemList {
    const entries = this.entries()
    const items = entries.map(({ id, label, hint, detail, value, game }) => ({ id, label, hint, detail, value, game }))
    return { items, focus: this.focusIn(entries) }
  }

  focusFirst(): void {
    this.focusId = undefined
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    const entries = this.entries()
    const focus = 'index' in intent ? intent.index : this.focusIn(entries)
    const entry = entries[focus] as MenuEntry | undefined
    if (!entry || intent.type === 'activity') return undefined
    this.focusId = entry.id
    const sideways = sidewaysOf(intent)
    if (sideways !== 0) entry.adjust?.(sideways)
    else if (intent.type === 'direction') this.focusId = cycle(entries, entry, intent.direction === 'up' ? -1 : 1).id
    else if (intent.type === 'select' || intent.type === 'choose') {
      entry.adjust?.(1)
      return entry.choose?.()
    }
    return undefined
  }

  private focusIn(entries: readonly MenuEntry[]): number {
    return Math.max(
      0,
      entries.findIndex(({ id }) => id === this.focusId),
    )
  }
}
