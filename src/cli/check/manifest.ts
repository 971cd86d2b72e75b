import { aboutFile } from '../../core/errors.ts'
import { readManifest } from '../../host/bots/manifest.ts'
import type { Report } from './report.ts'

/** Its commands are shown, and not run. */
export function checkManifest(file: string): Report {
  const manifest = aboutFile(file, () => readManifest(file))
  const commands = Object.entries(manifest).flatMap(([key, command]) => (command ? `${key}: ${command}` : []))
  return { file, ok: true, notices: [], lines: ["a bot's manifest", ...commands] }
}
