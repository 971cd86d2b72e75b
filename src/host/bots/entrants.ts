import { basename, dirname, join, resolve, sep } from 'node:path'
import { InputError } from '../../core/errors.ts'
import { isFolder } from '../files.ts'
import { hasCoursesName, hasTeamsName, isContestTeam } from './contest.ts'
import { LANGUAGES, languageOf } from './languages.ts'
import { isManifest, MANIFEST, manifestIn, readManifest } from './manifest.ts'
import {
  entriesOf,
  imports,
  isProgram,
  MOST_DEPTH,
  nameRankOf,
  type SourceFile,
  sourceAt,
  sourcesIn,
  takesTurns,
} from './sources.ts'
import type { BotSpec } from './spec.ts'

const ENTRIES_NAMED = 3
const EXTENSIONS = LANGUAGES.map(({ extensions }) => extensions[0])
export const KNOWN_FILES = `a ${EXTENSIONS.slice(0, -1).join(', ')} or ${EXTENSIONS.at(-1)} file`
export const NOT_A_BOT = `not ${KNOWN_FILES}, and any other bot needs a folder with a ${MANIFEST}`

/** Those for which `rankOf` is least. */
function bestOf(files: readonly SourceFile[], rankOf: (file: SourceFile) => number): SourceFile[] {
  const least = files.reduce((rank, file) => Math.min(rank, rankOf(file)), Number.POSITIVE_INFINITY)
  return files.filter((file) => rankOf(file) === least)
}

/** The course's own code, which students often hand in too, holds a team and programs that are not theirs. */
function contestTeamsAmong(sources: readonly SourceFile[]): SourceFile[] {
  const own = sources.filter(({ path }) => !hasCoursesName(path))
  const teams = own.filter(({ path, text }) => isContestTeam(path, text))
  const named = teams.filter(({ path }) => hasTeamsName(path))
  if (named.length > 0) return named
  if (own.some((file) => !teams.includes(file) && isProgram(file) && takesTurns(file))) return []
  if (teams.length === 0) return sources.filter(({ path, text }) => isContestTeam(path, text))
  return teams.filter((team) => !teams.some((other) => imports(other, team) && !imports(team, other)))
}

/** A script for training or plotting is a program too, but it takes no turns. */
function likelyMainsAmong(sources: readonly SourceFile[]): SourceFile[] {
  const programs = sources.filter(isProgram)
  const takers = sources.filter(takesTurns)
  const bots = programs.filter((file) => takers.some((taker) => taker === file || imports(file, taker)))
  return [contestTeamsAmong(sources), bots, programs, [...sources]].find(({ length }) => length > 0) ?? []
}

/** It is never a guess: where two files are as likely, the bot is refused. */
function mainAmong(sources: readonly SourceFile[]): SourceFile {
  const named = bestOf(likelyMainsAmong(sources), nameRankOf)
  const isStarted = ({ language, text }: SourceFile): boolean => language.startSign?.test(text) ?? true
  const starting = bestOf(named, (file) => (isStarted(file) ? Number(!takesTurns(file)) : 2))
  const shallowest = bestOf(starting, ({ path }) => path.split(sep).length)
  // Beside bot.ts, a bot.js is what it was compiled to.
  const isCompiled = ({ path }: SourceFile): boolean =>
    shallowest.some((other) => other.path !== path && other.path === path.replace(/js$/, 'ts'))
  const [main, rival] = shallowest.filter((file) => !isCompiled(file))
  if (!rival) return main
  const name = isContestTeam(main.path, main.text) ? 'myTeam' : 'bot'
  const isNamed = hasTeamsName(main.path) || nameRankOf(main) === 0
  const advice = isNamed ? 'keep one' : `keep one, or call one of them "${name}"`
  throw new InputError(`either ${main.path} or ${rival.path} could be the bot: ${advice}`)
}

/** A single file has no list of helpers. */
function specOfSources(name: string, folder: string, main: SourceFile, others?: readonly SourceFile[]): BotSpec {
  const helpers = others?.map(({ path }) => path) ?? []
  const mainText = main.text
  const way = main.language.wayOf({ folder, main: main.path, mainText, helpers, isShared: !others })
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

export function manifestsBelow(folder: string): string[] {
  const subfolders = entriesOf(folder)
    .map((entry) => join(folder, entry))
    .filter(isFolder)
  return subfolders.flatMap((subfolder) => manifestIn(subfolder) ?? [])
}

/** It names what there is, since a .tar.gz or a notebook may hold a bot that can be taken out. */
function holdsNoBot(entries: readonly string[]): InputError {
  const names = entries.slice(0, ENTRIES_NAMED).map((entry) => basename(entry))
  const rest = entries.length > names.length ? ` and ${entries.length - names.length} more` : ''
  const found = names.length > 0 ? `, only ${names.join(', ')}${rest}` : ''
  return new InputError(`it holds neither ${KNOWN_FILES} nor a ${MANIFEST}${found}`)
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
  if (sources.length === 0) throw holdsNoBot(entries)
  const main = mainAmong(sources)
  const helpers = sources.filter((file) => file !== main && file.language === main.language && !isProgram(file))
  return specOfSources(name, folder, main, helpers)
}

/** One bot, from its file or its folder. Throws an InputError if that holds none. */
export function entrantAt(path: string): BotSpec {
  if (isFolder(path)) return specOfFolder(path, resolve(path))
  const folder = dirname(resolve(path))
  if (isManifest(basename(path))) return specOfManifest(path, resolve(path))
  const language = languageOf(path)
  if (language) return specOfSources(path, folder, sourceAt(folder, basename(path), language))
  throw new InputError(NOT_A_BOT)
}
