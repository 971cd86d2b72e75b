import { readSync, writeSync } from 'node:fs'
import type { SparseBatch } from '../../batch/sparse-batch.ts'

// A message starts with four whole numbers in the machine's byte order: its kind, the length of the rest in bytes,
// and for a frame how many changes and how many marks it has. Requests have only the first two.
const REQUEST_HEAD = 8
const REPLY_HEAD = 16
const JSON_KIND = 0
/** Actions on the way in, and a frame on the way out. */
const BYTES_KIND = 1
const REFUSAL_KIND = 2

const [INPUT, OUTPUT] = [0, 1]

/** Standard input and output, used without the event loop, which would cost more than a game's step. */
export class Pipe {
  private input = new Uint8Array(0)
  private inputWords = new Int32Array(0)
  private output = new Uint8Array(0)
  private outputWords = new Int32Array(0)

  constructor() {
    this.growInput(4096)
  }

  /** Actions, which are good until the next call, or a value. One request is sent at a time. */
  receive(): unknown {
    let filled = 0
    while (filled < REQUEST_HEAD) filled += this.read(filled)
    const end = REQUEST_HEAD + this.inputWords[1]
    if (end > this.input.length) this.growInput(end)
    while (filled < end) filled += this.read(filled)
    const body = this.input.subarray(REQUEST_HEAD, end)
    return this.inputWords[0] === BYTES_KIND ? body : JSON.parse(new TextDecoder().decode(body))
  }

  sendJson(value: unknown): void {
    this.sendText(JSON_KIND, JSON.stringify(value))
  }

  sendRefusal(reason: string): void {
    this.sendText(REFUSAL_KIND, reason)
  }

  /** The columns, the places of the changes and the marks, and then their values. */
  sendFrame({ columns, strokes: { changes, marks } }: SparseBatch): void {
    const cells = changes.length + marks.length
    const placesAt = REPLY_HEAD + columns.bytes.length
    const valuesAt = placesAt + 4 * cells
    const end = this.begin(BYTES_KIND, valuesAt + cells - REPLY_HEAD)
    const { output, outputWords } = this
    outputWords[2] = changes.length
    outputWords[3] = marks.length
    output.set(columns.bytes, REPLY_HEAD)
    outputWords.set(changes.places.subarray(0, changes.length), placesAt / 4)
    outputWords.set(marks.places.subarray(0, marks.length), placesAt / 4 + changes.length)
    output.set(changes.values.subarray(0, changes.length), valuesAt)
    output.set(marks.values.subarray(0, marks.length), valuesAt + changes.length)
    this.write(end)
  }

  private sendText(kind: number, text: string): void {
    const body = Buffer.from(text)
    const end = this.begin(kind, body.length)
    this.output.set(body, REPLY_HEAD)
    this.write(end)
  }

  /** Makes room for a reply, and returns where it ends. */
  private begin(kind: number, length: number): number {
    const end = REPLY_HEAD + length
    if (end > this.output.length) {
      this.outputWords = new Int32Array(Math.ceil(end / 2))
      this.output = new Uint8Array(this.outputWords.buffer)
    }
    this.outputWords[0] = kind
    this.outputWords[1] = length
    return end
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

  private write(end: number): void {
    for (let at = 0; at < end; ) at += writeSync(OUTPUT, this.output, at, end - at)
  }
}
