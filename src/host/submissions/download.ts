// A class's work as a course site hands it over, with one submission for each student.

import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { stemOf } from '../../formats/text/source.ts'
import { isFolder } from '../files.ts'
import type { Scratch } from '../scratch.ts'
import { isArchive, unpack } from './archive.ts'
import { classEntriesOf, isOneBot, isRunnable } from './class-folder.ts'
import { GRADESCOPE_LIST, isFromSite, type Part, partReaderOf, withoutCanvasCount } from './sites.ts'
import { innermost, type Submission, submissionOf, withoutTxt } from './submission.ts'

/** Somebody's work, though no bot. Any other file is taken for the teacher's notes. */
const HANDED_IN = /\.(rar|7z|tar|gz|tgz|bz2|xz|ipynb|jar|class|pyc|exe|c|cs|go|kt|rb|rs|docx?|odt|rtf|pdf)$/i

export interface Download {
  readonly submissions: readonly Submission[]
  /** The files that are nobody's work. */
  readonly skipped: readonly string[]
  /** False for an archive that holds one bot. */
  readonly isClass: boolean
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
