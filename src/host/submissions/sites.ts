// How course sites name what they hand over.
import { join } from 'node:path'
import { parse } from 'yaml'
import { InputError, messageOf } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { isRecord } from '../../formats/text/loose-json.ts'
import { languageOf } from '../bots/languages.ts'
import { entriesOf, isProgram, sourceAt, takesTurns } from '../bots/sources.ts'
import { isFolder } from '../files.ts'
import { readIfThere } from '../reading.ts'
import { isArchive } from './archive.ts'

export const GRADESCOPE_LIST = 'submission_metadata.yml'

/** A text or a link that was typed in has no file's number. */
const CANVAS = /^(.*?)_(?:(late)_)?([1-9]\d+)_(?:([1-9]\d+)_(.+)|((?:text|link)\.html))$/i
/** Before all the extensions of a name that a student has used before, it adds `-1`, and from the eighth time a UUID. */
const CANVAS_COUNT = /-(\d{1,2}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.[a-z]\w*)*(\.\w+)?$)/i
/** A folder, or with the option not to make folders, a file. */
const MOODLE = /^(.+?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$/
const GRADESCOPE = /^submission_\d+$/

export interface Student {
  readonly name: string
  /** What the site knows the student by. */
  readonly id?: string
  readonly email?: string
}

export interface Origin {
  readonly site: 'canvas' | 'moodle' | 'gradescope'
  /** Several, where a group handed it in. */
  readonly students: readonly Student[]
  readonly isLate?: boolean
}

/** What one entry of a download is. */
export interface Part extends Origin {
  /** The same for all that one student handed in. */
  readonly key: string
  /** The name that the student gave it, or empty for a folder of theirs. */
  readonly name: string
  /** Higher for a later upload. */
  readonly upload?: number
}

function gradescopeStudentsIn(folder: string): (entry: string) => Student[] {
  const text = readIfThere(join(folder, GRADESCOPE_LIST), LIMITS.largeFileBytes) ?? ''
  try {
    // As text, so that a student's number keeps its zeros. Ruby writes a value that recurs as an alias, which is not copied.
    const list: unknown = parse(text, { schema: 'failsafe', logLevel: 'error', maxAliasCount: -1 })
    return (entry) => {
      const submitters: unknown = isRecord(list) && isRecord(list[entry]) ? list[entry][':submitters'] : []
      return (Array.isArray(submitters) ? submitters : []).filter(isRecord).map((fields) => {
        const [name = entry, id, email] = [':name', ':sid', ':email'].map((key) =>
          typeof fields[key] === 'string' && fields[key] ? fields[key] : undefined,
        )
        return { name, id, email }
      })
    }
  } catch (error) {
    throw new InputError(messageOf(error).split('\n')[0], { file: GRADESCOPE_LIST })
  }
}

export const withoutCanvasCount = (name: string): string => name.replace(CANVAS_COUNT, '')

/** A course's own scheme can look alike, as in cs_188_20231234_alice.py: it would be one student with many bots. */
function mayBeCanvas(folder: string): boolean {
  const found = entriesOf(folder)
    .map((entry) => CANVAS.exec(entry))
    .filter((match) => match !== null)
  if (new Set(found.map(([, name]) => name)).size > 1) return true
  const isBot = (entry: string): boolean => {
    const language = languageOf(entry)
    if (isFolder(join(folder, entry)) || !language) return isFolder(join(folder, entry)) || isArchive(entry)
    const file = sourceAt(folder, entry, language)
    return isProgram(file) && takesTurns(file)
  }
  return new Set(found.filter(([entry]) => isBot(entry)).map((match) => withoutCanvasCount(match[5]))).size <= 1
}

/** What it returns gives undefined for an entry that no site has named. */
export function partReaderOf(folder: string): (entry: string) => Part | undefined {
  const studentsOf = gradescopeStudentsIn(folder)
  const isCanvas = mayBeCanvas(folder)
  return (entry) => {
    const moodle = MOODLE.exec(entry)
    if (moodle) {
      const [, name, id, own = ''] = moodle
      return { site: 'moodle', key: id, students: [{ name, id }], name: own }
    }
    const canvas = isCanvas && CANVAS.exec(entry)
    if (canvas) {
      const [, name, late, id, upload = 0, own, typed] = canvas
      const students = [{ name: name || 'student', id }]
      return {
        site: 'canvas',
        key: `${name}_${id}`,
        students,
        isLate: Boolean(late),
        name: own ?? typed,
        upload: Number(upload),
      }
    }
    const students = GRADESCOPE.test(entry) ? studentsOf(entry) : []
    return students.length > 0 ? { site: 'gradescope', key: entry, students, name: '' } : undefined
  }
}

export const isFromSite = (folder: string): boolean => entriesOf(folder).some(partReaderOf(folder))
