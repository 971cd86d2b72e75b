import { messageOf } from '../../core/errors.ts'
import { push, replace, type Scene, type Transition } from '../scene.ts'
import { ListScene } from './list.ts'
import { MessageScene } from './message.ts'

export interface Listing {
  readonly folder: string
  readonly entries: readonly { readonly name: string; readonly path: string; readonly isFolder: boolean }[]
}

/** The player's files, for a front end that has no file picker of its own. Both may throw an InputError. */
export interface FileBrowser {
  list(folder: string): Promise<Listing>
  open(file: string): Promise<Scene>
}

export async function browseFiles(files: FileBrowser): Promise<Transition> {
  return push(folderScene(files, await files.list('.')))
}

function folderScene(files: FileBrowser, { folder, entries }: Listing): Scene {
  const notices = entries.every(({ isFolder }) => isFolder) ? ['There is nothing to open in this folder.'] : []
  const choices = entries.map(({ name, path, isFolder }) => ({
    id: `file ${path}`,
    label: isFolder ? `${name}/` : name,
    async choose() {
      try {
        return isFolder ? replace(folderScene(files, await files.list(path))) : push(await files.open(path))
      } catch (error) {
        return push(new MessageScene('Could not open that', [messageOf(error)]))
      }
    },
  }))
  return new ListScene({ role: 'list', title: 'Open a file', lines: [folder], notices }, () => choices)
}
