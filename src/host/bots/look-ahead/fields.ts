// Checks of what a request holds.
import { isMove, MOVES, type Move } from '../../../core/direction.ts'
import { InputError } from '../../../core/errors.ts'
import type { Inputs } from '../../../core/seats.ts'
import { describeValue } from '../../../core/text.ts'
import { DETAILS, type Detail, PACKING_VERSION } from './packing.ts'
import type { Mover, Step } from './steps.ts'

/** A move's time limit cannot break into a request, so each must be short. */
const MOST_MOVES = 1000
const MOST_DEPTH = 64

/** What a bot wants in a packed reply. */
export interface Wishes {
  /** How many steps the tree may go below its root, and who makes the first. */
  readonly depth: number
  readonly by: Mover
  /** A first step that the tree must have. */
  readonly move: Move | undefined
  readonly details: readonly Detail[]
}

export function checkedMove(value: unknown): Move {
  if (isMove(value)) return value
  throw new InputError(`${describeValue(value)} is not a move: use ${MOVES.join(', ')}`)
}

function checkedList(name: string, value: unknown, most: number, items: string): unknown[] {
  if (Array.isArray(value) && value.length <= most) return value
  throw new InputError(`${name} must be a list of at most ${most} ${items}`)
}

export function checkedMoves(value: unknown): Move[] {
  return checkedList('moves', value, MOST_MOVES, 'moves').map(checkedMove)
}

export function checkedInputs(value: unknown): Inputs {
  const inputOf = (one: unknown): Move | null => (one === null || one === undefined ? null : checkedMove(one))
  return Array.isArray(value) ? value.map(inputOf) : inputOf(value)
}

export function wholeNumber(name: string, value: unknown): number {
  if (Number.isSafeInteger(value)) return value as number
  throw new InputError(`${name} must be a whole number, not ${describeValue(value)}`)
}

function checkedMover(value: unknown): Mover {
  if (value === 'turn' || value === 'tick' || Number.isSafeInteger(value)) return value as Mover
  throw new InputError(`a step is by "turn", by "tick" or by an agent's number, not by ${describeValue(value)}`)
}

export function checkedPath(value: unknown): Step[] {
  return checkedList('path', value, MOST_DEPTH, 'steps').map((step) => {
    if (Array.isArray(step) && step.length === 2) return { by: checkedMover(step[0]), move: checkedMove(step[1]) }
    throw new InputError(`a step of a path is [by, move], not ${describeValue(step)}`)
  })
}

function checkedDetail(value: unknown): Detail {
  if (DETAILS.includes(value as Detail)) return value as Detail
  throw new InputError(`a packed reply comes with ${DETAILS.join(', ')}, not with ${describeValue(value)}`)
}

export function checkedWishes(packed: unknown): Wishes {
  const { version, depth, by, move, with: details }: Record<string, unknown> = Object(packed)
  if (version !== PACKING_VERSION) {
    const known = `this Pacgum packs replies by version ${PACKING_VERSION}, not ${describeValue(version)}`
    throw new InputError(`${known}: use the bot's package and Pacgum from one release`)
  }
  const first = move === undefined || move === null ? undefined : checkedMove(move)
  const least = first ? 1 : 0
  const levels = wholeNumber('depth', depth ?? 0)
  if (levels < least || levels > MOST_DEPTH)
    throw new InputError(`depth must be from ${least} to ${MOST_DEPTH}, not ${levels}`)
  return {
    depth: levels,
    by: checkedMover(by ?? 'turn'),
    move: first,
    details: checkedList('with', details ?? [], DETAILS.length, 'names').map(checkedDetail),
  }
}
