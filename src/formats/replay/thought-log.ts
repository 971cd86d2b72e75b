import { checkedThoughts, type Thoughts } from '../../core/thoughts.ts'
import { type PackedMarks, packMarks, unpackMarks } from './packed-marks.ts'

/** With these a replay stays far within the limits on its size and its values. */
const MOST_TURNS = 20_000
const MOST_CHARACTERS = 1_000_000

/** As a replay stores it. Most turns say the same words about other figures, so the words are stored once. */
export interface StoredThoughts {
  /** Each is a mode, a move, and for each direction a list of its move and its terms' names. */
  readonly forms: readonly Form[]
  /** Each is a tick, an index into the forms, and each direction's score and terms. A tick alone is no thoughts. */
  readonly turns: readonly (readonly number[])[]
  /** Each is a tick and its marks. They get the room that the rest leaves, the latest first. */
  readonly marks?: readonly MarkedTurn[]
}

type MarkedTurn = readonly [tick: number, ...marks: PackedMarks]

const sizeOf = (item: readonly unknown[]): number => JSON.stringify(item).length + 1

type Form = readonly [mode: string, move: string, ...directions: (readonly string[])[]]

function formOf({ mode, move, directions }: Thoughts): Form {
  return [mode, move, ...directions.map((direction) => [direction.move, ...Object.keys(direction.terms)])]
}

/** Equal for equal forms, since a label has no control characters. */
function keyOf({ mode, move, directions }: Thoughts): string {
  let key = `${mode}\n${move}`
  for (const direction of directions) {
    key += `\n${direction.move}`
    for (const name in direction.terms) key += `\t${name}`
  }
  return key
}

function shortened(figure: number): number {
  return Number.isInteger(figure) || Math.abs(figure) >= 1000 ? Math.round(figure) : Number(figure.toPrecision(4))
}

function addFigures(turn: number[], { directions }: Thoughts): void {
  for (const { score, terms } of directions) {
    turn.push(shortened(score))
    for (const name in terms) turn.push(shortened(terms[name]))
  }
}

function thoughtsOf([mode, move, ...lists]: Form, figures: readonly number[]): Thoughts | null {
  let next = 0
  const directions = lists.map(([direction, ...names]) => ({
    move: direction,
    score: figures[next++],
    terms: Object.fromEntries(names.map((name) => [name, figures[next++]])),
  }))
  return checkedThoughts({ mode, move, directions })
}

/** With each of the bot's own words changed, and its figures and tiles as they are. */
export function reworded({ forms, turns, marks }: StoredThoughts, change: (words: string) => string): StoredThoughts {
  return {
    forms: forms.map(([mode, move, ...lists]) => [change(mode), move, ...lists.map((list) => list.map(change))]),
    turns,
    marks: marks?.map(([tick, ...packed]) => [tick, ...packed.map((text, index) => (index % 2 ? text : change(text)))]),
  }
}

/** What a bot thought at each of its turns. Of a very long game it keeps the latest. */
export class ThoughtLog {
  private ticks: number[] = []
  /** Those from a file are unpacked when they are asked for, so that no file can make much work. */
  private entries: (Thoughts | null | (() => Thoughts | null))[] = []
  /** Packed, and only the latest that a replay could hold, since one turn may mark thousands of tiles. */
  private marked: MarkedTurn[] = []
  private markedCharacters = 0

  static parse({ forms, turns, marks = [] }: StoredThoughts): ThoughtLog {
    const log = new ThoughtLog()
    for (const [tick, form, ...figures] of turns.slice(-MOST_TURNS)) {
      log.forgetFrom(tick)
      log.ticks.push(tick)
      log.entries.push(form in forms ? () => thoughtsOf(forms[form], figures) : null)
    }
    for (const turn of marks.slice(-MOST_TURNS)) log.addMarks(turn)
    return log
  }

  get isEmpty(): boolean {
    return this.ticks.length === 0
  }

  /** Notes the thoughts of the turn at this tick, or null for none, and forgets any that were known from then on. */
  add(tick: number, thoughts: Thoughts | null): void {
    this.forgetFrom(tick)
    if (!thoughts && !this.entries.at(-1)) return
    this.ticks.push(tick)
    // A copy, since a bot may use its own again.
    const checked = checkedThoughts(thoughts)
    this.entries.push(checked && { mode: checked.mode, move: checked.move, directions: checked.directions })
    if (checked?.marks) this.addMarks([tick, ...packMarks(checked.marks)])
    if (this.ticks.length < 2 * MOST_TURNS) return
    this.ticks = this.ticks.slice(-MOST_TURNS)
    this.entries = this.entries.slice(-MOST_TURNS)
  }

  /** The thoughts of the turn at this tick, or else of the last turn before it. */
  at(tick: number): Thoughts | null {
    const index = this.countBefore(tick + 1) - 1
    const thoughts = this.entryAt(index)
    const [, ...packed] = this.marked.findLast(([marked]) => marked === this.ticks[index]) ?? [0]
    return thoughts && packed.length > 0 ? checkedThoughts({ ...thoughts, marks: unpackMarks(packed) }) : thoughts
  }

  forgetFrom(tick: number): void {
    if ((this.ticks.at(-1) ?? -1) < tick) return
    this.ticks.length = this.entries.length = this.countBefore(tick)
    while ((this.marked.at(-1)?.[0] ?? -1) >= tick) this.markedCharacters -= sizeOf(this.marked.pop() as MarkedTurn)
  }

  /** A copy of the turns before a tick. */
  slice(tick = Number.POSITIVE_INFINITY): ThoughtLog {
    const log = new ThoughtLog()
    log.ticks = this.ticks.slice()
    log.entries = this.entries.slice()
    log.marked = this.marked.slice()
    log.markedCharacters = this.markedCharacters
    log.forgetFrom(tick)
    return log
  }

  toJSON(): StoredThoughts {
    const forms: Form[] = []
    const places = new Map<string, number>()
    const turns: number[][] = []
    let characters = 0
    for (let index = this.ticks.length - 1; index >= 0 && turns.length < MOST_TURNS; index--) {
      const thoughts = this.entryAt(index)
      const turn = [this.ticks[index]]
      const key = thoughts ? keyOf(thoughts) : ''
      const newForm = thoughts && !places.has(key) && formOf(thoughts)
      if (thoughts) {
        turn.push(places.get(key) ?? forms.length)
        addFigures(turn, thoughts)
      }
      characters += sizeOf(turn) + (newForm ? sizeOf(newForm) : 0)
      if (characters > MOST_CHARACTERS) break
      if (newForm) places.set(key, forms.push(newForm) - 1)
      turns.push(turn)
    }
    const marks = this.marked.toReversed().filter((turn) => (characters += sizeOf(turn)) <= MOST_CHARACTERS)
    return {
      forms,
      turns: turns.reverse(),
      ...(marks.length > 0 && { marks: marks.reverse() }),
    }
  }

  private addMarks(turn: MarkedTurn): void {
    this.marked.push(turn)
    this.markedCharacters += sizeOf(turn)
    while (this.markedCharacters > MOST_CHARACTERS) this.markedCharacters -= sizeOf(this.marked.shift() as MarkedTurn)
  }

  private entryAt(index: number): Thoughts | null {
    const entry = this.entries[index] ?? null
    return typeof entry === 'function' ? (this.entries[index] = entry()) : entry
  }

  private countBefore(tick: number): number {
    let [low, high] = [0, this.ticks.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.ticks[middle] < tick) low = middle + 1
      else high = middle
    }
    return low
  }
}
