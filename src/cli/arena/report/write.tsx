import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { JSX } from 'preact'
import { render } from 'preact-render-to-string'
import { builtFile } from '../../../host/built-file.ts'
import { firstFree, onFile, shortPath } from '../../../host/files.ts'
import { saveFile } from '../../../host/saving.ts'
import type { Student } from '../../../host/submissions/sites.ts'
import { csvFile, csvLines, csvText } from '../csv.ts'
import { BotPage } from './bot-page.tsx'
import { namesTakenIn, PARTS, removeOldPages } from './folder.ts'
import { STYLE_SHEET } from './frame.tsx'
import { GamePages } from './game-pages.ts'
import { Leaderboard } from './leaderboard.tsx'
import type { Publication } from './publishing.ts'
import { publicationOf, type ReportInput } from './publishing.ts'

const KEY_HEADS = ['In the report', 'Entrant', 'Name', 'SID', 'Email']

/** Beside the report, so that it is not published with it. It replaces only an earlier key. */
function writeKey(folder: string, { key }: Publication): string {
  const rows = key.flatMap(([shown, { bot, submission }]) =>
    (submission?.origin?.students ?? [{ name: '' }]).map(({ name, id, email }: Student) => [
      shown,
      bot.name,
      name,
      id,
      email,
    ]),
  )
  const isForeign = (path: string): boolean =>
    existsSync(path) && !readFileSync(path, 'utf8').includes(KEY_HEADS.join())
  const file = firstFree((number) => `${resolve(folder)}-key${number === 1 ? '' : `-${number}`}.csv`, isForeign)
  saveFile(file, csvText([KEY_HEADS, ...rows]))
  return shortPath(file)
}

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
    writeFileSync(join(folder, PARTS.csv), csvFile(csvLines(summary)))
    for (const standing of summary.rankings.flat()) {
      writePage(join(PARTS.bots, `${summary.slugOf(standing)}.html`), <BotPage {...shared} standing={standing} />)
    }
    games.write()
  })
  const key = summary.key.length > 0 ? [`Its key is ${writeKey(folder, summary)}, which is not for publishing.`] : []
  return [`The report is ${join(folder, PARTS.index)}`, ...key]
}
