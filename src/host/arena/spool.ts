import { appendFileSync, closeSync, openSync, readSync } from 'node:fs'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import type { Side } from '../bots/spec.ts'
import { onFile } from '../files.ts'

export interface SpoolPlace {
  readonly worker: number
  readonly offset: number
  readonly length: number
}

export interface SpooledGame {
  /** The text of its replay. */
  readonly replay: string
  readonly output: Readonly<Record<Side, readonly string[]>>
}

const fileOf = (folder: string, worker: number): string => `${folder}/${worker}`

/** One worker's games, on disk, so that memory does not grow with them. */
export class Spool {
  private readonly file: string
  private readonly worker: number
  private bytes = 0

  constructor(folder: string, worker: number) {
    this.file = fileOf(folder, worker)
    this.worker = worker
  }

  add(game: SpooledGame): SpoolPlace {
    const packed = deflateRawSync(JSON.stringify(game), { level: 1 })
    onFile(this.file, 'keep a game for the report', () => appendFileSync(this.file, packed))
    this.bytes += packed.length
    return { worker: this.worker, offset: this.bytes - packed.length, length: packed.length }
  }
}

export function readSpooled(folder: string, { worker, offset, length }: SpoolPlace): SpooledGame {
  const packed = Buffer.alloc(length)
  const descriptor = openSync(fileOf(folder, worker), 'r')
  try {
    readSync(descriptor, packed, 0, length, offset)
  } finally {
    closeSync(descriptor)
  }
  return JSON.parse(inflateRawSync(packed).toString()) as SpooledGame
}
