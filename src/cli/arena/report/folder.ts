import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '../../../core/errors.ts'
import { stemOf } from '../../../formats/text/source.ts'
import { isTaken, listIfThere, onFile, prepareFolder } from '../../../host/files.ts'

/** All that a report puts at the top of its folder. */
export const PARTS = { index: 'index.html', csv: 'results.csv', bots: 'entrants', games: 'watch' } as const
/** In the head of each of a report's pages. */
export const GENERATOR = 'Pacgum arena'

function holdsReport(folder: string): boolean {
  const index = join(folder, PARTS.index)
  return existsSync(index) && readFileSync(index, 'utf8').includes(`<meta name="generator" content="${GENERATOR}"`)
}

/** Refuses before any game is played. Nothing but an earlier report is ever replaced. */
export function prepareReportFolder(folder: string, mayReplace: boolean): void {
  if (folder === '') throw new InputError('--report needs a folder')
  onFile(folder, 'write a report there', () => {
    const parts = Object.values(PARTS).map((name) => join(folder, name))
    const file = parts.find(isTaken)
    if (file && !holdsReport(folder))
      throw new InputError('this is in the way of a report: choose another folder', { file })
    if (file && !mayReplace) {
      throw new InputError('it holds a report already: choose another folder, or add --force', { file: folder })
    }
    prepareFolder(folder)
  })
}

function pagesLinkedFrom(folder: string, page: string, part: string): string[] {
  const links = readFileSync(page, 'utf8').matchAll(new RegExp(`href="(?:\\.\\./)?${part}/([^"/]+\\.html)"`, 'g'))
  const names = new Set(Array.from(links, ([, name]) => name))
  const own = listIfThere(join(folder, part))
  return own.filter((name) => names.has(encodeURIComponent(name))).map((name) => join(folder, part, name))
}

/** An earlier report's pages would stay published. They are those that it links to, and any other file is its owner's. */
export function removeOldPages(folder: string): void {
  if (!holdsReport(folder)) return
  const index = join(folder, PARTS.index)
  const bots = pagesLinkedFrom(folder, index, PARTS.bots)
  const games = [index, ...bots].flatMap((page) => pagesLinkedFrom(folder, page, PARTS.games))
  for (const page of [...games, ...bots]) rmSync(page, { force: true })
}

/** The names, less their extensions, of the pages that are not ours to replace. */
export function namesTakenIn(folder: string, part: string): string[] {
  const names = listIfThere(join(folder, part))
  return names.filter((name) => /\.html$/i.test(name)).map(stemOf)
}
