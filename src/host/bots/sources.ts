// The source files in a folder, and what can be told of each without running it.
import { lstatSync, statSync } from 'node:fs'
import { basename, join, sep } from 'node:path'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { inByteOrder, stemOf } from '../../formats/text/source.ts'
import { listFolder } from '../files.ts'
import { readText } from '../reading.ts'
import { holdsPackages } from './isolation/copies.ts'
import { type Language, languageOf } from './languages.ts'

/** Best first. */
const MAIN_NAMES = ['bot', 'main', 'index']
/** What tools leave in a folder. */
const CLUTTER = /^(__pycache__|__MACOSX|venv)$/
const NOT_SOURCES = /^(tests?|build|target|out|dist|cmake-build-.*)$/i
const IMPORTS =
  /^\s*(?:import\s.*|from\s+\S+\s+import\b.*|#\s*include.*)|\b(?:from|require\(|import\()\s*['"`][^'"`\n]*/gm
export const MOST_DEPTH = 8

export interface SourceFile {
  /** From the bot's folder. */
  readonly path: string
  readonly language: Language
  readonly text: string
}

export function entriesOf(folder: string): string[] {
  return listFolder(folder)
    .filter((name) => !CLUTTER.test(name) && !holdsPackages(join(folder, name)))
    .sort(inByteOrder)
}

export function sourceAt(folder: string, path: string, language: Language): SourceFile {
  const file = join(folder, path)
  // Reading a pipe would wait for ever.
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new InputError('not a plain file', { file: basename(file) })
  return { path, language, text: readText(file, LIMITS.largeFileBytes) }
}

export function sourcesIn(folder: string, under = '', depth = 0): SourceFile[] {
  return entriesOf(join(folder, under)).flatMap((name) => {
    const path = join(under, name)
    if (lstatSync(join(folder, path)).isDirectory()) {
      return depth < MOST_DEPTH && !NOT_SOURCES.test(name) ? sourcesIn(folder, path, depth + 1) : []
    }
    const language = languageOf(name)
    return language ? [sourceAt(folder, path, language)] : []
  })
}

export const isProgram = ({ language, text }: SourceFile): boolean => language.mainSign.test(text)
export const takesTurns = ({ language, text }: SourceFile): boolean => language.botSign.test(text)

/** The file or folder at the top that it lies in. */
export const entryOf = ({ path }: SourceFile): string => path.split(sep)[0]

/** Lower is likelier to be the main file, and infinite for a name that says nothing. */
export function nameRankOf({ path }: SourceFile): number {
  const rank = MAIN_NAMES.indexOf(stemOf(path).toLowerCase())
  return rank < 0 ? Number.POSITIVE_INFINITY : rank
}

export function imports(file: SourceFile, other: SourceFile): boolean {
  const words = file.text.match(IMPORTS)?.flatMap((line) => line.split(/[^\p{L}\p{N}_-]+/u)) ?? []
  return (
    file !== other &&
    [stemOf(entryOf(other)), stemOf(other.path)].every((name) => words.includes(name) || name === entryOf(file))
  )
}
