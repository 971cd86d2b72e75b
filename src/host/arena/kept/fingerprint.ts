// What a bot is made of, as a hash. A kept result is used only while that stays the same.

import { createHash } from 'node:crypto'
import { readFileSync, readlinkSync, statSync } from 'node:fs'
import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path'
import { aboutFile, unlessRefused } from '../../../core/errors.ts'
import { inByteOrder, stemOf } from '../../../formats/text/source.ts'
import { entriesOfBot } from '../../bots/isolation/copies.ts'
import { languageOf } from '../../bots/languages.ts'
import { isManifest } from '../../bots/manifest.ts'
import { entriesOf, sourcesIn } from '../../bots/sources.ts'
import type { BotSpec } from '../../bots/spec.ts'
import { isFolder, onFile, realPathOf } from '../../files.ts'

/** Beside a single file, these are often other people's or the arena's own output. */
const OFTEN_UNRELATED = /\.(csv|html|json|lay|log|md|out|replay|screen|txt|zip)$/i
/** Of a name that is put together, or a pattern: `w${n}.json`, name + '.json', 'w%d.json', '*.json'. */
const BUILT_NAMES_END = /(?<=['"`}*]|%\d*[ds])\.\w+(?=['"`])/g
const PATH_UPWARDS = /(?<=['"`])\.\.\/[^'"`\n]+/g

/** Of files and folders, with their names from `root`. `ours` are left out. */
function hashOfPaths(root: string, paths: readonly string[], ours: readonly string[] = []): string {
  const hash = createHash('sha256')
  const addAll = (): void => {
    const skipped = ours.map(realPathOf)
    const reals = paths.map(realPathOf).filter((path) => !skipped.includes(path))
    const top = realPathOf(root)
    for (const [path, stats] of entriesOfBot(reals, skipped).sort(([a], [b]) => inByteOrder(a, b))) {
      const content = stats.isFile() ? readFileSync(path) : stats.isSymbolicLink() ? readlinkSync(path) : ''
      hash.update(JSON.stringify([relative(top, path), content.length])).update(content)
    }
  }
  aboutFile(root, () => onFile(root, 'read it', addAll))
  return hash.digest('hex')
}

const sourceOf = (file: string): string =>
  languageOf(file) && statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, 'latin1') : ''

const pathsIn = (folder: string): string[] =>
  isFolder(folder) ? entriesOf(folder).map((name) => join(folder, name)) : []

/** What a source names by a path such as ../lib/maze, which may lack its extension. Never a folder that it lies in. */
function namedAbove(file: string, text: string): string[] {
  const named = (text.match(PATH_UPWARDS) ?? []).map((path) => resolve(dirname(file), path))
  return named
    .flatMap((path) => pathsIn(dirname(path)).filter((entry) => stemOf(entry) === stemOf(path)))
    .filter((path) => !file.startsWith(path + sep))
}

function namedBeside(file: string, text: string): string[] {
  const words = new Set(text.split(/[^\w-]+/))
  const endings: string[] = text.match(BUILT_NAMES_END) ?? []
  const mentions = (entry: string): boolean => text.includes(basename(entry)) || endings.includes(extname(entry))
  return pathsIn(dirname(file)).filter((entry) =>
    languageOf(entry) || isFolder(entry) ? words.has(stemOf(entry)) : mentions(entry),
  )
}

/** A folder that is only mentioned may be anybody's, and hold what cannot be read. */
function namedFromFolder(folder: string): string[] {
  const sources = unlessRefused(
    () => sourcesIn(folder),
    () => [],
  )
  return sources.flatMap(({ path, text }) => namedAbove(join(folder, path), text))
}

/** These paths, and all that their sources lead to. */
function reachOf(paths: readonly string[]): string[] {
  const found = new Set(paths)
  for (const path of found) {
    const text = sourceOf(path)
    const more = isFolder(path) ? namedFromFolder(path) : [...namedBeside(path, text), ...namedAbove(path, text)]
    for (const other of more) if (!paths.some((own) => other.startsWith(own + sep))) found.add(other)
  }
  return [...found]
}

/** A file that runs in a folder of other things also has with it any data that it could find there. */
function neighboursOf(main: string): string[] {
  const isData = (entry: string): boolean => !isFolder(entry) && !languageOf(entry) && !OFTEN_UNRELATED.test(entry)
  return [...new Set([...reachOf([main]), ...pathsIn(dirname(main)).filter(isData)])]
}

function ownFingerprintOf(bot: BotSpec, ours: readonly string[]): string {
  const { name, folder = resolve() } = bot
  if (bot.kind === 'built-in' || bot.kind === 'broken') return name
  if (bot.kind === 'copied') {
    const hash = hashOfPaths(folder, [join(folder, bot.file ?? '')], ours)
    return JSON.stringify([hash, bot.command, Boolean(bot.sandbox)])
  }
  if (bot.folder === undefined) {
    const named = name
      .split(/"([^"]*)"|\s/)
      .filter((word) => word && statSync(word, { throwIfNoEntry: false })?.isFile())
    const files = named.map((word) => resolve(word)).flatMap((file) => (languageOf(file) ? neighboursOf(file) : file))
    return JSON.stringify([hashOfPaths(folder, files, ours), name])
  }
  if (isFolder(name) || isManifest(basename(name))) return hashOfPaths(folder, reachOf([folder]), ours)
  return JSON.stringify([hashOfPaths(folder, neighboursOf(resolve(name)), ours), basename(name)])
}

/** `ours` are folders of Pacgum's output. The course's code, which a team may play on, counts as a part of it. */
export function fingerprintOf(bot: BotSpec, ours: readonly string[]): string {
  const files = bot.contest?.files.toSorted(inByteOrder)
  return ownFingerprintOf(bot, ours) + (files ? hashOfPaths(dirname(files[0]), files) : '')
}
