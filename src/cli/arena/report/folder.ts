import { accessSync, constants, existsSync, lstatSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '../../../core/errors.ts'
import { isFolder, listFolder, onFile } from '../../../host/files.ts'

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
    const file = parts.find((path) => lstatSync(path, { throwIfNoEntry: false }))
    if (file && !holdsReport(folder))
      throw new InputError('this is in the way of a report: choose another folder', { file })
    if (file && !mayReplace) {
      throw new InputError('it holds a report already: choose another folder, or add --force', { file: folder })
    }
    mkdirSync(folder, { recursive: true })
    accessSync(folder, constants.W_OK)
  })
}

/** An earlier report's pages would stay published, about bots that are no longer in it. */
export function removeOldPages(folder: string): void {
  for (const part of [PARTS.bots, PARTS.games].map((name) => join(folder, name)).filter(isFolder)) {
    for (const name of listFolder(part).filter((entry) => entry.endsWith('.html'))) rmSync(join(part, name))
  }
}
