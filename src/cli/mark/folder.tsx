import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { JSX } from 'preact'
import { render } from 'preact-render-to-string'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { printable } from '../../core/text.ts'
import type { Assignment } from '../../formats/assignment/assignment.ts'
import { fileNamesOf } from '../../host/arena/names.ts'
import { listIfThere, onFile, prepareFolder } from '../../host/files.ts'
import { readIfThere } from '../../host/reading.ts'
import { saveFile } from '../../host/saving.ts'
import { namesTakenIn } from '../arena/report/folder.ts'
import type { Marks } from './grading.ts'
import { SHEETS, sheetsOf, titleOf } from './sheets.ts'

const PAGES = 'feedback'
/** Each page is handed out alone, so it carries all that it needs. */
const STYLE = `:root { color-scheme: light dark; font: 17px/1.5 system-ui, sans-serif }
body { max-width: 42rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1, h2 { display: flex; justify-content: space-between; gap: 1rem; margin: 1.5rem 0 0.25rem }
span { white-space: nowrap } meter { width: 100% } p { margin: 0.4rem 0; white-space: pre-wrap }`

function FeedbackPage({ title, marks }: { readonly title: string; readonly marks: Marks }): JSX.Element {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <main>
          <h1>
            <bdi>{printable(titleOf(marks))}</bdi> <span>{`${marks.points} / ${marks.mostPoints}`}</span>
          </h1>
          <p>{title}</p>
          {marks.tasks.map(({ name, points, mostPoints, remarks }) => (
            <section>
              <h2>
                {name} <span>{`${points} / ${mostPoints}`}</span>
              </h2>
              <meter aria-label={name} value={points} max={mostPoints} />
              {remarks.map((remark) => (
                <p>{remark}</p>
              ))}
            </section>
          ))}
        </main>
      </body>
    </html>
  )
}

/** Refuses before any game is played. */
export function prepareMarksFolder(folder: string, mayReplace: boolean): void {
  if (folder === '') throw new InputError('--out needs a folder')
  const file = SHEETS.map((name) => join(folder, name)).find((path) => existsSync(path))
  if (file && !mayReplace)
    throw new InputError('it exists already: choose another folder with --out, or add --force', { file })
  onFile(folder, 'write marks there', () => prepareFolder(folder))
}

/** Its pages are those that its sheet names. */
function removeEarlier(folder: string): void {
  const [sheet, pages] = [SHEETS[0], PAGES].map((name) => join(folder, name))
  // A spreadsheet may have saved it anew, with other separators, quotes and line endings.
  const cells = new Set(readIfThere(sheet, LIMITS.largeFileBytes)?.split(/[,;"\s]/))
  for (const name of listIfThere(pages)) if (cells.has(`${PAGES}/${name}`)) rmSync(join(pages, name))
  for (const name of SHEETS) rmSync(join(folder, name), { force: true })
}

/** Returns the sheets' paths. */
export function writeMarks(folder: string, assignment: Assignment, all: readonly Marks[]): string[] {
  onFile(folder, 'remove the earlier marks', () => removeEarlier(folder))
  const pages = fileNamesOf(all.map(titleOf), namesTakenIn(folder, PAGES)).map((name) => `${PAGES}/${name}.html`)
  const sheets = sheetsOf(assignment, all, pages)
  for (const [name, text] of sheets) saveFile(join(folder, name), text)
  for (const [index, marks] of all.entries())
    saveFile(
      join(folder, pages[index]),
      `<!doctype html>\n${render(<FeedbackPage title={assignment.title} marks={marks} />)}\n`,
    )
  return Array.from(sheets.keys(), (name) => join(folder, name))
}
