import { resolve } from 'node:path'
import type { Content } from '../app/choosing/content.ts'
import { contentOfConfigReading } from '../app/choosing/content.ts'
import { LIMITS } from '../core/limits.ts'
import { type ConfigReading, parseConfig } from '../formats/config/config.ts'
import { readText } from './reading.ts'
import { isAllowedScoreFile, localPath } from './score-paths.ts'

export function readConfig(file: string): ConfigReading {
  return parseConfig(readText(file, LIMITS.smallFileBytes), (path) => isAllowedScoreFile(path, file))
}

export function contentOfConfig(file: string, reading: ConfigReading = readConfig(file)): Content {
  const named = reading.config.highscore_filename
  // Even the default name may be the config itself, or a link to elsewhere.
  const scoreFile = isAllowedScoreFile(named, file)
    ? { path: resolve(localPath(named)), name: localPath(named) }
    : undefined
  return { ...contentOfConfigReading(file, reading), scoreFile }
}
