import { randomUUID } from 'node:crypto'
import { appendFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { deflateSync, inflateSync } from 'node:zlib'
import { InputError } from '../../core/errors.ts'
import { onFile } from '../files.ts'
import { readPart } from '../reading.ts'

export interface ArchivePlace {
  /** In the archive's folder. */
  readonly file: string
  readonly offset: number
  readonly length: number
}

export interface ArchivedGame {
  /** The text of its replay. */
  readonly replay: string
  /** What each of its lineup's bots printed. */
  readonly output: readonly (readonly string[])[]
}

/** One worker's games, on disk, so that memory does not grow with them. */
export class GameArchive {
  private readonly name = randomUUID()
  private readonly file: string
  private bytes = 0

  constructor(folder: string) {
    this.file = join(folder, this.name)
  }

  add(game: ArchivedGame): ArchivePlace {
    const packed = deflateSync(JSON.stringify(game), { level: 1 })
    onFile(this.file, 'keep a game', () => appendFileSync(this.file, packed))
    this.bytes += packed.length
    return { file: this.name, offset: this.bytes - packed.length, length: packed.length }
  }
}

export function readArchived(folder: string, { file, offset, length }: ArchivePlace): ArchivedGame {
  const path = join(folder, basename(file))
  const packed = onFile(path, 'read a kept game', () => readPart(path, offset, length))
  try {
    return JSON.parse(inflateSync(packed).toString()) as ArchivedGame
  } catch {
    throw new InputError('a kept game in it is damaged: remove this file, and its games are played again', {
      file: path,
    })
  }
}
