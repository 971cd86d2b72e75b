import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { JSX } from 'preact'
import { render } from 'preact-render-to-string'
import { builtFile } from '../../../host/built-file.ts'
import { onFile } from '../../../host/files.ts'
import { csvFile } from '../csv.ts'
import { resultRowsOf } from '../result-rows.ts'
import { BotPage } from './bot-page.tsx'
import { namesTakenIn, PARTS, removeOldPages } from './folder.ts'
import { STYLE_SHEET } from './frame.tsx'
import { GamePages } from './game-pages.ts'
import { writeKey } from './key.ts'
import { Leaderboard } from './leaderboard.tsx'
import { publicationOf, type ReportInput } from './publishing.ts'

/** Writes the site, and says where it is. */
export function writeReport(folder: string, input: ReportInput): string[] {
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
    writeFileSync(join(folder, PARTS.csv), csvFile(resultRowsOf(summary)))
    for (const standing of summary.rankings.flat()) {
      writePage(join(PARTS.bots, `${summary.slugOf(standing)}.html`), <BotPage {...shared} standing={standing} />)
    }
    games.write()
  })
  const key = summary.key.length > 0 ? [`Its key is ${writeKey(folder, summary)}, which is not for publishing.`] : []
  return [`The report is ${join(folder, PARTS.index)}`, ...key]
}
