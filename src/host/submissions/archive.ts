import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { crc32 } from 'node:zlib'
import { type UnzipFileFilter, type Unzipped, unzipSync } from 'fflate'
import { aboutFile, InputError, unlessRefused } from '../../core/errors.ts'
import { describeValue } from '../../core/text.ts'
import { extensionOf } from '../../formats/text/source.ts'
import { onFile } from '../files.ts'

const MOST_GIGABYTES = 1
const MOST_FILES = 100_000
const MOST_DEPTH = 32
const MAC_EXTRAS = '__MACOSX'
/** An archive does not always say which files are programs. */
const MAY_BE_RUN = 0o755
/** The archive ends in a list of its files, whose entries begin with this, and have a checksum so far in. */
const ENTRY = { mark: 'PK\x01\x02', sumAt: 16 }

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
function partsOf(entry: string): string[] {
  const parts = nameOf(entry).split(/[/\\]/)
  if (parts[0] === '' || /^[a-z]:/i.test(entry) || parts.includes('..'))
    throw new InputError(`it holds a path that leads out of it, ${describeValue(entry)}`)
  if (parts.length > MOST_DEPTH) throw new InputError(`it holds folders more than ${MOST_DEPTH} deep`)
  return parts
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

function unzip(packed: Buffer, filter: UnzipFileFilter): Unzipped {
  try {
    return unzipSync(packed, { filter })
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('it is cut short, damaged, locked, or not a zip file')
  }
}

/** Each one's path. All is measured before anything is unpacked, and no file can unpack to more than it says. */
function entriesIn(packed: Buffer, unpacked: Unpacked = { files: 0, bytes: 0 }): string[][] {
  const paths: string[][] = []
  unzip(packed, ({ name, size, originalSize }) => {
    paths.push(partsOf(name))
    unpacked.files++
    unpacked.bytes += Math.max(size, originalSize)
    checkLimits(unpacked)
    return false
  })
  return paths
}

/** fflate neither checks them nor tells them. It reads more than there are, since a mark may also occur by chance. */
function checksumsIn(packed: Buffer, entries: number): Set<number> {
  const sums: number[] = []
  for (let at = packed.length - ENTRY.sumAt - 3; at > 0 && sums.length < 2 * entries; ) {
    at = packed.lastIndexOf(ENTRY.mark, at - 1)
    if (at >= 0) sums.push(packed.readUInt32LE(at + ENTRY.sumAt))
  }
  return new Set(sums)
}

const onArchive = <Value>(archive: string, work: (packed: Buffer) => Value): Value =>
  aboutFile(basename(archive), () => onFile(archive, 'unpack it', () => work(readArchive(archive))))

/** Its files' names, without their folders. None if it cannot be unpacked. */
export function namesIn(archive: string): string[] {
  const pathsIn = (packed: Buffer): string[][] => entriesIn(packed).filter(([top]) => top !== MAC_EXTRAS)
  return unlessRefused(
    () => onArchive(archive, pathsIn),
    () => [],
  ).flatMap((parts) => parts.slice(-1))
}

/** A link in it becomes a plain file. */
export function unpack(archive: string, folder: string, unpacked?: Unpacked): void {
  onArchive(archive, (packed) => {
    const sums = checksumsIn(packed, entriesIn(packed, unpacked).length)
    const files = unzip(packed, ({ name }) => !/[/\\]$/.test(name) && partsOf(name)[0] !== MAC_EXTRAS)
    for (const [entry, bytes] of Object.entries(files)) {
      if (!sums.has(crc32(bytes))) throw new InputError(`its file ${describeValue(nameOf(entry))} is damaged or locked`)
      const path = join(folder, ...partsOf(entry))
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, bytes, { mode: MAY_BE_RUN })
    }
  })
}
