import { join, resolve } from 'node:path'
import type { Context, Scene, Transition } from '../app/scene.ts'
import { browseFiles, type Listing } from '../app/scenes/file-choice.ts'
import { GameMenuScene } from '../app/scenes/game-menu.ts'
import { WatchScene, watchableOf } from '../app/scenes/watch.ts'
import { extensionOf } from '../formats/text/source.ts'
import { readContent } from '../host/content.ts'
import { isFolder, listFolder } from '../host/files.ts'
import { readReplay } from '../host/replay-files.ts'
import { chooseGame } from './game-options.ts'

/** A text level may have any extension, but these are the ones worth listing. */
const LISTED = ['.txt', '.screen', '.lay', '.json', '.replay', '.maze', '.map', '.lvl', '']
const MOST_ENTRIES = 1000

export function list(folder: string): Listing {
  const entries = listFolder(folder)
    .map((name) => ({ name, path: join(folder, name), isFolder: isFolder(join(folder, name)) }))
    .filter((entry) => entry.isFolder || LISTED.includes(extensionOf(entry.name)))
    .sort(
      (a, b) => Number(a.isFolder) - Number(b.isFolder) || a.name.localeCompare(b.name, undefined, { numeric: true }),
    )
  return {
    folder: resolve(folder),
    entries: [...entries.slice(0, MOST_ENTRIES), { name: '..', path: join(folder, '..'), isFolder: true }],
  }
}

async function open(context: Context, path: string): Promise<Scene> {
  if (extensionOf(path) === '.replay') return new WatchScene(context, [watchableOf(readReplay(path))])
  // Or a file that is called "maze" would be taken for that game.
  const { definition, content, files } = await chooseGame([/[./\\]/.test(path) ? path : `./${path}`], {})
  return new GameMenuScene(context, definition, content, { readContent: () => readContent(definition, files) })
}

export function chooseFile(context: Context): Promise<Transition> {
  return browseFiles({ list: async (folder) => list(folder), open: (path) => open(context, path) })
}
