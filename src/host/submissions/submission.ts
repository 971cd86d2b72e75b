// One student's work, made fit to run.

import { lstatSync, mkdirSync, renameSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { InputError } from '../../core/errors.ts'
import { copyEntrant } from '../bots/isolation/copies.ts'
import { entriesOf } from '../bots/sources.ts'
import { whyUnfit } from '../bots/spec.ts'
import { isFolder, isTaken, onFile, realPathOf } from '../files.ts'
import type { Scratch } from '../scratch.ts'
import { isArchive, unpack } from './archive.ts'
import { holdsBot } from './class-folder.ts'
import { isRunnable, withoutTxt } from './file-kinds.ts'
import type { Origin } from './sites.ts'

/** An archive in an archive, as when a student zips the zip. */
const MOST_LAYERS = 3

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

/** An archive beside a bot is its data, and stays packed. */
function untidyIn(folder: string): string[] {
  const entries = entriesOf(folder).filter((entry) => lstatSync(join(folder, entry)).isFile())
  const misnamed = entries.filter((entry) => withoutTxt(entry) !== entry && !entries.includes(withoutTxt(entry)))
  if (misnamed.length > 0 || entries.some(isRunnable)) return misnamed
  return entries.some(isArchive) && !holdsBot(folder) ? entries.filter(isArchive) : []
}

function tidy(top: string): void {
  const unpacked = { files: 0, bytes: 0 }
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    const folder = innermost(top)
    for (const entry of untidyIn(folder)) {
      // An archive is moved aside first, since it may hold its own namesake.
      const moved = isArchive(entry) ? join(dirname(top), entry) : join(folder, withoutTxt(entry))
      renameSync(join(folder, entry), moved)
      if (isArchive(entry)) unpack(moved, folder, unpacked)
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
    const isAsItIs = isFolder(path)
      ? untidyIn(innermost(path)).length === 0
      : ownName === basename(path) && isRunnable(ownName)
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
