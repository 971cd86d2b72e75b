import { join } from 'node:path'
import { type LevelContent, LevelGatherer } from '../app/choosing/content.ts'
import { LIMITS } from '../core/limits.ts'
import { type LevelFile, parseLevel } from '../formats/level/level.ts'
import { levelsAmong } from '../formats/level/level-formats.ts'
import { inByteOrder } from '../formats/text/source.ts'
import { isFolder, listFolder } from './files.ts'
import { readText } from './reading.ts'

export function readLevel(file: string): LevelFile {
  return parseLevel(readText(file, LIMITS.smallFileBytes), file)
}

export function levelFilesIn(folder: string, extensions?: readonly string[]): string[] {
  const names = levelsAmong(listFolder(folder), extensions)
  return names.sort(inByteOrder).map((name) => join(folder, name))
}

/** A folder stands for its levels, of which a refused one is named and skipped. A file named itself must read. */
export function readLevels(paths: readonly string[], extensions?: readonly string[]): LevelContent {
  const gatherer = new LevelGatherer()
  for (const path of paths) {
    const maySkip = isFolder(path)
    for (const file of maySkip ? levelFilesIn(path, extensions) : [path]) {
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
