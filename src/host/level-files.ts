import { join } from 'node:path'
import { LevelGatherer } from '../app/content.ts'
import type { Content } from '../app/storage.ts'
import type { Level, LevelReading } from '../core/level.ts'
import { LIMITS } from '../core/limits.ts'
import { parseLevel } from '../formats/level.ts'
import { extensionOf, inByteOrder } from '../formats/source.ts'
import { isFolder, listFolder } from './files.ts'
import { readText } from './reading.ts'

export function readLevel(file: string): LevelReading {
  return parseLevel(readText(file, LIMITS.smallFileBytes), file)
}

export function screenFilesIn(folder: string): string[] {
  const names = listFolder(folder).filter((name) => extensionOf(name) === '.screen')
  return names.sort(inByteOrder).map((name) => join(folder, name))
}

/** A folder stands for its `.screen` files, of which a refused one is named and skipped. A file named itself must read. */
export function readLevels(paths: readonly string[]): Content & { readonly levels: Level[] } {
  const gatherer = new LevelGatherer()
  for (const path of paths) {
    const maySkip = isFolder(path)
    for (const file of maySkip ? screenFilesIn(path) : [path]) {
      try {
        gatherer.add(file, readLevel(file))
      } catch (error) {
        if (!maySkip) throw error
        gatherer.skip(error)
      }
    }
  }
  return gatherer.content
}
