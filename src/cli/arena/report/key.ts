// Who is who, where a report does not show an entrant by its own name.
import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { firstFree, shortPath } from '../../../host/files.ts'
import { saveFile } from '../../../host/saving.ts'
import type { Student } from '../../../host/submissions/sites.ts'
import { csvFile } from '../csv.ts'
import type { Publication } from './publishing.ts'

const KEY_HEADS = ['In the report', 'Entrant', 'Name', 'SID', 'Email']

/** Beside the report, so that it is not published with it. It replaces only an earlier key. */
export function writeKey(folder: string, { key }: Publication): string {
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
  saveFile(file, csvFile([KEY_HEADS, ...rows]))
  return shortPath(file)
}
