import { InputError } from '../core/errors.ts'
import type { OptionSpec } from '../games/row.ts'

/** The flag for one of a game's options. One that is on by default is switched off by `--no-`. */
export function flagOf({ key, default: fallback }: OptionSpec): string {
  return `--${fallback === true ? 'no-' : ''}${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`
}

export function wholeNumberOf(flag: string, text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN
  if (value >= least && value <= most) return value
  throw new InputError(`${flag} must be a whole number from ${least} to ${most}, not "${text}"`)
}
