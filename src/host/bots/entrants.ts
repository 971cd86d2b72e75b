import { lstatSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { printable } from '../../core/text.ts'
import { inByteOrder, stemOf } from '../../formats/text/source.ts'
import { isFolder, listFolder } from '../files.ts'
import { readText } from '../reading.ts'
import { LANGUAGES, type Language, languageOf } from './languages.ts'
import { isManifest, MANIFEST, manifestIn, readManifest } from './manifest.ts'
import type { BotSpec } from './spec.ts'

/** Best first. */
const MAIN_NAMES = ['bot', 'main', 'index']
/** What tools leave in a folder. */
const CLUTTER = /^(node_modules|__pycache__|__MACOSX|venv)$/
const NOT_SOURCES = /^(tests?|build|target|out|dist|cmake-build-.*)$/i
const MOST_DEPTH = 8

const EXTENSIONS = LANGUAGES.map(({ extensions }) => extensions[0])
export const KNOWN_FILES = `a ${EXTENSIONS.slice(0, -1).join(', ')} or ${EXTENSIONS.at(-1)} file`
export const NOT_A_BOT = `not ${KNOWN_FILES}, and any other bot needs a folder with a ${MANIFEST}`

interface SourceFile {
  /** From the bot's folder. */
  readonly path: string
  readonly language: Language
}

function entriesOf(folder: string): string[] {
  return listFolder(folder)
    .filter((name) => !CLUTTER.test(name))
    .sort(inByteOrder)
}

function textOf(file: string): string {
  // Reading a pipe would wait for ever.
  if (statSync(file, { throwIfNoEntry: false })?.isFile()) return readText(file, LIMITS.largeFileBytes)
  throw new InputError('not a plain file', { file: basename(file) })
}

function sourcesIn(folder: string, under = '', depth = 0): SourceFile[] {
  return entriesOf(join(folder, under)).flatMap((name) => {
    const path = join(under, name)
    if (lstatSync(join(folder, path)).isDirectory()) {
      return depth < MOST_DEPTH && !NOT_SOURCES.test(name) ? sourcesIn(folder, path, depth + 1) : []
    }
    const language = languageOf(name)
    return language ? [{ path, language }] : []
  })
}

function looksLikeMain(folder: string, { path, language }: SourceFile): boolean {
  return language.mainSign.test(textOf(join(folder, path)))
}

/** Those for which `rankOf` is least. */
function bestOf(files: readonly SourceFile[], rankOf: (file: SourceFile) => number): SourceFile[] {
  const least = files.reduce((rank, file) => Math.min(rank, rankOf(file)), Number.POSITIVE_INFINITY)
  return files.filter((file) => rankOf(file) === least)
}

function nameRankOf({ path }: SourceFile): number {
  return [...MAIN_NAMES, stemOf(path).toLowerCase()].indexOf(stemOf(path).toLowerCase())
}

/** It is never a guess: where two files are as likely, the bot is refused. */
function mainAmong(sources: readonly SourceFile[], likely: readonly SourceFile[]): SourceFile {
  if (sources.length === 0) throw new InputError(`it holds neither ${KNOWN_FILES} nor a ${MANIFEST}`)
  const named = bestOf(likely.length > 0 ? likely : sources, nameRankOf)
  const shallowest = bestOf(named, ({ path }) => path.split(sep).length)
  // Beside bot.ts, a bot.js is what it was compiled to.
  const isCompiled = ({ path }: SourceFile): boolean =>
    shallowest.some((other) => other.path !== path && other.path === path.replace(/js$/, 'ts'))
  const [main, rival] = shallowest.filter((file) => !isCompiled(file))
  if (!rival) return main
  throw new InputError(`either ${main.path} or ${rival.path} could be the bot: keep one, or call one of them "bot"`)
}

/** A single file has no list of helpers. */
function specOfSources(name: string, folder: string, main: SourceFile, helpers?: readonly string[]): BotSpec {
  const mainText = textOf(join(folder, main.path))
  const way = main.language.wayOf({ folder, main: main.path, mainText, helpers: helpers ?? [], isShared: !helpers })
  return {
    ...way,
    name,
    folder,
    language: main.language.title,
    ...(/\bexits\b/.test(mainText) && { mayBeGhostBot: true }),
  }
}

function specOfManifest(name: string, manifest: string): BotSpec {
  const folder = dirname(manifest)
  const { build, run } = readManifest(manifest)
  const launch = { program: run }
  if (build === undefined) return { kind: 'program', name, folder, launch }
  return { kind: 'unbuilt', name, folder, build: (tools) => tools.run({ program: build }).then(() => launch) }
}

function manifestsBelow(folder: string): string[] {
  const subfolders = entriesOf(folder)
    .map((entry) => join(folder, entry))
    .filter(isFolder)
  return subfolders.flatMap((subfolder) => manifestIn(subfolder) ?? [])
}

function specOfFolder(name: string, folder: string, depth = 0): BotSpec {
  const manifest = manifestIn(folder)
  if (manifest) return specOfManifest(name, manifest)
  const entries = entriesOf(folder).map((entry) => join(folder, entry))
  // An archive mostly unpacks into a folder of its own.
  const isWrapper = entries.length === 1 && isFolder(entries[0]) && depth < MOST_DEPTH
  if (isWrapper) return specOfFolder(name, entries[0], depth + 1)
  const sources = sourcesIn(folder)
  // A project is often handed in beside its write-up.
  const [project, rival] = manifestsBelow(folder)
  const isAll = project && !rival && sources.every(({ path }) => join(folder, path).startsWith(dirname(project) + sep))
  if (isAll) return specOfManifest(name, project)
  const likely = sources.filter((file) => looksLikeMain(folder, file))
  const main = mainAmong(sources, likely)
  const helpers = sources.filter((file) => file !== main && file.language === main.language && !likely.includes(file))
  return specOfSources(
    name,
    folder,
    main,
    helpers.map(({ path }) => path),
  )
}

/** One bot, from its file or its folder. Throws an InputError if that holds none. */
export function entrantAt(path: string): BotSpec {
  if (isFolder(path)) return specOfFolder(path, resolve(path))
  const folder = dirname(resolve(path))
  if (isManifest(basename(path))) return specOfManifest(path, resolve(path))
  const language = languageOf(path)
  if (language) return specOfSources(path, folder, { path: basename(path), language })
  throw new InputError(NOT_A_BOT)
}

/** Whether it has a manifest, or a main file and beside it only files that the others use. */
function isOneBot(folder: string): boolean {
  if (manifestIn(folder)) return true
  try {
    if (manifestsBelow(folder).length > 0) return false
    const sources = sourcesIn(folder)
    const [main, rival] = sources.filter((file) => looksLikeMain(folder, file))
    if (!main || rival || nameRankOf(main) === MAIN_NAMES.length) return false
    const texts = sources.map(({ path }) => textOf(join(folder, path)))
    const isUsed = ({ path }: SourceFile, index: number): boolean =>
      texts.some((text, other) => other !== index && text.includes(stemOf(path.split(sep)[0])))
    const isItsOwn = ({ path }: SourceFile): boolean => path.startsWith(`src${sep}`)
    return sources.every(
      (file, index) => isItsOwn(file) || (file === main ? !file.path.includes(sep) : isUsed(file, index)),
    )
  } catch {
    // Whatever cannot be read gets a row of its own.
    return false
  }
}

export interface Entrants {
  readonly specs: readonly BotSpec[]
  /** The files that are in no known language. */
  readonly skipped: readonly string[]
}

/** A folder's files and subfolders, a bot each, unless the folder is one bot. `ours` are folders of Pacgum's output. */
export function entrantsIn(folder: string, ours: readonly string[] = []): Entrants {
  if (isOneBot(folder)) return { specs: [brokenIfRefused(folder)], skipped: [] }
  const paths = entriesOf(folder)
    .map((entry) => join(folder, entry))
    .filter((path) => !ours.some((own) => resolve(own) === resolve(path)))
  const isEntrant = (path: string): boolean => isFolder(path) || languageOf(path) !== undefined
  return {
    specs: paths.filter(isEntrant).map(brokenIfRefused),
    skipped: paths.filter((path) => !isEntrant(path)),
  }
}

/** One bad submission must not stop the class. */
function brokenIfRefused(path: string): BotSpec {
  try {
    return entrantAt(path)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const folder = isFolder(path) ? resolve(path) : dirname(resolve(path))
    return { kind: 'broken', name: path, folder, reason: printable(`cannot be run: ${error.message}`), log: [] }
  }
}
