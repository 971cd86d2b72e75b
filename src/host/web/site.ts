import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { HANDOUT_ELEMENT, type Handout } from '../../app/server-api.ts'
import { builtFile } from '../built-file.ts'
import { listFolder } from '../files.ts'

/** Files by name. */
export type Files = ReadonlyMap<string, Uint8Array>

export function siteFolder(): string {
  return builtFile('web')
}

export function readSite(): Files {
  return new Map(listFolder(siteFolder()).map((name) => [name, readFileSync(join(siteFolder(), name))]))
}

/** The page with files inside it, which it opens even from a disk. It must lie beside the site's other files. */
export function pageWith(handout: Handout): string {
  const json = JSON.stringify(handout).replaceAll('<', '\\u003c')
  const element = `<script type="application/json" id="${HANDOUT_ELEMENT}">${json}</script>`
  return readFileSync(join(siteFolder(), 'index.html'), 'utf8').replace('</body>', () => `${element}</body>`)
}
