// A class's work as a course site hands it over, with one submission for each student.
import { lstatSync, mkdirSync, renameSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { InputError } from '../../core/errors.ts'
import { printable } from '../../core/text.ts'
import { stemOf } from '../../formats/text/source.ts'
import { copyEntrant } from '../bots/isolation/copies.ts'
import { entriesOf } from '../bots/sources.ts'
import { isFolder, onFile, realPathOf } from '../files.ts'
import type { Scratch } from '../scratch.ts'
import { isArchive, unpack } from './archive.ts'
import { classEntriesOf, holdsBot, isOneBot, isRunnable } from './class-folder.ts'
import { GRADESCOPE_LIST, isFromSite, type Origin, type Part, partReaderOf, withoutCanvasCount } from './sites.ts'

/** Somebody's work, though no bot. Any other file is taken for the teacher's notes. */
const HANDED_IN = /\.(rar|7z|tar|gz|tgz|bz2|xz|ipynb|jar|class|pyc|exe|c|cs|go|kt|rb|rs|docx?|odt|rtf|pdf)$/i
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

export interface Download {
  readonly submissions: readonly Submission[]
  /** The files that are nobody's work. */
  readonly skipped: readonly string[]
  /** False for an archive that holds one bot. */
  readonly isClass: boolean
}

/** Notepad adds `.txt`, and some sites take nothing else. */
function withoutTxt(name: string): string {
  const bare = name.replace(/\.txt$/i, '')
  return isRunnable(bare) ? bare : name
}

/** If it holds nothing but a folder, what that holds. */
function innermost(folder: string, isKept: (folder: string) => boolean = () => false): string {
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
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    const folder = innermost(top)
    for (const entry of untidyIn(folder)) {
      // An archive is moved aside first, since it may hold its own namesake.
      const moved = isArchive(entry) ? join(dirname(top), entry) : join(folder, withoutTxt(entry))
      renameSync(join(folder, entry), moved)
      if (isArchive(entry)) unpack(moved, folder)
    }
  }
}

/** Of two files that Canvas has numbered, the later is the one that is meant. Data keeps its number too, which may be its own. */
function ownNamesOf(parts: readonly (readonly [entry: string, part: Part])[]): Map<string, string> {
  const byUpload = parts.toSorted(([, a], [, b]) => (a.upload ?? 0) - (b.upload ?? 0))
  const nameOf = ({ site, name }: Part): string => (site === 'canvas' ? withoutCanvasCount(name) : name)
  const isData = (name: string): boolean => !isRunnable(withoutTxt(name)) && !isArchive(name)
  return new Map([
    ...byUpload.map(([entry, part]) => [nameOf(part), entry] as const),
    ...byUpload.filter(([, part]) => isData(nameOf(part))).map(([entry, { name }]) => [name, entry] as const),
  ])
}

/** `sources` has each file or folder by its own name, which is empty for a folder whose contents are meant. */
function submissionOf(name: string, sources: Map<string, string>, scratch: Scratch, origin?: Origin): Submission {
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
    return { name, path, origin, fault: printable(`cannot be run: ${error.message}`) }
  }
}

function readFolder(folder: string, shown: string, scratch: Scratch, ours: readonly string[]): Download {
  const partOf = partReaderOf(folder)
  const isOurs = (entry: string): boolean => ours.some((own) => resolve(own) === resolve(folder, entry))
  const groups = new Map<string, [string, Part | undefined][]>()
  const skipped: string[] = []
  for (const entry of classEntriesOf(folder).filter((name) => !isOurs(name) && name !== GRADESCOPE_LIST)) {
    const part = partOf(entry)
    const isWork =
      isFolder(join(folder, entry)) || isRunnable(withoutTxt(entry)) || isArchive(entry) || HANDED_IN.test(entry)
    const key = part ? `${part.site}/${part.key}` : entry
    if (!part && !isWork) skipped.push(join(shown, entry))
    else if (!groups.get(key)?.push([entry, part])) groups.set(key, [[entry, part]])
  }
  const names = new Set<string>()
  const submissions = Array.from(groups.values(), (parts) => {
    const [[entry, first]] = parts
    const own = first ? ownNamesOf(parts as [string, Part][]) : new Map([[entry, entry]])
    // Moodle has a folder for each kind of thing that was handed in, and only one is for files.
    const files = parts.find(([other]) => /_assignsubmission_file_?$/.test(other))
    if (files) own.set('', files[0])
    const sources = new Map(Array.from(own, ([ownName, source]) => [ownName, join(folder, source)]))
    const title = first?.students.map(({ name }) => name.replace(/[/\\]|^\.+/g, '-')).join(' and ') ?? entry
    let name = join(shown, title)
    for (let number = 2; names.has(name); number++) name = join(shown, `${title}-${number}`)
    names.add(name)
    const origin = first && {
      site: first.site,
      students: first.students,
      isLate: parts.some(([, part]) => part?.isLate),
    }
    return submissionOf(name, sources, scratch, origin)
  })
  return { submissions, skipped, isClass: true }
}

/** One student's file, folder or archive. */
export function readSubmission(path: string, scratch: Scratch): Submission {
  return submissionOf(path, new Map([[isFolder(path) ? '' : basename(path), path]]), scratch)
}

/** A folder or an archive. `ours` are folders of Pacgum's output. */
export function readDownload(path: string, scratch: Scratch, ours: readonly string[] = []): Download {
  if (isFolder(path)) {
    // A site's archive may have been unpacked into a folder of its own.
    const inner = innermost(path, isFromSite)
    const folder = isFromSite(inner) ? inner : path
    return readFolder(folder, folder, scratch, ours)
  }
  const top = join(scratch.newFolder(), stemOf(path) || 'bot')
  mkdirSync(top)
  unpack(path, top)
  const folder = innermost(top, isFromSite)
  if (!isOneBot(folder)) return readFolder(folder, path, scratch, [])
  return { submissions: [{ name: path, path: folder, isTidied: true }], skipped: [], isClass: false }
}
