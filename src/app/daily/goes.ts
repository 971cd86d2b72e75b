// Each go at a daily maze is stored by itself, so that two windows, or a backup, never overwrite one another's.

import { parseObject } from '../../core/json.ts'
import type { Day } from '../../formats/replay/contest.ts'
import type { Store } from '../storage/store.ts'
import { addDays, today } from './calendar.ts'

const GO_VERSION = 1
const ID = /^(\d{4}-\d\d-\d\d)-(\d{4})-(.+)$/

export interface Go {
  readonly attemptId: string
  /** What it had earned before any help. */
  readonly score: number
  readonly par: number
  /** Whether it was begun after its date. */
  readonly isLate: boolean
}

/** The stored goes, as they were when it was made. */
export class Goes {
  private readonly store: Store
  /** By date, in the order in which they were begun. */
  private readonly ids = new Map<string, string[]>()

  constructor(store: Store) {
    this.store = store
    for (const id of store.idsOf('day').sort()) {
      const date = ID.exec(id)?.[1]
      if (date) this.ids.set(date, [...this.idsOn(date), id])
    }
  }

  /** The latest first. */
  get dates(): string[] {
    return [...this.ids.keys()].reverse()
  }

  countOn(date: string): number {
    return this.idsOn(date).length
  }

  /** The go that counts. */
  firstOn(date: string): Go | undefined {
    const id = this.idsOn(date).at(0)
    return id === undefined ? undefined : this.read(id)
  }

  /** From 1. One that has not begun would be the next. */
  numberOf(date: string, attemptId: string): number {
    return this.idsOn(date).findIndex((id) => id.endsWith(attemptId)) + 1 || this.countOn(date) + 1
  }

  /** Days in a row on which their own maze was played. It is not broken until today is over. */
  get streak(): number {
    const wasPlayed = (date: string): boolean => this.firstOn(date)?.isLate === false
    const last = wasPlayed(today()) ? today() : addDays(today(), -1)
    let days = 0
    while (wasPlayed(addDays(last, -days))) days++
    return days
  }

  /** Begins a go, or brings its score up to date. */
  write({ date, par }: Day, attemptId: string, score: number): void {
    const number = this.numberOf(date, attemptId)
    const known = this.idsOn(date).at(number - 1)
    const isLate = known === undefined ? date < today() : this.read(known).isLate
    const id = known ?? `${date}-${String(number).padStart(4, '0')}-${attemptId}`
    this.store.write(`day/${id}`, `${JSON.stringify({ version: GO_VERSION, score, par, isLate })}\n`)
  }

  private idsOn(date: string): string[] {
    return this.ids.get(date) ?? []
  }

  /** One that is damaged has lost its score, but was still played. */
  private read(id: string): Go {
    const { score, par, isLate } = parseObject(this.textOf(id)) ?? {}
    const whole = (value: unknown): number => (Number.isSafeInteger(value) ? (value as number) : 0)
    return { attemptId: id.replace(ID, '$3'), score: whole(score), par: whole(par), isLate: isLate === true }
  }

  private textOf(id: string): string {
    try {
      return this.store.read(`day/${id}`) ?? ''
    } catch {
      return ''
    }
  }
}
