import { join, resolve } from 'node:path'
import { challengeScene } from '../app/race/receiving.ts'
import { type Context, POP, replace, type Scene, type Transition } from '../app/scene.ts'
import { restoreBackup } from '../app/scenes/backup.ts'
import { browseFiles, type Listing } from '../app/scenes/file-choice.ts'
import { GameMenuScene } from '../app/scenes/game-menu.ts'
import { MessageScene } from '../app/scenes/message.ts'
import { WatchScene, watchableOf } from '../app/scenes/watch.ts'
import { messageOf } from '../core/errors.ts'
import { LIMITS } from '../core/limits.ts'
import { BACKUP_EXTENSION, CHALLENGE_EXTENSION } from '../formats/extensions.ts'
import { extensionOf } from '../formats/text/source.ts'
import { readContent } from '../host/content.ts'
import { isFolder, listFolder } from '../host/files.ts'
import { adviceFor } from '../host/mending.ts'
import { readText } from '../host/reading.ts'
import { readReplay } from '../host/replay-files.ts'
import { chooseGame } from './game-options.ts'
import { readChallengeFile } from './race.ts'

/** A text level may have any extension, but these are the ones worth listing. */
const LISTED = [
  '.txt',
  '.screen',
  '.lay',
  '.json',
  '.replay',
  '.maze',
  '.map',
  '.lvl',
  '.csv',
  '.tmx',
  '',
  BACKUP_EXTENSION,
  CHALLENGE_EXTENSION,
]
const MOST_ENTRIES = 1000

export function list(folder: string, alsoListed: readonly string[] = []): Listing {
  const entries = listFolder(folder)
    .map((name) => ({ name, path: join(folder, name), isFolder: isFolder(join(folder, name)) }))
    .filter((entry) => entry.isFolder || [...LISTED, ...alsoListed].includes(extensionOf(entry.name)))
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
  if (extensionOf(path) === BACKUP_EXTENSION) return restoreBackup(context, path, readText(path, LIMITS.largeFileBytes))
  if (extensionOf(path) === CHALLENGE_EXTENSION) return challengeScene(context, await readChallengeFile(path))
  // Or a file that is called "maze" would be taken for that game.
  try {
    const { definition, content, files } = await chooseGame([/[./\\]/.test(path) ? path : `./${path}`], {})
    return new GameMenuScene(context, definition, content, { readContent: () => readContent(definition, files) })
  } catch (error) {
    if (adviceFor(path) === undefined) throw error
    const choose = async (): Promise<Transition> => replace((await import('./edit.ts')).openInEditor(context, path))
    return new MessageScene('Could not open that', [messageOf(error)], POP, [
      { id: 'edit', label: 'Open it in the editor', choose },
    ])
  }
}

export function chooseFile(context: Context): Promise<Transition> {
  return browseFiles({ list: async (folder) => list(folder), open: (path) => open(context, path) })
}
