import { InputError } from '../../core/errors.ts'
import { readManifest } from '../../host/bots/manifest.ts'
import type { Report } from './report.ts'

/** Its commands are shown, and not run. */
export function checkManifest(file: string): Report {
  try {
    const commands = Object.entries(readManifest(file)).flatMap(([key, command]) =>
      command ? `${key}: ${command}` : [],
    )
    return { file, ok: true, notices: [], lines: ["a bot's manifest", ...commands] }
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(error.reason, { file, line: error.line, column: error.column })
      : error
  }
}
