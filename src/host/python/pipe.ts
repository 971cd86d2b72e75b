import { readSync, writeSync } from 'node:fs'
import type { CellValues } from '../../batch/cells.ts'
import type { SparseBatch } from '../../batch/sparse-batch.ts'

// A message starts with whole numbers in the machine's byte order: the length of the rest in bytes, and its kind. A reply
// has three more, which for a frame count its changes, its marks, and the bytes of its names.
const REQUEST_HEAD = 8
const REPLY_HEAD = 20
const JSON_KIND = 0
/** Actions on the way in, and a frame on the way out. */
const BYTES_KIND = 1
const REFUSAL_KIND = 2
/** A frame, after which comes another. */
const FOLLOWED_KIND = 3
const NONE = new Uint8Array(0)

const [INPUT, OUTPUT] = [0, 1]

/** Standard input and output, used without the event loop, which would cost more than a game's step. */
export class Pipe {
  private input = new Uint8Array(0)
  private inputWords = new Int32Array(0)
  private output = new Uint8Array(0)
  private filled = 0
  private readonly head = new Int32Array(new ArrayBuffer(REPLY_HEAD))
  private readonly headBytes = new Uint8Array(this.head.buffer)

  constructor() {
    this.growInput(4096)
  }

  /** Actions, which are good until the next call, or a value. One request is sent at a time. */
  receive(): unknown {
    let filled = 0
    while (filled < REQUEST_HEAD) filled += this.read(filled)
    const end = REQUEST_HEAD + this.inputWords[0]
    if (end > this.input.length) this.growInput(end)
    while (filled < end) filled += this.read(filled)
    const body = this.input.subarray(REQUEST_HEAD, end)
    return this.inputWords[1] === BYTES_KIND ? body : JSON.parse(new TextDecoder().decode(body))
  }

  sendJson(value: unknown): void {
    this.sendText(JSON_KIND, JSON.stringify(value))
  }

  sendRefusal(reason: string): void {
    this.sendText(REFUSAL_KIND, reason)
  }

  /**
   * The places of the changes and the marks, the figures, the values of the changes and the marks, the columns, and
   * any new names of mazes. One that is followed by another goes out with that, and the second has no figures.
   */
  sendFrame({ columns, strokes: { changes, marks, figures }, mazes, renamed }: SparseBatch, isFollowed = false): void {
    const names = renamed.length > 0 ? Buffer.from(JSON.stringify(renamed.map((index) => [index, mazes[index]]))) : NONE
    const start = this.filled
    this.reserve(REPLY_HEAD)
    this.add(changes.places, changes.length)
    this.add(marks.places, marks.length)
    if (start === 0) this.add(figures)
    this.add(changes.values, changes.length)
    this.add(marks.values, marks.length)
    this.add(columns.bytes)
    this.add(names)
    this.fillHead(start, [isFollowed ? FOLLOWED_KIND : BYTES_KIND, changes.length, marks.length, names.length])
    if (!isFollowed) this.write()
  }

  private sendText(kind: number, text: string): void {
    this.reserve(REPLY_HEAD)
    this.add(Buffer.from(text))
    this.fillHead(0, [kind, 0, 0, 0])
    this.write()
  }

  private fillHead(start: number, words: readonly number[]): void {
    this.head[0] = this.filled - start - REPLY_HEAD
    this.head.set(words, 1)
    this.output.set(this.headBytes, start)
  }

  private add(items: CellValues, count = items.length): void {
    if (count === 0) return
    const bytes = new Uint8Array(items.buffer, items.byteOffset, count * items.BYTES_PER_ELEMENT)
    const at = this.reserve(bytes.length)
    this.output.set(bytes, at)
  }

  /** Returns where the room starts. */
  private reserve(bytes: number): number {
    const { output, filled } = this
    this.filled += bytes
    if (this.filled > output.length) {
      this.output = new Uint8Array(2 * this.filled)
      this.output.set(output)
    }
    return filled
  }

  private growInput(bytes: number): void {
    const { input } = this
    this.inputWords = new Int32Array(Math.ceil(bytes / 4))
    this.input = new Uint8Array(this.inputWords.buffer)
    this.input.set(input)
  }

  private read(at: number): number {
    return readSync(INPUT, this.input, at, this.input.length - at, null) || process.exit()
  }

  private write(): void {
    for (let at = 0; at < this.filled; ) at += writeSync(OUTPUT, this.output, at, this.filled - at)
    this.filled = 0
  }
}
