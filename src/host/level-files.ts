import { join } from 'node:path'
import type { Content } from '../app/storage.ts'
import { InputError } from '../core/errors.ts'
import type { Level, LevelReading } from '../core/level.ts'
import { LIMITS } from '../core/limits.ts'
import { counted } from '../core/text.ts'
import { parseLevel } from '../formats/level.ts'
import { extensionOf, inByteOrder } from '../formats/source.ts'
import { isFolder, listFolder, readText } from './files.ts'

export function readLevel(file: string): LevelReading {
  return parseLevel(readText(file, LIMITS.smallFileBytes), file)
}

export function screenFilesIn(folder: string): string[] {
  const names = listFolder(folder).filter((name) => extensionOf(name) === '.screen')
  return names.sort(inByteOrder).map((name) => join(folder, name))
}

/** A folder stands for its `.screen` files, of which a refused one is named and skipped. A file named itself must read. */
export function readLevels(paths: readonly string[]): Content & { readonly levels: Level[] } {
  const levels: Level[] = []
  const notices: string[] = []
  const read: string[] = []
  for (const path of paths) {
    const maySkip = isFolder(path)
    for (const file of maySkip ? screenFilesIn(path) : [path]) {
      try {
        const reading = readLevel(file)
        levels.push(reading.level)
        read.push(file)
        notices.push(...reading.notices.map((notice) => `${file}: ${notice}`))
      } catch (error) {
        if (!maySkip || !(error instanceof InputError)) throw error
        notices.push(`skipped ${error.message}`)
      }
    }
  }
  return { levels, notices, source: read.length === 1 ? read[0] : counted(read.length, 'file') }
}
