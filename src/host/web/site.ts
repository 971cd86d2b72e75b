import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { zipSync } from 'fflate'
import { HANDOUT_ELEMENT, type Handout } from '../../app/server-api.ts'
import { InputError } from '../../core/errors.ts'
import { extensionOf } from '../../formats/source.ts'
import { builtFile } from '../built-file.ts'
import { listFolder, onFile } from '../files.ts'

/** A fixed date, so that the same page makes the same zip. */
const ZIP_DATE = '1980-05-22T12:00:00'

export function siteFolder(): string {
  return builtFile('web')
}

/** The page with files inside it, which it opens even from a disk. It must lie beside the site's other files. */
export function pageWith(handout: Handout): string {
  const json = JSON.stringify(handout).replaceAll('<', '\\u003c')
  const element = `<script type="application/json" id="${HANDOUT_ELEMENT}">${json}</script>`
  return readFileSync(join(siteFolder(), 'index.html'), 'utf8').replace('</body>', () => `${element}</body>`)
}

function isMissing(file: string, bytes: Uint8Array): boolean {
  const stats = lstatSync(file, { throwIfNoEntry: false })
  if (!stats) return true
  if (stats.isFile() && stats.size === bytes.length && readFileSync(file).equals(bytes)) return false
  throw new InputError('this is in the way, and an export replaces nothing: remove it, or export elsewhere', { file })
}

/** Writes the page into a folder, or as one file if the target ends in `.zip`. If anything is in the way, it writes nothing. */
export function exportSite(target: string): void {
  const site = listFolder(siteFolder()).map((name) => [name, readFileSync(join(siteFolder(), name))] as const)
  const outputs =
    extensionOf(target) === '.zip'
      ? [{ file: target, bytes: zipSync(Object.fromEntries(site), { mtime: ZIP_DATE }) }]
      : site.map(([name, bytes]) => ({ file: join(target, name), bytes }))
  onFile(target, 'export to it', () => {
    for (const { file, bytes } of outputs.filter((output) => isMissing(output.file, output.bytes))) {
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, bytes, { flag: 'wx' })
    }
  })
}
