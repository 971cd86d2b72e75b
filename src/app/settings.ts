import type { GameDefinition, OptionValue } from '../games/definition.ts'

export interface Settings {
  readonly muted: boolean
  /** The name last entered in a highscore table. */
  readonly name: string
  /** The built-in bot that the autopilot key calls. */
  readonly autopilot: string
  /** The options last chosen in each game's menu, under `game.option`. */
  readonly options: Readonly<Record<string, OptionValue>>
}

export const DEFAULT_SETTINGS: Settings = { muted: false, name: '', autopilot: 'danger', options: {} }

/** Takes what is usable. Settings are a convenience, so a damaged file is no reason to stop. */
export function parseSettings(text: string): Settings {
  try {
    const { muted, name, autopilot, options } = JSON.parse(text) as Record<string, unknown>
    return {
      muted: muted === true,
      name: typeof name === 'string' ? name : DEFAULT_SETTINGS.name,
      autopilot: typeof autopilot === 'string' ? autopilot : DEFAULT_SETTINGS.autopilot,
      options: { ...(options as Settings['options']) },
    }
  } catch {
    return DEFAULT_SETTINGS
  }
}

export function makeSettings(settings: Settings): string {
  return `${JSON.stringify({ version: 1, ...settings }, null, 2)}\n`
}

export function rememberedOptions(settings: Settings, definition: GameDefinition): Record<string, OptionValue> {
  const entries = definition.options.map(({ key, choices, default: fallback }) => {
    const remembered = settings.options[`${definition.id}.${key}`]
    return [key, choices.some(({ value }) => value === remembered) ? remembered : fallback]
  })
  return Object.fromEntries(entries)
}

export function withOption(settings: Settings, definition: GameDefinition, key: string, value: OptionValue): Settings {
  return { ...settings, options: { ...settings.options, [`${definition.id}.${key}`]: value } }
}
