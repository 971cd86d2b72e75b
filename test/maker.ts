import { EditorScene } from '../src/app/editor/editor.ts'
import { GalleryScene } from '../src/app/editor/gallery.ts'
import { editFile } from '../src/app/editor/importer.ts'
import { drawEditor } from '../src/terminal/editor/editor.ts'
import { Renderer } from '../src/terminal/renderer.ts'
import { Player } from './player.ts'

Renderer.drawEditor = drawEditor

export const ROOM = '#########\n#P      #\n#       #\n#       #\n#########\n'

/** A player in the editor. Makers that are given the same `files` and `kept` are two windows on one machine. */
export class Maker extends Player {
  links = []

  /** Without a disk it is as in a browser, and `files` gets the downloads. */
  constructor({ files = {}, drafts = {}, hasDisk = true, ...options } = {}) {
    let seed = 0
    super({ randomSeed: () => ++seed, openEditor: async () => new GalleryScene(this.host), ...options })
    this.files = files
    for (const [id, text] of Object.entries(drafts)) this.storage.store.write(`draft/${id}`, text)
    this.host = {
      context: this.app,
      disk: hasDisk ? { resolve: String, shorten: String, read: (file) => files[file] } : undefined,
      save: (file, text) => void (files[file] = text),
      share: async (fragment, caveats) => void this.links.push({ fragment: await fragment, caveats }),
      browse: () => undefined,
    }
  }

  get drafts() {
    return this.storage.kept.textsOf('draft')
  }

  static editing(file, text, options = {}) {
    return new Maker({ files: { [file]: text }, ...options }).open(file)
  }

  /** From the main menu to one of the starting points. */
  static async starting(label, options) {
    const maker = new Maker(options)
    await maker.choose('Level editor')
    await maker.choose(label)
    return maker
  }

  open(file) {
    this.app.open(editFile(this.host, file, this.files[file]))
    return this
  }

  get rows() {
    return this.screen.drawing.sketch.rows
  }

  get session() {
    return this.app.scenes.find((scene) => scene instanceof EditorScene)?.session
  }

  /** One stroke through these tiles, each given as [x, y]. */
  draw(...tiles) {
    for (const [index, [x, y]] of tiles.entries()) {
      this.app.handle({ type: 'point', at: { x, y } })
      if (index === 0) this.app.handle({ type: 'pen-down' })
    }
    this.app.handle({ type: 'pen-up' })
  }

  async testByBot() {
    await this.press('b')
    this.waitFor(({ test }) => !test.isRunning)
    return this.screen.test
  }
}
