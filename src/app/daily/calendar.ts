// Dates are the player's own, as on their wall, and are written as 2027-01-31.

import { DATE } from '../../formats/replay/contest.ts'

const DAY_MS = 24 * 60 * 60_000

const dateAt = (utcMs: number): string => new Date(utcMs).toISOString().slice(0, 10)

export function today(): string {
  const now = new Date()
  return dateAt(now.getTime() - now.getTimezoneOffset() * 60_000)
}

export function isDate(text: string): boolean {
  return DATE.test(text) && !Number.isNaN(Date.parse(text)) && dateAt(Date.parse(text)) === text
}

export const addDays = (date: string, days: number): string => dateAt(Date.parse(date) + days * DAY_MS)

/** As in "Fri 1 Jan 2027". */
export function describeDate(date: string): string {
  return new Date(date).toUTCString().replace(/, 0?(\d+ \w+ \d+).*/, ' $1')
}
