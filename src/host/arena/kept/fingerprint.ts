// What a bot is made of, as a hash. A kept result is used only while that stays the same.

import { createHash } from 'node:crypto'
import { readFileSync, readlinkSync, statSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { aboutFile } from '../../../core/errors.ts'
import { inByteOrder, stemOf } from '../../../formats/text/source.ts'
import { entriesOfBot } from '../../bots/isolation/copies.ts'
import { languageOf } from '../../bots/languages.ts'
import { isManifest } from '../../bots/manifest.ts'
import { entriesOf } from '../../bots/sources.ts'
import type { BotSpec } from '../../bots/spec.ts'
import { isFolder, onFile, realPathOf } from '../../files.ts'

/** Beside a single file, these are often other people's or the arena's own output. */
const OFTEN_UNRELATED = /\.(csv|html|json|lay|log|md|out|replay|screen|txt|zip)$/i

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

/** A file that runs in a folder of other things has with it all that it mentions, and any data that it could find. */
function neighboursOf(main: string): string[] {
  const folder = dirname(main)
  const entries = entriesOf(folder).map((entry) => join(folder, entry))
  const found = new Set([main])
  for (const file of found) {
    const text = languageOf(file) && statSync(file).isFile() ? readFileSync(file, 'latin1') : ''
    const words = new Set(text.split(/[^\w-]+/))
    const isMentioned = (entry: string): boolean =>
      languageOf(entry) || isFolder(entry) ? words.has(stemOf(entry)) : text.includes(basename(entry))
    for (const entry of entries.filter(isMentioned)) found.add(entry)
  }
  const isData = (entry: string): boolean => !isFolder(entry) && !languageOf(entry) && !OFTEN_UNRELATED.test(entry)
  return entries.filter((entry) => found.has(entry) || isData(entry))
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
  if (isFolder(name) || isManifest(basename(name))) return hashOfPaths(folder, [folder], ours)
  return JSON.stringify([hashOfPaths(folder, neighboursOf(resolve(name)), ours), basename(name)])
}

/** `ours` are folders of Pacgum's output. The course's code, which a team may play on, counts as a part of it. */
export function fingerprintOf(bot: BotSpec, ours: readonly string[]): string {
  const files = bot.contest?.files.toSorted(inByteOrder)
  return ownFingerprintOf(bot, ours) + (files ? hashOfPaths(dirname(files[0]), files) : '')
}
