import { GalleryScene } from '../app/editor/gallery.ts'
import type { EditorHost } from '../app/editor/host.ts'
import { editFile, editLinked } from '../app/editor/importer.ts'
import type { Context, Scene } from '../app/scene.ts'
import { browseFiles } from '../app/scenes/file-choice.ts'
import { InputError } from '../core/errors.ts'
import { sketchOfLevel } from '../core/level.ts'
import { holdsLevels, makeFragment, parseFragment, queryOfLink } from '../formats/level/level-link.ts'
import { queryOfOptions } from '../formats/level/level-options.ts'
import { gameOfLevel } from '../games/level-games.ts'
import { disk, saveLevel } from '../host/editor-files.ts'
import { readLevel } from '../host/level-files.ts'
import { drawEditor } from '../terminal/editor/editor.ts'
import { Renderer } from '../terminal/renderer.ts'
import { bringIn } from './bring-in.ts'
import { list } from './file-browser.ts'
import { say, warn } from './output.ts'
import { handOverLink, siteOf } from './site.ts'
import { type DisplayFlags, runInTerminal } from './terminal.ts'

export interface EditFlags extends DisplayFlags {
  readonly link?: boolean
  readonly site?: string
  readonly write?: string
  readonly maze?: string
}

/** Where other games keep their mazes. */
const MAZE_EXTENSIONS = '.tsv .tmj .dat .js .jsx .ts .tsx .html .py .java .kt .cs .c .cpp .h .hpp .rs .go .lua'.split(
  ' ',
)

function editPath(host: EditorHost, path: string): Scene {
  const file = disk.resolve(path)
  return editFile(host, file, disk.read(file))
}

function editorHostOf(context: Context, site: string): EditorHost {
  const host: EditorHost = {
    context,
    disk,
    save: saveLevel,
    share: async (ending, caveats) => handOverLink(context, site + (await ending), 'edit', caveats),
    browse: () =>
      browseFiles({
        list: async (folder) => list(folder, MAZE_EXTENSIONS),
        open: async (path) => editPath(host, path),
      }),
  }
  Renderer.drawEditor = drawEditor
  return host
}

/** For the main menu. */
export function openGallery(context: Context): Scene {
  return new GalleryScene(editorHostOf(context, siteOf()))
}

export function openInEditor(context: Context, path: string): Scene {
  return editPath(editorHostOf(context, siteOf()), path)
}

/** Its query and its fragment. */
async function linkToFile(file: string | undefined): Promise<string> {
  if (file === undefined) throw new InputError('--link needs a level file, or a link')
  const { level, notices, options = {} } = readLevel(file)
  for (const notice of notices) warn(`${file}: ${notice}`)
  return (
    queryOfOptions(options) + (await makeFragment([{ ...sketchOfLevel(level), game: gameOfLevel(level, file).id }]))
  )
}

export async function edit(given: string | undefined, flags: EditFlags): Promise<void> {
  const site = siteOf(flags.site)
  const isLink = given !== undefined && (holdsLevels(given) || /^https?:\/\//.test(given))
  if (isLink && !holdsLevels(given)) throw new InputError('this link holds no level: it would have "#level=" in it')
  if (flags.write !== undefined) {
    if (given === undefined || isLink || flags.link) throw new InputError('--write needs a file, and makes no link')
    return bringIn(given, flags.write, flags.maze)
  }
  if (flags.maze !== undefined) throw new InputError('--maze goes with --write')
  const linked = isLink ? await parseFragment(given) : []
  const query = isLink ? queryOfLink(given) : ''
  if (flags.link) return say(site + (isLink ? query + (await makeFragment(linked)) : await linkToFile(given)))
  const sceneOf = (host: EditorHost): Scene => {
    if (given === undefined) return new GalleryScene(host)
    return isLink ? editLinked(host, linked, query) : editPath(host, given)
  }
  await runInTerminal(flags, {
    without: '"pacgum web" has the editor in a browser',
    scenes: (app) => [sceneOf(editorHostOf(app, site))],
    quitsAtMenu: true,
  })
}
