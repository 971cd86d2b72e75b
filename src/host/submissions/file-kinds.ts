// What a file's name says of it.
import { basename } from 'node:path'
import { languageOf } from '../bots/languages.ts'
import { isManifest } from '../bots/manifest.ts'

const OTHER_WORK = /\.(rar|7z|tar|gz|tgz|bz2|xz|ipynb|jar|class|pyc|exe|c|cs|go|kt|rb|rs|docx?|odt|rtf|pdf)$/i

export const isRunnable = (name: string): boolean => languageOf(name) !== undefined || isManifest(basename(name))

/** Somebody's work, though no bot. */
export const isOtherWork = (name: string): boolean => OTHER_WORK.test(name)

/** Notepad adds `.txt`, and some sites take nothing else. */
export function withoutTxt(name: string): string {
  const bare = name.replace(/\.txt$/i, '')
  return isRunnable(bare) ? bare : name
}
