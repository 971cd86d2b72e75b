// A class's work as a course site hands it over, with one submission for each student.

import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { stemOf } from '../../formats/text/source.ts'
import { numbered } from '../arena/names.ts'
import { isFolder } from '../files.ts'
import { groupBy } from '../groups.ts'
import type { Scratch } from '../scratch.ts'
import { isArchive, unpack } from './archive.ts'
import { classEntriesOf, isOneBot } from './class-folder.ts'
import { isOtherWork, isRunnable, withoutTxt } from './file-kinds.ts'
import { GRADESCOPE_LIST, isFromSite, type Part, partReaderOf, withoutCanvasCount } from './sites.ts'
import { innermost, type Submission, submissionOf } from './submission.ts'

export interface Download {
  readonly submissions: readonly Submission[]
  /** The files that are nobody's work. */
  readonly skipped: readonly string[]
  /** False for an archive that holds one bot. */
  readonly isClass: boolean
}

interface Entry {
  readonly file: string
  /** Present if a site has named it. */
  readonly part?: Part
}

/** Of two files that Canvas has numbered, the later is the one that is meant. Data keeps its number too, which may be its own. */
function filesByOwnName(entries: readonly Entry[]): Map<string, string> {
  const byUpload = entries.toSorted((a, b) => (a.part?.upload ?? 0) - (b.part?.upload ?? 0))
  const isData = (name: string): boolean => !isRunnable(withoutTxt(name)) && !isArchive(name)
  const namesOf = ({ file, part }: Entry): string[] => {
    if (part?.site !== 'canvas') return [part?.name ?? file]
    const own = withoutCanvasCount(part.name)
    return isData(own) ? [own, part.name] : [own]
  }
  // Moodle has a folder for each kind of thing that was handed in, and only one is for files.
  const moodles = entries.filter(({ file }) => /_assignsubmission_file_?$/.test(file))
  return new Map([...byUpload, ...moodles].flatMap((entry) => namesOf(entry).map((name) => [name, entry.file])))
}

function titleOf({ file, part }: Entry): string {
  return part?.students.map(({ name }) => name.replace(/[/\\]|^\.+/g, '-')).join(' and ') ?? file
}

function readFolder(folder: string, shown: string, scratch: Scratch, ours: readonly string[]): Download {
  const partOf = partReaderOf(folder)
  const isOurs = (file: string): boolean => ours.some((own) => resolve(own) === resolve(folder, file))
  const entries = classEntriesOf(folder)
    .filter((file) => !isOurs(file) && file !== GRADESCOPE_LIST)
    .map((file): Entry => ({ file, part: partOf(file) }))
  const mayRun = ({ file }: Entry): boolean =>
    isFolder(join(folder, file)) || isRunnable(withoutTxt(file)) || isArchive(file)
  const stems = new Set(entries.filter(mayRun).map(({ file }) => stemOf(withoutTxt(file))))
  // Beside ann.py, an ann.pdf is her write-up. Any other file is taken for the teacher's notes.
  const isEntered = (entry: Entry): boolean =>
    entry.part !== undefined || mayRun(entry) || (isOtherWork(entry.file) && !stems.has(stemOf(entry.file)))
  const groups = [
    ...groupBy(entries.filter(isEntered), ({ file, part }) => (part ? `${part.site}/${part.key}` : file)).values(),
  ]
  const titles = numbered(groups.map(([first]) => titleOf(first)))
  const submissions = groups.map((group, index) => {
    const [{ part }] = group
    const sources = new Map(Array.from(filesByOwnName(group), ([name, file]) => [name, join(folder, file)]))
    const isLate = group.some((entry) => entry.part?.isLate)
    const origin = part && { site: part.site, students: part.students, isLate }
    return submissionOf(join(shown, titles[index]), sources, scratch, origin)
  })
  const skipped = entries.filter((entry) => !isEntered(entry)).map(({ file }) => join(shown, file))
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
