import type { Content } from '../app/storage.ts'
import { LIMITS } from '../core/limits.ts'
import { type ConfigReading, parseConfig } from '../formats/config.ts'
import { mazeRulesOf } from '../games/maze/given-rules.ts'
import { readText } from './files.ts'
import { isAllowedScoreFile, localPath } from './score-paths.ts'

export function readConfig(file: string): ConfigReading {
  return parseConfig(readText(file, LIMITS.smallFileBytes), (path) => isAllowedScoreFile(path, file))
}

export function contentOfConfig(file: string, { config, notices }: ConfigReading = readConfig(file)): Content {
  const scoreFile = config.highscore_filename
  return {
    config: mazeRulesOf(config),
    // Even the default name may be the config itself, or a link to elsewhere.
    scoreFile: isAllowedScoreFile(scoreFile, file) ? localPath(scoreFile) : undefined,
    source: file,
    notices: notices.map((notice) => `${file}: ${notice}`),
  }
}
