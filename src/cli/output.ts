import { printable } from '../core/text.ts'

/** Any line may hold a user's text, so none reaches the terminal raw. */
export function say(line: string): void {
  process.stdout.write(`${printable(line)}\n`)
}

export function warn(line: string): void {
  process.stderr.write(`${printable(line)}\n`)
}

export function sayJson(value: unknown): void {
  // JSON leaves some control characters as they are, and `printable` spells them as JSON would.
  process.stdout.write(`${JSON.stringify(value, null, 2).split('\n').map(printable).join('\n')}\n`)
}
