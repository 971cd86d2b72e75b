import { type Heading, isMove, type Move } from './direction.ts'
import { LIMITS } from './limits.ts'
import { printable } from './text.ts'

const LABEL_CHARACTERS = 24
const PLAIN_TEXT = /^[ -~]*$/
const MOST_DIRECTIONS = 4
const MOST_TERMS = 8
export const MOST_MARKS = 4
export const MOST_MARKED_TILES = 1024

/** Tiles that a bot points out, such as a belief, a path, or the nodes of a search. */
export interface Marks {
  readonly label: string
  /** Each with its strength, above 0 and at most 1. A bot may leave that out, and it is then 1. */
  readonly tiles: readonly (readonly [x: number, y: number, strength?: number])[]
}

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
  readonly marks?: readonly Marks[]
}

function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {}
}

/** A label that is checked twice stays the same. */
function labelOf(value: unknown): string {
  if (typeof value === 'string' && value.length <= LABEL_CHARACTERS && PLAIN_TEXT.test(value)) return value
  const isText = typeof value === 'string' || typeof value === 'number'
  const text = isText ? printable(String(value).slice(0, LABEL_CHARACTERS + 1)) : ''
  return text.length > LABEL_CHARACTERS
    ? `${text.slice(0, LABEL_CHARACTERS - 3).replace(/[\ud800-\udbff]$/, '')}...`
    : text
}

function figureOf(value: unknown): number {
  return Number.isFinite(value) ? (value as number) : 0
}

function checkedMarks(value: unknown): Marks {
  const { label, tiles } = fieldsOf(value)
  const isCoordinate = (given: unknown): given is number =>
    Number.isInteger(given) && Number(given) >= 0 && Number(given) < LIMITS.levelSide
  const checked = (Array.isArray(tiles) ? tiles.slice(0, MOST_MARKED_TILES) : []).flatMap((tile: unknown) => {
    const { x, y, strength = 1 } = Array.isArray(tile) ? { x: tile[0], y: tile[1], strength: tile[2] } : fieldsOf(tile)
    const shown = Math.min(figureOf(strength), 1)
    return isCoordinate(x) && isCoordinate(y) && shown > 0 ? [[x, y, shown] as const] : []
  })
  return { label: labelOf(label), tiles: checked }
}

function checkedTerms(value: unknown): Record<string, number> {
  const terms = { ...fieldsOf(value) }
  let sound = 0
  for (const name in terms) {
    if (++sound <= MOST_TERMS && labelOf(name) === name && Number.isFinite(terms[name])) continue
    // Only now name by name, which takes several times as long as the copy.
    const first = Object.entries(terms).slice(0, MOST_TERMS)
    return Object.fromEntries(first.map(([label, figure]) => [labelOf(label), figureOf(figure)]))
  }
  return terms as Record<string, number>
}

/** In plain loops, as this runs on every turn of a process that is too short-lived to be optimised. */
function checkedDirections(value: unknown): Thoughts['directions'] {
  const checked: Thoughts['directions'][number][] = []
  const given = Array.isArray(value) ? value : []
  for (let index = 0; index < given.length && checked.length < MOST_DIRECTIONS; index++) {
    const { move, score, terms } = fieldsOf(given[index])
    if (!isMove(move) || move === 'stay') continue
    checked.push({ move, score: figureOf(score), terms: checkedTerms(terms) })
  }
  return checked
}

/**
 * Thoughts from outside, cut to a size that can be shown. They are only for show, so what is malformed is dropped
 * and costs no game. `made` is the move that they led to, if they name none.
 */
export function checkedThoughts(value: unknown, made?: Move): Thoughts | null {
  if (typeof value !== 'object' || value === null) return null
  const { mode, move = made, directions, marks } = fieldsOf(value)
  if (!isMove(move)) return null
  const checked = { mode: labelOf(mode), move, directions: checkedDirections(directions) }
  if (!Array.isArray(marks) || marks.length === 0) return checked
  return { ...checked, marks: marks.slice(0, MOST_MARKS).map(checkedMarks) }
}
