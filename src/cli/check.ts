import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { InputError } from '../core/errors.ts'
import { BACKUP_EXTENSION, CHALLENGE_EXTENSION } from '../formats/extensions.ts'
import { isRecordingFile } from '../formats/recording/folder.ts'
import { extensionOf } from '../formats/text/source.ts'
import { isManifest } from '../host/bots/manifest.ts'
import { isFolder } from '../host/files.ts'
import { levelFilesIn } from '../host/level-files.ts'
import { adviceFor } from '../host/mending.ts'
import { checkConfig } from './check/config.ts'
import { checkLevel } from './check/level.ts'
import { checkManifest } from './check/manifest.ts'
import { checkReplay } from './check/replay.ts'
import type { Report } from './check/report.ts'
import { say, sayJson, warn } from './output.ts'

function checkFile(file: string): Report {
  try {
    if (isFolder(file)) throw new InputError('there is no .screen or .lay file here', { file })
    if (isRecordingFile(file)) throw new InputError('recordings are tested by "pacgum -load -silent"', { file })
    if (extensionOf(file) === BACKUP_EXTENSION)
      throw new InputError('a backup is checked by "pacgum restore"', { file })
    if (extensionOf(file) === CHALLENGE_EXTENSION)
      throw new InputError('a challenge is checked by "pacgum race"', { file })
    if (isManifest(basename(file))) return checkManifest(file)
    const extension = extensionOf(file)
    return extension === '.json' ? checkConfig(file) : extension === '.replay' ? checkReplay(file) : checkLevel(file)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { file, ok: false, error: error.message, notices: [] }
  }
}

function withAdvice(report: Report): Report {
  const { ok, file, config } = report
  const isOtherKind = config || isManifest(basename(file)) || [BACKUP_EXTENSION, '.replay'].includes(extensionOf(file))
  return ok || isOtherKind ? report : { ...report, advice: adviceFor(file) }
}

function show({ file, ok, error, advice, moreErrors = [], notices, lines }: Report): void {
  if (lines) say(`${file}: ${ok ? 'ok' : 'has faults'}`)
  for (const line of lines ?? []) say(`  ${line}`.trimEnd())
  for (const notice of notices) say(`  notice: ${notice}`)
  if (error !== undefined) [error, ...moreErrors].forEach(warn)
  if (advice !== undefined) warn(advice)
}

export function check(paths: readonly string[], flags: { readonly json?: boolean }): void {
  const files = paths.flatMap((path) => {
    const inside = isFolder(path) ? levelFilesIn(path) : []
    return inside.length > 0 ? inside : [path]
  })
  const reports = files.map(checkFile).map(withAdvice)
  if (flags.json) sayJson(reports.map((report) => ({ ...report, lines: undefined, moreErrors: undefined })))
  else reports.forEach(show)
  process.exitCode = !files.every((file) => existsSync(file)) ? 2 : reports.every(({ ok }) => ok) ? 0 : 1
}
