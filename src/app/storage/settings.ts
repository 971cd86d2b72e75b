import type { GameDefinition, OptionValue } from '../../games/definition.ts'
import { type Bindings, isBindable } from '../input/bindings.ts'

export interface Settings {
  readonly muted: boolean
  /** The name last entered in a highscore table. */
  readonly name: string
  /** The built-in bot that the autopilot key calls. */
  readonly autopilot: string
  /** The options last chosen in each game's menu, under `game.option`. */
  readonly options: Readonly<Record<string, OptionValue>>
  readonly keys: Bindings
  /** What to call each table of a player's own levels or config, by its name. */
  readonly tables: Readonly<Record<string, string>>
}

export const DEFAULT_SETTINGS: Settings = {
  muted: false,
  name: '',
  autopilot: 'danger',
  options: {},
  keys: {},
  tables: {},
}

/** Takes what is usable. Settings are a convenience, so a wrong value is no reason to stop. */
export function settingsOf({ muted, name, autopilot, options, keys, tables }: Record<string, unknown>): Settings {
  return {
    muted: muted === true,
    name: typeof name === 'string' ? name : DEFAULT_SETTINGS.name,
    autopilot: typeof autopilot === 'string' ? autopilot : DEFAULT_SETTINGS.autopilot,
    options: { ...(options as Settings['options']) },
    keys: Object.fromEntries(Object.entries({ ...(keys as object) }).filter(([, key]) => isBindable(key))),
    tables: { ...(tables as Settings['tables']) },
  }
}

/** A change to a group, such as `options`, keeps the rest of that group. */
export function withChange<Whole extends object>(settings: Whole, change: Partial<Whole>): Whole {
  const entries = Object.entries(change).map(([key, value]) => [
    key,
    typeof value === 'object' && !Array.isArray(value) ? { ...Reflect.get(settings, key), ...value } : value,
  ])
  return { ...settings, ...Object.fromEntries(entries) }
}

/** The text to store. Whatever else is stored, even by a later release, stays. */
export function makeSettings(stored: object, change: object): string {
  return `${JSON.stringify(withChange({ version: 1, ...stored }, change), null, 2)}\n`
}

export function rememberedOptions(settings: Settings, definition: GameDefinition): Record<string, OptionValue> {
  const entries = definition.options.map(({ key, choices, default: fallback }) => {
    const remembered = settings.options[`${definition.id}.${key}`]
    return [key, choices.some(({ value }) => value === remembered) ? remembered : fallback]
  })
  return Object.fromEntries(entries)
}

export function optionChange(definition: GameDefinition, key: string, value: OptionValue): Partial<Settings> {
  return { options: { [`${definition.id}.${key}`]: value } }
}
