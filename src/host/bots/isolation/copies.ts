// Copies of other people's folders. No link is ever followed, since it could lead to the teacher's own files.
import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  type Stats,
  symlinkSync,
  utimesSync,
} from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { InputError } from '../../../core/errors.ts'
import { isInside } from '../../files.ts'

const MOST_FILES = 100_000
const MOST_GIGABYTES = 2
const OWNER_MAY_WRITE = 0o600
const BLOCK_BYTES = 4096

/** Tools make these, so they are no part of a bot. */
const BY_PRODUCTS = /^(\.git|__pycache__|\.DS_Store)$/
const ENVIRONMENT_PARTS = /^(\..*|pyvenv\.cfg|CACHEDIR\.TAG|bin|scripts|lib|lib64|include|share|etc|man)$/i

/** Installed packages, which are many and which a bot only reads. A virtual environment may share a bot's own folder. */
export function holdsPackages(folder: string): boolean {
  const hasEnvironment = (path: string): boolean => existsSync(join(path, 'pyvenv.cfg'))
  const isPart = (name: string): boolean => ENVIRONMENT_PARTS.test(name)
  if (hasEnvironment(folder)) return readdirSync(folder).every(isPart)
  return basename(folder) === 'node_modules' || (isPart(basename(folder)) && hasEnvironment(dirname(folder)))
}

/** Each folder comes before what it holds. */
function* entriesUnder(path: string, isEntered: (folder: string) => boolean): Generator<[string, Stats]> {
  const stats = lstatSync(path)
  yield [path, stats]
  if (!stats.isDirectory() || !isEntered(path)) return
  for (const name of readdirSync(path)) yield* entriesUnder(join(path, name), isEntered)
}

/** A link is given its `target`, or left out if that is undefined. */
function copyEntry(from: string, stats: Stats, to: string, target?: string): void {
  if (target !== undefined) symlinkSync(target, to, 'junction')
  else if (stats.isDirectory()) mkdirSync(to)
  else if (stats.isFile()) {
    copyFileSync(from, to, constants.COPYFILE_FICLONE)
    chmodSync(to, (stats.mode & 0o777) | OWNER_MAY_WRITE)
    // Tools such as make go by them.
    utimesSync(to, stats.atime, stats.mtime)
  }
}

/** All that makes up a bot at these paths, each folder before what it holds. Too much is refused. */
export function entriesOfBot(paths: readonly string[], leftOut: readonly string[] = []): [string, Stats][] {
  const entries: [string, Stats][] = []
  let bytes = 0
  const isWanted = (path: string): boolean =>
    paths.includes(path) || !(BY_PRODUCTS.test(basename(path)) || leftOut.includes(path))
  for (const top of paths) {
    for (const entry of entriesUnder(top, isWanted)) {
      if (!isWanted(entry[0])) continue
      bytes += entry[1].size
      if (entries.push(entry) > MOST_FILES) throw new InputError(`it holds more than the limit of ${MOST_FILES} files`)
      if (bytes > MOST_GIGABYTES * 2 ** 30) throw new InputError(`it is larger than the limit of ${MOST_GIGABYTES} GB`)
    }
  }
  return entries
}

/** Copies what was handed in. Links that lead out of it are left out, but for those among its packages. */
export function copyEntrant(original: string, copy: string): void {
  const isPackaged = (path: string): boolean => path !== original && (holdsPackages(path) || isPackaged(dirname(path)))
  const targetOf = (link: string): string | undefined => {
    const target = resolve(dirname(link), readlinkSync(link))
    if (isInside(original, target)) return relative(dirname(link), target) || '.'
    return isPackaged(dirname(link)) ? target : undefined
  }
  for (const [path, stats] of entriesOfBot([original])) {
    copyEntry(path, stats, join(copy, relative(original, path)), stats.isSymbolicLink() ? targetOf(path) : undefined)
  }
}

/** Copies a built bot for one game. Its packages are only linked to. */
export function copyBuilt(built: string, copy: string): void {
  const isCopied = (folder: string): boolean => folder === built || !holdsPackages(folder)
  for (const [path, stats] of entriesUnder(built, isCopied)) {
    const isLinked = stats.isDirectory() && !isCopied(path)
    const target = stats.isSymbolicLink() ? readlinkSync(path) : isLinked ? path : undefined
    copyEntry(path, stats, join(copy, relative(built, path)), target)
  }
}

/** The room that it takes on a disk, while a bot may be changing it. */
export function bytesUnder(path: string): number {
  try {
    const stats = lstatSync(path)
    const names = stats.isDirectory() ? readdirSync(path) : []
    return names.reduce((sum, name) => sum + bytesUnder(join(path, name)), Math.max(stats.size, BLOCK_BYTES))
  } catch {
    return 0
  }
}
