import type { Intent } from '../input/intents.ts'
import type { KeyMode } from '../input/keys.ts'
import { POP, type Scene, type Transition } from '../scene.ts'
import { cycle, Menu, type MenuEntry, sidewaysOf } from '../scenes/menu.ts'
import type { Drawing, PanelItem, PanelScreen } from './screens.ts'

export interface PanelEntry extends MenuEntry, PanelItem {
  /** Present on a setting, whose `choices` are all shown. */
  pick?(choice: number): void
  /** What can be done with it, by name. The first is what `choose` does. */
  readonly actions?: Readonly<Record<string, () => Transition>>
  /** Present on a field. */
  type?(text: string): void
}

export interface PanelContent extends Partial<Pick<PanelScreen, 'role' | 'lines' | 'notices'>> {
  readonly title: string
  /** By default, that of the entry with the focus. */
  readonly drawing?: Drawing
  /** Enter in a field or on a setting chooses the one called `done`. */
  readonly entries: readonly PanelEntry[]
  /** Present if it takes the whole of a pasted text. */
  paste?(text: string): Promise<Transition>
}

export const CANCEL: PanelEntry = { id: 'cancel', label: 'Cancel', choose: () => POP }

/** A setting that shows all its values. */
export function choiceOf<Value>(
  label: string,
  values: readonly Value[],
  chosen: Value,
  set: (value: Value) => void,
  labelOf: (value: Value) => string = String,
): PanelEntry {
  return {
    id: label,
    label,
    value: labelOf(chosen),
    choices: values.map(labelOf),
    pick: (choice) => set(values[choice]),
    adjust: (by) => set(cycle(values, chosen, by)),
  }
}

/** A menu with fields, beside a drawing. Esc leaves it and changes nothing. */
export class PanelScene implements Scene {
  readonly ignoresHeldKeys = true
  private readonly content: () => PanelContent
  private readonly menu = new Menu(() => this.content().entries)
  /** The field in which a key has been pressed since it got the focus. Until then, typing replaces its text. */
  private editedId: string | undefined
  /** The action that left and right have led to, until the focus moves. */
  private action: string | undefined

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
      takesPaste: 'paste' in this.content(),
      isSelected: text !== undefined && id !== this.editedId,
      items: entries.map((entry, index) => ({
        ...items[index],
        text: entry.text,
        drawing: entry.drawing,
        key: entry.key,
        choices: entry.choices,
        ...(entry.actions && this.actionsOf(entry, index === focus)),
      })),
    }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    const entry = this.focused
    const { id, text = '' } = entry
    if (intent.type === 'back') return POP
    if (intent.type === 'pasted') return this.content().paste?.(intent.text)
    if (intent.type === 'pick') return this.pick(intent.index, intent.choice)
    if (entry.actions) {
      const { choices, value } = this.actionsOf(entry, true)
      const sideways = intent.type === 'direction' ? sidewaysOf(intent) : 0
      this.action = sideways === 0 ? undefined : cycle(choices, value, sideways)
      if (intent.type === 'select') return entry.actions[value]()
    }
    if ((entry.type || entry.pick) && intent.type === 'select')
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

  private actionsOf({ actions = {} }: PanelEntry, isFocused: boolean): { choices: string[]; value: string } {
    const choices = Object.keys(actions)
    return { choices, value: (isFocused && this.action) || choices[0] }
  }

  private pick(index: number, choice: number): Transition {
    const entry = this.content().entries.at(index)
    void this.menu.handle({ type: 'focus', index })
    entry?.pick?.(choice)
    return Object.values(entry?.actions ?? {}).at(choice)?.()
  }

  private get focused(): PanelEntry {
    return this.content().entries[this.menu.show().focus]
  }
}
