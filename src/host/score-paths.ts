import { isAbsolute } from 'node:path'
import { isInside, realPathOf } from './files.ts'

/** A config may come from another system, so both kinds of slash count. */
export function localPath(path: string): string {
  return path.replaceAll('\\', '/')
}

/** A config may name a highscore file only inside the working directory, and not itself. */
export function isAllowedScoreFile(file: string, configFile: string): boolean {
  try {
    const target = realPathOf(localPath(file))
    const isForeignRoot = /^~|\p{Cc}/u.test(file) || (/^[a-z]:/i.test(file) && !isAbsolute(file))
    return !isForeignRoot && isInside(realPathOf('.'), target) && target !== realPathOf(configFile)
  } catch {
    // A loop of links, or a file where a folder should be.
    return false
  }
}
