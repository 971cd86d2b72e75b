import { resolve } from 'node:path'
import type { Outlet } from '../app/scene.ts'
import { extensionOf, stemOf } from '../formats/text/source.ts'
import { firstFree } from '../host/files.ts'
import { saveFile } from '../host/saving.ts'
import { handOverLink, siteOf } from './site.ts'

/** The name itself, or else the first that is free of NAME-2, NAME-3 and so on. */
export function freeName(name: string): string {
  return firstFree((number) => (number === 1 ? name : `${stemOf(name)}-${number}${extensionOf(name)}`))
}

/** Files go to the working directory. */
export const terminalOutlet: Outlet = {
  site: siteOf,
  share: async (context, text) => handOverLink(context, text, 'race'),
  async saveFile(name, text) {
    const file = freeName(name)
    saveFile(file, text)
    return resolve(file)
  },
  openFile: async (context) => (await import('./file-browser.ts')).chooseFile(context),
}
