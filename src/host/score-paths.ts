import { lstatSync, realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'

/** Where a path leads through any links, even if its last parts do not exist yet. */
function realPathOf(path: string): string {
  if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync.native(path)
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path))
}

/** A config may come from another system, so both kinds of slash count. */
export function localPath(path: string): string {
  return path.replaceAll('\\', '/')
}

/** A config may name a highscore file only inside the working directory, and not itself. */
export function isAllowedScoreFile(file: string, configFile: string): boolean {
  try {
    const target = realPathOf(resolve(localPath(file)))
    const inside = relative(realPathOf(process.cwd()), target)
    const isForeignRoot = /^~|\p{Cc}/u.test(file) || (/^[a-z]:/i.test(file) && !isAbsolute(file))
    return (
      !isForeignRoot &&
      inside.split(sep)[0] !== '..' &&
      !isAbsolute(inside) &&
      target !== realPathOf(resolve(configFile))
    )
  } catch {
    // A broken link, or a file where a folder should be.
    return false
  }
}
