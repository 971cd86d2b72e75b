// One seat's inputs in about a byte each. A byte under 240 is a direction, after so many ticks of none.

import { type Input, inputAt, withInput } from '../../core/seats.ts'
import type { InputLog } from './input-log.ts'

const DIRECTIONS: readonly Input[] = ['up', 'left', 'down', 'right']
const RARE_INPUTS: readonly Input[] = ['stay', 'skip-level', 'extra-life']
const LONGEST_GAP = 59
/** Sixty ticks of none. */
const WAIT = 240
/** These bytes, from here up, make the input before a rare one instead. */
const FIRST_RARE = 241
const END_OF_SEAT = 255

export function packInputs(inputs: InputLog, seats: number): Uint8Array<ArrayBuffer> {
  const bytes: number[] = []
  for (let seat = 0; seat < seats; seat++) {
    for (let tick = 0, gap = 0; tick < inputs.length; tick++, gap++) {
      const input = inputAt(inputs.at(tick), seat)
      if (input === null) continue
      for (; gap > LONGEST_GAP; gap -= LONGEST_GAP + 1) bytes.push(WAIT)
      bytes.push(gap * DIRECTIONS.length + Math.max(0, DIRECTIONS.indexOf(input)))
      if (RARE_INPUTS.includes(input)) bytes.push(FIRST_RARE + RARE_INPUTS.indexOf(input))
      gap = -1
    }
    bytes.push(END_OF_SEAT)
  }
  return Uint8Array.from(bytes)
}

/** Writes them into a log of empty ticks. Returns how many seats they are for, or 0 if they do not fit it. */
export function unpackInputs(bytes: Uint8Array, inputs: InputLog): number {
  let [seat, next] = [0, 0]
  for (const byte of bytes) {
    if (byte === END_OF_SEAT) [seat, next] = [seat + 1, 0]
    else if (byte === WAIT) next += LONGEST_GAP + 1
    else {
      if (byte < WAIT) next += Math.floor(byte / DIRECTIONS.length) + 1
      const input = byte < WAIT ? DIRECTIONS[byte % DIRECTIONS.length] : RARE_INPUTS.at(byte - FIRST_RARE)
      if (input === undefined || next === 0 || next > inputs.length) return 0
      inputs.set(next - 1, withInput(inputs.at(next - 1), seat, input))
    }
  }
  return bytes.at(-1) === END_OF_SEAT ? seat : 0
}
