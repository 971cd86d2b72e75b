import { messageOf } from '../../core/errors.ts'
import type { Intent } from '../input/intents.ts'
import { POP, push, replace, type Scene, type Transition } from '../scene.ts'
import type { Screen } from '../screens.ts'
import { Menu, type MenuEntry } from './menu.ts'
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
  return push(new FileChoiceScene(files, await files.list('.')))
}

/** One folder's levels, configs and replays. */
class FileChoiceScene implements Scene {
  private readonly files: FileBrowser
  private readonly listing: Listing
  private readonly menu = new Menu(() => this.entries())

  constructor(files: FileBrowser, listing: Listing) {
    this.files = files
    this.listing = listing
  }

  screen(): Screen {
    const { folder, entries } = this.listing
    const notices = entries.every(({ isFolder }) => isFolder)
      ? ['There is no level, config or replay in this folder.']
      : []
    return { kind: 'menu', role: 'list', title: 'Open a file', lines: [folder], notices, ...this.menu.show() }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    return intent.type === 'back' ? POP : this.menu.handle(intent)
  }

  private entries(): MenuEntry[] {
    const { files } = this
    return this.listing.entries.map(({ name, path, isFolder }) => ({
      id: path,
      label: isFolder ? `${name}/` : name,
      async choose() {
        try {
          return isFolder ? replace(new FileChoiceScene(files, await files.list(path))) : push(await files.open(path))
        } catch (error) {
          return push(new MessageScene('Could not open that', [messageOf(error)]))
        }
      },
    }))
  }
}
