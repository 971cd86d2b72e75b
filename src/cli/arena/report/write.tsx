import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { JSX } from 'preact'
import { render } from 'preact-render-to-string'
import { printable } from '../../../core/text.ts'
import { builtFile } from '../../../host/built-file.ts'
import { onFile } from '../../../host/files.ts'
import { csvLines } from '../csv.ts'
import { BotPage } from './bot-page.tsx'
import { namesTakenIn, PARTS, removeOldPages } from './folder.ts'
import { STYLE_SHEET } from './frame.tsx'
import { GamePages } from './game-pages.ts'
import { Leaderboard } from './leaderboard.tsx'
import { publicationOf, type ReportInput } from './publishing.ts'

/** Without it, a spreadsheet takes UTF-8 for the system's own encoding. */
const BYTE_ORDER_MARK = '\uFEFF'

/** Writes the site, and returns its first page. */
export function writeReport(folder: string, input: ReportInput): string {
  onFile(folder, 'remove the earlier report', () => removeOldPages(folder))
  const summary = publicationOf(input, namesTakenIn(folder, PARTS.bots))
  const games = new GamePages(folder, input.archiveFolder, summary)
  const writePage = (file: string, page: JSX.Element): void =>
    writeFileSync(join(folder, file), `<!doctype html>\n${render(page)}\n`)
  onFile(folder, 'write the report', () => {
    const shared = { ...input, summary, games }
    // First, since it is what marks the folder as a report's, should the rest fail.
    writePage(PARTS.index, <Leaderboard {...shared} />)
    mkdirSync(join(folder, PARTS.bots), { recursive: true })
    copyFileSync(builtFile('cli/report.css'), join(folder, STYLE_SHEET))
    const rows = csvLines(summary).map(printable)
    writeFileSync(join(folder, PARTS.csv), `${BYTE_ORDER_MARK}${rows.join('\n')}\n`)
    for (const standing of summary.rankings.flat()) {
      writePage(join(PARTS.bots, `${summary.slugOf(standing)}.html`), <BotPage {...shared} standing={standing} />)
    }
    games.write()
  })
  return join(folder, PARTS.index)
}
