import type { OptionSpec } from '../games/definition.ts'

/** The flag for one of a game's options. One that is on by default is switched off by `--no-`. */
export function flagOf({ key, default: fallback }: OptionSpec): string {
  return `--${fallback === true ? 'no-' : ''}${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`
}
