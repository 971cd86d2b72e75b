import { GalleryScene } from '../app/editor/gallery.ts'
import type { EditorHost } from '../app/editor/host.ts'
import { editFile, editSketch } from '../app/editor/opening.ts'
import { type Context, push, type Scene } from '../app/scene.ts'
import { browseFiles } from '../app/scenes/file-choice.ts'
import { MessageScene } from '../app/scenes/message.ts'
import { InputError } from '../core/errors.ts'
import { sketchOfLevel } from '../core/level.ts'
import type { Sketch } from '../core/sketch.ts'
import { describeValue } from '../core/text.ts'
import { holdsLevels, makeFragment, parseFragment } from '../formats/level/level-link.ts'
import { gameOfLevel } from '../games/level-games.ts'
import { disk, saveLevel } from '../host/editor-files.ts'
import { readLevel } from '../host/level-files.ts'
import { drawEditor } from '../terminal/editor/editor.ts'
import { Renderer } from '../terminal/renderer.ts'
import { list } from './file-browser.ts'
import { say, warn } from './output.ts'
import { type DisplayFlags, runInTerminal } from './terminal.ts'

/** Where `pacgum web` serves the page. */
const OWN_SITE = 'http://127.0.0.1:1980/'

export interface EditFlags extends DisplayFlags {
  readonly link?: boolean
  readonly site?: string
}

function siteOf({ site = OWN_SITE }: EditFlags): string {
  const address = URL.parse(site)
  if (address && /^https?:$/.test(address.protocol)) return address.origin + address.pathname
  throw new InputError(`--site must be an address such as https://example.org/pacgum/, not ${describeValue(site)}`)
}

function editPath(host: EditorHost, path: string): Scene {
  const file = disk.resolve(path)
  return editFile(host, file, disk.read(file))
}

function editorHostOf(context: Context, site: string): EditorHost {
  const host: EditorHost = {
    context,
    disk,
    save: saveLevel,
    async share(fragment, caveats) {
      const link = site + (await fragment)
      context.platform.copy?.(link)
      // Text that runs over several lines of this screen could not be copied in one piece.
      context.platform.onNotice?.(link)
      const where = site === OWN_SITE ? 'while "pacgum web" runs on their computer' : `at ${site}`
      const notices = [
        'The link is on your clipboard, if this terminal allows that. It is also printed when you leave Pacgum.',
        `A friend opens it with "pacgum edit LINK", or in a browser ${where}.`,
      ]
      return push(new MessageScene('Your link', [...notices, ...caveats]))
    },
    browse: () => browseFiles({ list: async (folder) => list(folder), open: async (path) => editPath(host, path) }),
  }
  Renderer.drawEditor = drawEditor
  return host
}

/** For the main menu. */
export function openGallery(context: Context): Scene {
  return new GalleryScene(editorHostOf(context, OWN_SITE))
}

function sketchOfFile(file: string | undefined): Sketch {
  if (file === undefined) throw new InputError('--link needs a level file, or a link')
  const { level, notices } = readLevel(file)
  for (const notice of notices) warn(`${file}: ${notice}`)
  return { ...sketchOfLevel(level), game: gameOfLevel(level, file).id }
}

export async function edit(given: string | undefined, flags: EditFlags): Promise<void> {
  const site = siteOf(flags)
  const isLink = given !== undefined && (holdsLevels(given) || /^https?:\/\//.test(given))
  if (isLink && !holdsLevels(given)) throw new InputError('this link holds no level: it would have "#level=" in it')
  const linked = isLink ? await parseFragment(given) : []
  if (flags.link) {
    // The query holds the game's options and its seed.
    const query = (isLink && URL.parse(given)?.search) || ''
    return say(site + query + (await makeFragment(isLink ? linked : [sketchOfFile(given)])))
  }
  const sceneOf = (host: EditorHost): Scene => {
    if (linked.length === 1) return editSketch(host, linked[0])
    return given === undefined || isLink ? new GalleryScene(host, linked) : editPath(host, given)
  }
  await runInTerminal(flags, {
    without: '"pacgum web" has the editor in a browser',
    scenes: (app) => [sceneOf(editorHostOf(app, site))],
    quitsAtMenu: true,
  })
}
