import { type Heading, isMove, type Move } from './direction.ts'
import { printable } from './text.ts'

const LABEL_CHARACTERS = 24
const MOST_DIRECTIONS = 4
const MOST_TERMS = 8

/** Why a bot made its last move, for a front end to show. */
export interface Thoughts {
  readonly mode: string
  /** Each open direction's score, and the named terms that add up to it. */
  readonly directions: readonly {
    readonly move: Heading
    readonly score: number
    readonly terms: Readonly<Record<string, number>>
  }[]
  readonly move: Move
}

function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {}
}

/** A label that is checked twice stays the same. */
function labelOf(value: unknown): string {
  const isText = typeof value === 'string' || typeof value === 'number'
  const text = isText ? printable(String(value).slice(0, LABEL_CHARACTERS + 1)) : ''
  return text.length > LABEL_CHARACTERS
    ? `${text.slice(0, LABEL_CHARACTERS - 3).replace(/[\ud800-\udbff]$/, '')}...`
    : text
}

function figureOf(value: unknown): number {
  return Number.isFinite(value) ? (value as number) : 0
}

/**
 * Thoughts from outside, cut to a size that can be shown. They are only for show, so what is malformed is dropped
 * and costs no game. `made` is the move that they led to, if they name none.
 */
export function checkedThoughts(value: unknown, made?: Move): Thoughts | null {
  if (typeof value !== 'object' || value === null) return null
  const { mode, move = made, directions } = fieldsOf(value)
  if (!isMove(move)) return null
  const checked = (Array.isArray(directions) ? directions : []).map(fieldsOf).flatMap(({ move, score, terms }) => {
    if (!isMove(move) || move === 'stay') return []
    const entries = Object.entries(fieldsOf(terms)).slice(0, MOST_TERMS)
    const named = entries.map(([name, term]) => [labelOf(name), figureOf(term)] as const)
    return { move, score: figureOf(score), terms: Object.fromEntries(named) }
  })
  return { mode: labelOf(mode), move, directions: checked.slice(0, MOST_DIRECTIONS) }
}
