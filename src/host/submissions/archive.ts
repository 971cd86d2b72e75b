import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { crc32 } from 'node:zlib'
import { type UnzipFileFilter, unzipSync } from 'fflate'
import { aboutFile, InputError, unlessRefused } from '../../core/errors.ts'
import { describeValue } from '../../core/text.ts'
import { extensionOf } from '../../formats/text/source.ts'
import { onFile } from '../files.ts'
import { isRunnable } from './file-kinds.ts'
import { checksumsOf } from './zip-checksums.ts'

const MOST_GIGABYTES = 1
const MOST_FILES = 100_000
const MOST_DEPTH = 32
const MAC_EXTRAS = '__MACOSX'
/** An archive does not always say which files are programs. */
const MAY_BE_RUN = 0o755

/** What has been unpacked so far. Archives that share one share the limits. */
export interface Unpacked {
  files: number
  bytes: number
}

export const isArchive = (path: string): boolean => extensionOf(path) === '.zip'

/** macOS writes UTF-8 without saying so, which is then read a byte to a character. */
function nameOf(entry: string): string {
  const decoded = Buffer.from(entry, 'latin1').toString()
  return Buffer.from(decoded).toString('latin1') === entry ? decoded : entry
}

/** Windows' own tools have written backslashes. */
const partsOf = (entry: string): string[] => nameOf(entry).split(/[/\\]/)

function checkPath(entry: string): void {
  const parts = partsOf(entry)
  // Dropbox lists the top folder as /.
  if ((parts[0] === '' && entry !== '/') || /^[a-z]:/i.test(entry) || parts.includes('..'))
    throw new InputError(`it holds a path that leads out of it, ${describeValue(entry)}`)
  if (parts.length > MOST_DEPTH) throw new InputError(`it holds folders more than ${MOST_DEPTH} deep`)
}

function readArchive(archive: string): Buffer {
  const stats = statSync(archive)
  if (!stats.isFile()) throw new InputError('not a plain file')
  checkLimits({ files: 1, bytes: stats.size })
  return readFileSync(archive)
}

function checkLimits({ files, bytes }: Unpacked): void {
  if (files > MOST_FILES) throw new InputError(`it holds more than the limit of ${MOST_FILES} files`)
  if (bytes > MOST_GIGABYTES * 2 ** 30) throw new InputError(`it holds more than the limit of ${MOST_GIGABYTES} GB`)
}

function unlessDamaged<Value>(read: () => Value): Value {
  try {
    return read()
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('it is cut short, damaged, locked, or not a zip file')
  }
}

/** All is measured before anything is unpacked, and no file can unpack to more than it says. */
function entriesIn(packed: Buffer, unpacked: Unpacked = { files: 0, bytes: 0 }): string[] {
  const entries: string[] = []
  const filter: UnzipFileFilter = ({ name, size, originalSize }) => {
    checkPath(name)
    entries.push(name)
    unpacked.files++
    unpacked.bytes += Math.max(size, originalSize)
    checkLimits(unpacked)
    return false
  }
  unlessDamaged(() => unzipSync(packed, { filter }))
  return entries
}

const isOwn = (entry: string): boolean => partsOf(entry)[0] !== MAC_EXTRAS
const isFile = (entry: string): boolean => partsOf(entry).at(-1) !== ''

const onArchive = <Value>(archive: string, work: (packed: Buffer) => Value): Value =>
  aboutFile(basename(archive), () => onFile(archive, 'unpack it', () => work(readArchive(archive))))

/** Its files' names, without their folders. None if it cannot be unpacked. */
export function namesIn(archive: string): string[] {
  const entries = unlessRefused(
    () => onArchive(archive, entriesIn),
    () => [],
  )
  return entries.filter((entry) => isOwn(entry) && isFile(entry)).flatMap((entry) => partsOf(entry).slice(-1))
}

/** A link in it becomes a plain file. It never replaces another version of a source. */
export function unpack(archive: string, folder: string, unpacked?: Unpacked): void {
  onArchive(archive, (packed) => {
    const entries = entriesIn(packed, unpacked)
    const sums = unlessDamaged(() => checksumsOf(packed, entries))
    const files = unlessDamaged(() => unzipSync(packed, { filter: ({ name }) => isOwn(name) && isFile(name) }))
    // A bot may write into a folder that is empty.
    for (const entry of entries.filter(isOwn))
      mkdirSync(join(folder, ...partsOf(entry).slice(0, -1)), { recursive: true })
    for (const [entry, bytes] of Object.entries(files)) {
      const path = join(folder, ...partsOf(entry))
      const refusal = (reason: string): InputError =>
        new InputError(`its file ${describeValue(nameOf(entry))} ${reason}`)
      if (sums.get(entry) !== crc32(bytes)) throw refusal('is damaged or locked')
      if (isRunnable(path) && existsSync(path) && !readFileSync(path).equals(bytes))
        throw refusal('was handed in twice, and the two differ: keep one')
      writeFileSync(path, bytes, { mode: MAY_BE_RUN })
    }
  })
}
