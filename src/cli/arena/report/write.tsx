import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { JSX } from 'preact'
import { render } from 'preact-render-to-string'
import { printable } from '../../../core/text.ts'
import { builtFile } from '../../../host/built-file.ts'
import { onFile } from '../../../host/files.ts'
import { csvLines } from '../data.ts'
import { BotPage } from './bot-page.tsx'
import { PARTS, removeOldPages } from './folder.ts'
import { STYLE_SHEET } from './frame.tsx'
import { GamePages } from './game-pages.ts'
import { Leaderboard } from './leaderboard.tsx'
import { type Findings, fieldOf } from './model.ts'

/** Without it, a spreadsheet takes UTF-8 for the system's own encoding. */
const BYTE_ORDER_MARK = '\uFEFF'

/** Writes the site, and returns its first page. */
export function writeReport(folder: string, findings: Findings): string {
  const field = fieldOf(findings)
  const games = new GamePages(folder, findings, field)
  const writePage = (file: string, page: JSX.Element): void =>
    writeFileSync(join(folder, file), `<!doctype html>\n${render(page)}\n`)
  onFile(folder, 'write the report', () => {
    const shared = { ...findings, field, games }
    // First, since it is what marks the folder as a report's, should the rest fail.
    writePage(PARTS.index, <Leaderboard {...shared} />)
    removeOldPages(folder)
    mkdirSync(join(folder, PARTS.bots), { recursive: true })
    copyFileSync(builtFile('cli/report.css'), join(folder, STYLE_SHEET))
    const rows = csvLines(findings.plan, field).map(printable)
    writeFileSync(join(folder, PARTS.csv), `${BYTE_ORDER_MARK}${rows.join('\n')}\n`)
    for (const entrant of [...field.pacman, ...field.ghosts]) {
      writePage(join(PARTS.bots, `${entrant.slug}.html`), <BotPage {...shared} entrant={entrant} />)
    }
    games.write()
  })
  return join(folder, PARTS.index)
}
