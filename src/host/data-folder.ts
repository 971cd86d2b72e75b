import { join } from 'node:path'
import envPaths from 'env-paths'

/** A path in the user's own data: highscores, settings and the last game. */
export function dataPath(...parts: string[]): string {
  return join(process.env.PACGUM_DATA_DIR || envPaths('pacgum', { suffix: '' }).data, ...parts)
}
