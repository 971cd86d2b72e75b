import { basename, resolve } from 'node:path'
import { stemOf } from '../../formats/text/source.ts'
import { languageOf } from '../bots/languages.ts'
import { isManifest } from '../bots/manifest.ts'
import type { BotSpec } from '../bots/spec.ts'

const FILE_NAME_CHARACTERS = 60

/** Without its folders and its extension. */
export function shortNameOf({ name, folder }: BotSpec): string {
  if (folder === undefined) return name
  const own = basename(resolve(name)).replace(/(?<=.)\.(zip|txt)$/i, '')
  if (isManifest(own)) return basename(folder)
  return languageOf(own) ? stemOf(own) : own
}

/** Namesakes are numbered, even if they differ in case, as some file systems ignore it. */
export function numbered(names: readonly string[], taken: readonly string[] = []): string[] {
  const used = new Set(taken.map((name) => name.toLowerCase()))
  return names.map((base) => {
    let name = base
    for (let number = 2; used.has(name.toLowerCase()); number++) name = `${base}-${number}`
    used.add(name.toLowerCase())
    return name
  })
}

/** A different name for each, which any file system takes. */
export function fileNamesOf(names: readonly string[], taken?: readonly string[]): string[] {
  const safe = names.map((name) => name.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, '-').slice(-FILE_NAME_CHARACTERS))
  return numbered(
    safe.map((name) => name.replace(/^[.\p{Cs}-]+|[.-]+$/gu, '') || 'bot'),
    taken,
  )
}
