import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { type Unzipped, unzipSync } from 'fflate'
import { InputError } from '../../core/errors.ts'
import { describeValue } from '../../core/text.ts'
import { extensionOf } from '../../formats/text/source.ts'
import { onFile } from '../files.ts'

const MOST_GIGABYTES = 1
const MOST_FILES = 100_000
const MOST_DEPTH = 32
/** An archive does not always say which files are programs. */
const MAY_BE_RUN = 0o755

export const isArchive = (path: string): boolean => extensionOf(path) === '.zip'

/** macOS writes UTF-8 without saying so, which is then read a byte to a character. */
function nameOf(entry: string): string {
  const decoded = Buffer.from(entry, 'latin1').toString()
  return Buffer.from(decoded).toString('latin1') === entry ? decoded : entry
}

/** Windows' own tools have written backslashes. */
function partsOf(entry: string): string[] {
  const parts = nameOf(entry).split(/[/\\]/)
  if (parts[0] === '' || /^[a-z]:/i.test(entry) || parts.includes('..'))
    throw new InputError(`it holds a path that leads out of it, ${describeValue(entry)}`)
  if (parts.length > MOST_DEPTH) throw new InputError(`it holds folders more than ${MOST_DEPTH} deep`)
  return parts
}

function filesIn(archive: string, isWanted: (entry: string) => boolean = () => true): Unzipped {
  const tooLarge = new InputError(`it holds more than the limit of ${MOST_GIGABYTES} GB`)
  const stats = statSync(archive)
  if (!stats.isFile()) throw new InputError('not a plain file')
  if (stats.size > MOST_GIGABYTES * 2 ** 30) throw tooLarge
  const packed = readFileSync(archive)
  let [files, bytes] = [0, 0]
  try {
    // All is measured before anything is unpacked, and no file can unpack to more than it says.
    unzipSync(packed, {
      filter({ name, size, originalSize }) {
        partsOf(name)
        if (++files > MOST_FILES) throw new InputError(`it holds more than the limit of ${MOST_FILES} files`)
        if ((bytes += Math.max(size, originalSize)) > MOST_GIGABYTES * 2 ** 30) throw tooLarge
        return false
      },
    })
    return unzipSync(packed, { filter: ({ name }) => !/[/\\]$|^__MACOSX\b/.test(name) && isWanted(name) })
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('it is cut short, damaged, locked, or not a zip file')
  }
}

/** Its files' names, without their folders. None if it cannot be unpacked. */
export function namesIn(archive: string): string[] {
  const names: string[] = []
  try {
    onFile(archive, 'read it', () => filesIn(archive, (entry) => !names.push(...partsOf(entry).slice(-1))))
  } catch (error) {
    if (!(error instanceof InputError)) throw error
  }
  return names
}

/** A link in it becomes a plain file. */
export function unpack(archive: string, folder: string): void {
  const file = basename(archive)
  onFile(file, 'unpack it', () => {
    try {
      for (const [entry, bytes] of Object.entries(filesIn(archive))) {
        const path = join(folder, ...partsOf(entry))
        mkdirSync(dirname(path), { recursive: true })
        writeFileSync(path, bytes, { mode: MAY_BE_RUN })
      }
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.reason, { file }) : error
    }
  })
}
