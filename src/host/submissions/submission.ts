// One student's work, made fit to run.

import { lstatSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { copyEntrant } from '../bots/isolation/copies.ts'
import { manifestIn } from '../bots/manifest.ts'
import { entriesOf } from '../bots/sources.ts'
import { whyUnfit } from '../bots/spec.ts'
import { isFolder, isTaken, onFile, realPathOf } from '../files.ts'
import { readText } from '../reading.ts'
import type { Scratch } from '../scratch.ts'
import { isArchive, namesIn, unpack } from './archive.ts'
import { holdsBot } from './class-folder.ts'
import { isRunnable, withoutTxt } from './file-kinds.ts'
import type { Origin } from './sites.ts'

/** An archive in an archive, as when a student zips the zip. */
const MOST_LAYERS = 4
/** How far below a write-up the work is looked for. */
const MOST_FOLDERS = 2

export interface Submission {
  /** As the results name it. */
  readonly name: string
  /** The file or folder that is run. */
  readonly path: string
  /** Present if that is not what was handed in, but a tidied copy which lasts for the run. */
  readonly isTidied?: true
  readonly origin?: Origin
  /** Present if it could not be tidied. */
  readonly fault?: string
}

/** If it holds nothing but a folder, what that holds. */
export function innermost(folder: string, isKept: (folder: string) => boolean = () => false): string {
  const [only, other] = entriesOf(folder)
  const isWrapper = only && !other && !isKept(folder) && lstatSync(join(folder, only)).isDirectory()
  return isWrapper ? innermost(join(folder, only), isKept) : folder
}

/** The plain files in it, and so many folders down. */
function filesIn(folder: string, depth: number): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry)
    const stats = lstatSync(path)
    if (stats.isDirectory()) return depth > 0 ? filesIn(path, depth - 1) : []
    return stats.isFile() ? path : []
  })
}

/** The files to rename or unpack. Where there is a bot, archives and subfolders are its data. */
function untidyIn(top: string): string[] {
  const folder = resolve(innermost(top))
  const files = filesIn(folder, MOST_FOLDERS)
  const misnamed = files.filter((file) => withoutTxt(file) !== file && !files.includes(withoutTxt(file)))
  const archives = files.filter(isArchive)
  if (misnamed.length + archives.length === 0) return []
  if (manifestIn(folder) || holdsBot(folder)) return misnamed.filter((file) => dirname(file) === folder)
  if (misnamed.length > 0) return misnamed
  // Beside a script that is no bot, such as one for training, it may hold the bot.
  const sources = files.filter(isRunnable).map((file) => basename(file))
  const addsSource = (archive: string): boolean =>
    namesIn(archive).some((name) => isRunnable(name) && !sources.includes(name))
  return sources.length > 0 ? archives.filter(addsSource) : archives
}

/** Notepad and PowerShell may have made it UTF-16 too, which no compiler reads. */
function restoreSource(file: string): void {
  const source = withoutTxt(file)
  renameSync(file, source)
  if (readFileSync(source).includes(0)) writeFileSync(source, readText(source, LIMITS.largeFileBytes))
}

function tidy(top: string): void {
  const unpacked = { files: 0, bytes: 0 }
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    for (const file of untidyIn(top)) {
      if (!isArchive(file)) restoreSource(file)
      else {
        // It is moved aside first, since it may hold its own namesake.
        const moved = join(dirname(top), basename(file))
        renameSync(file, moved)
        unpack(moved, dirname(file), unpacked)
      }
    }
  }
}

/** `sources` has each file or folder by its own name, which is empty for a folder whose contents are meant. */
export function submissionOf(
  name: string,
  sources: Map<string, string>,
  scratch: Scratch,
  origin?: Origin,
): Submission {
  const [[ownName, path]] = sources
  try {
    const isAsItIs = isFolder(path) ? untidyIn(path).length === 0 : ownName === basename(path) && isRunnable(ownName)
    if (sources.size === 1 && isAsItIs) return { name, path, origin }
    const folder = join(scratch.newFolder(), 'bot')
    mkdirSync(folder)
    for (const [own, source] of sources) {
      const entries = own === '' ? entriesOf(source).map((entry) => [entry, join(source, entry)]) : [[own, source]]
      // Only what the teacher has put in the class's folder may be a link.
      const isCopied = ([, from]: string[]): boolean => own !== '' || !lstatSync(from).isSymbolicLink()
      for (const [entry, from] of entries.filter(isCopied))
        onFile(entry, 'copy it', () => copyEntrant(realPathOf(from), join(folder, entry)))
    }
    onFile(basename(name), 'read it', () => tidy(folder))
    return { name, path: folder, isTidied: true, origin }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { name, path, origin, fault: whyUnfit(error) }
  }
}

/** One student's file, folder or archive. */
export function readSubmission(path: string, scratch: Scratch): Submission {
  // That is the marker's slip, and must not be anybody's mark.
  if (!isTaken(path)) throw new InputError('no such file or folder', { file: path })
  return submissionOf(path, new Map([[isFolder(path) ? '' : basename(path), path]]), scratch)
}
