import type { GameDefinition, OptionValue } from '../../games/definition.ts'
import { ACTIONS, type Bindings, isBindable, rebound } from '../input/bindings.ts'

export const MOST_VOLUME = 10

export interface Settings {
  readonly muted: boolean
  /** From 1 to MOST_VOLUME. */
  readonly volume: number
  /** Whether a phone vibrates on a death. */
  readonly buzzes: boolean
  readonly palette: 'classic' | 'colour-blind'
  /** Absent until the player chooses, and the system's setting counts meanwhile. */
  readonly motion?: 'full' | 'reduced'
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
  volume: 7,
  buzzes: true,
  palette: 'classic',
  name: '',
  autopilot: 'danger',
  options: {},
  keys: {},
  tables: {},
}

/** Two windows of an earlier release could give one key to two actions, which is mended here. */
function bindingsOf(keys: unknown): Bindings {
  const isUsable = ([action, key]: [string, unknown]): boolean => Object.hasOwn(ACTIONS, action) && isBindable(key)
  return rebound({}, Object.fromEntries(Object.entries({ ...(keys as object) }).filter(isUsable)))
}

/** Takes what is usable. Settings are a convenience, so a wrong value is no reason to stop. */
export function settingsOf(stored: Record<string, unknown>): Settings {
  const { muted, volume, buzzes, palette, motion, name, autopilot, options, keys, tables } = stored
  const isVolume = typeof volume === 'number' && Number.isInteger(volume) && volume >= 1 && volume <= MOST_VOLUME
  return {
    muted: muted === true,
    volume: isVolume ? volume : DEFAULT_SETTINGS.volume,
    buzzes: buzzes !== false,
    palette: palette === 'colour-blind' ? palette : DEFAULT_SETTINGS.palette,
    motion: motion === 'full' || motion === 'reduced' ? motion : undefined,
    name: typeof name === 'string' ? name : DEFAULT_SETTINGS.name,
    autopilot: typeof autopilot === 'string' ? autopilot : DEFAULT_SETTINGS.autopilot,
    options: { ...(options as Settings['options']) },
    keys: bindingsOf(keys),
    tables: { ...(tables as Settings['tables']) },
  }
}

/** A change to a group, such as `options`, keeps the rest of that group. */
function merged(name: string, before: unknown, change: unknown): unknown {
  if (name === 'keys') return { ...(before as object), ...rebound(bindingsOf(before), change as Bindings) }
  return typeof change === 'object' && !Array.isArray(change) ? { ...(before as object), ...change } : change
}

export function withChange<Whole extends object>(settings: Whole, change: Partial<Whole>): Whole {
  const entries = Object.entries(change).map(([name, value]) => [
    name,
    merged(name, Reflect.get(settings, name), value),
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
