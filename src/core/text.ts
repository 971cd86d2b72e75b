import { InputError } from './errors.ts'

/** For a pattern with Unicode properties. In a literal they are looked up as the program loads, which delays its start. */
export function lazyPattern(source: string, flags = 'u'): () => RegExp {
  let pattern: RegExp | undefined
  return () => (pattern ??= new RegExp(source, flags))
}

const unprintable = lazyPattern(String.raw`[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]`, 'gu')

/** Spells out control characters, so that a user's text cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(unprintable(), (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** A user's value, short enough for a message. */
export function describeValue(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'nothing')
  return text.length > 40 ? `${text.slice(0, 37)}...` : text
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** Minutes and seconds. */
export function clockOf(ms: number): string {
  const seconds = Math.floor(ms / 1000)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

export function wholeNumberOf(name: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
  throw new InputError(`${name} must be a whole number from ${least} to ${most}, not "${text.slice(0, 40)}"`)
}

/** FNV-1a, as eight hex digits. Replay checksums and highscore table names depend on it. */
export function hashText(text: string): string {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return (hash >>> 0).toString(16).padStart(8, '0')
}

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1)
