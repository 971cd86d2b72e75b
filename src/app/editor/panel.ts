import type { Intent } from '../input/intents.ts'
import type { KeyMode } from '../input/keys.ts'
import { POP, type Scene, type Transition } from '../scene.ts'
import { Menu, type MenuEntry, sidewaysOf } from '../scenes/menu.ts'
import type { Drawing, PanelItem, PanelScreen } from './screens.ts'

export interface PanelEntry extends MenuEntry, PanelItem {
  /** Present on a field. */
  type?(text: string): void
}

export interface PanelContent extends Partial<Pick<PanelScreen, 'role' | 'lines' | 'notices'>> {
  readonly title: string
  /** By default, that of the entry with the focus. */
  readonly drawing?: Drawing
  /** Enter in a field chooses the one called `done`. */
  readonly entries: readonly PanelEntry[]
}

export const CANCEL: PanelEntry = { id: 'cancel', label: 'Cancel', choose: () => POP }

/** A menu with fields, beside a drawing. Esc leaves it and changes nothing. */
export class PanelScene implements Scene {
  readonly ignoresHeldKeys = true
  private readonly content: () => PanelContent
  private readonly menu = new Menu(() => this.content().entries)
  /** The field in which a key has been pressed since it got the focus. Until then, typing replaces its text. */
  private editedId: string | undefined

  constructor(content: () => PanelContent, focus = 0) {
    this.content = content
    if (focus > 0) void this.menu.handle({ type: 'focus', index: focus })
  }

  get keyMode(): KeyMode {
    return this.focused.type ? 'text' : {}
  }

  screen(): PanelScreen {
    const { entries, role = 'panel', lines = [], notices = [], title, drawing = this.focused.drawing } = this.content()
    const { items, focus } = this.menu.show()
    const { id, text } = entries[focus]
    return {
      kind: 'editor',
      role,
      title,
      lines,
      notices,
      drawing,
      focus,
      isSelected: text !== undefined && id !== this.editedId,
      items: entries.map((entry, index) => ({
        ...items[index],
        text: entry.text,
        drawing: entry.drawing,
        key: entry.key,
      })),
    }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    const entry = this.focused
    const { id, text = '' } = entry
    if (intent.type === 'back') return POP
    if (entry.type && intent.type === 'select')
      return this.content()
        .entries.find((other) => other.id === 'done')
        ?.choose?.()
    if (intent.type === 'set-text') entry.type?.(intent.text)
    if (intent.type === 'add-text') entry.type?.((id === this.editedId ? text : '') + intent.text)
    if (intent.type === 'erase') entry.type?.(Array.from(text).slice(0, -1).join(''))
    const transition = this.menu.handle(intent)
    const isAdjusted = entry.adjust !== undefined && sidewaysOf(intent) !== 0
    this.editedId = this.focused.id === id && !isAdjusted ? id : undefined
    return transition
  }

  private get focused(): PanelEntry {
    return this.content().entries[this.menu.show().focus]
  }
}
