import { InputError } from '../core/errors.ts'
import { isImporter, partsOf } from './parts.ts'

/** What the importer's script exports, which it puts here. */
declare const pacgumImporter: object | undefined

/** The build has `import()` call this. It is a plain script, so that it also loads from a disk. */
export async function loadImporter(): Promise<object | undefined> {
  if (typeof pacgumImporter === 'undefined') {
    await new Promise((onload, fail) => {
      const src = partsOf(document.head.innerHTML).find(isImporter)
      const onerror = (): void =>
        fail(new InputError('A part of the editor could not be fetched. Check the connection, and reload the page.'))
      document.body.append(Object.assign(document.createElement('script'), { src, onload, onerror }))
    })
  }
  return pacgumImporter
}
