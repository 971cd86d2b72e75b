import { appendFileSync, closeSync, openSync, readSync } from 'node:fs'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { onFile } from '../files.ts'

export interface ArchivePlace {
  readonly worker: number
  readonly offset: number
  readonly length: number
}

export interface ArchivedGame {
  /** The text of its replay. */
  readonly replay: string
  /** What each of its lineup's bots printed. */
  readonly output: readonly (readonly string[])[]
}

const fileOf = (folder: string, worker: number): string => `${folder}/${worker}`

/** One worker's games, on disk, so that memory does not grow with them. */
export class GameArchive {
  private readonly file: string
  private readonly worker: number
  private bytes = 0

  constructor(folder: string, worker: number) {
    this.file = fileOf(folder, worker)
    this.worker = worker
  }

  add(game: ArchivedGame): ArchivePlace {
    const packed = deflateRawSync(JSON.stringify(game), { level: 1 })
    onFile(this.file, 'keep a game for the report', () => appendFileSync(this.file, packed))
    this.bytes += packed.length
    return { worker: this.worker, offset: this.bytes - packed.length, length: packed.length }
  }
}

export function readArchived(folder: string, { worker, offset, length }: ArchivePlace): ArchivedGame {
  const packed = Buffer.alloc(length)
  const descriptor = openSync(fileOf(folder, worker), 'r')
  try {
    readSync(descriptor, packed, 0, length, offset)
  } finally {
    closeSync(descriptor)
  }
  return JSON.parse(inflateRawSync(packed).toString()) as ArchivedGame
}
