import { InputError, messageOf } from '../../core/errors.ts'
import { hashText } from '../../core/text.ts'
import { withStartFor } from '../../formats/level/level.ts'
import { formatOf, LEVEL_EXTENSIONS } from '../../formats/level/level-formats.ts'
import { unusualOf } from '../../formats/level/level-options.ts'
import { type WrittenSketch, writeSketch } from '../../formats/level/level-writer.ts'
import { readSketch } from '../../formats/level/sketch.ts'
import { extensionOf } from '../../formats/text/source.ts'
import { definitionOfFile } from '../../games/catalogue.ts'
import { POP, replace, type Scene, type Transition } from '../scene.ts'
import type { EditorHost } from './host.ts'
import { CANCEL, choiceOf, type PanelContent, type PanelEntry, PanelScene } from './panel.ts'
import { drawingOf } from './preview.ts'
import type { EditSession } from './session.ts'

/** What saving would do just now. With nothing written, the warning is why it cannot be done. */
interface SavePreview {
  readonly written?: WrittenSketch
  readonly warnings: readonly string[]
  /** Whose file it would lose something of. */
  readonly replaces?: 'own' | 'other'
}

/** Throws an InputError for a file that Pacgum would not read as a level. */
export function checkLevelFile(file: string): void {
  if (definitionOfFile(file).config || extensionOf(file) === '.replay')
    throw new InputError(`a ${extensionOf(file)} file is no level: use ${LEVEL_EXTENSIONS.join(', ')}`, { file })
}

/** Saves one sketch, with a word first about anything that would be lost. */
export class Saving {
  private readonly host: EditorHost
  private readonly session: EditSession
  private name: string
  private preview: SavePreview

  constructor(host: EditorHost, session: EditSession) {
    const { disk } = host
    const stem = session.sketch.name.replace(disk ? /[^\p{L}\p{N}]+/gu : /[\\/:*?"<>|]/g, '-')
    const extension = LEVEL_EXTENSIONS.find((known) => known === extensionOf(session.file)) ?? LEVEL_EXTENSIONS[0]
    this.host = host
    this.session = session
    this.name = disk && session.origin ? disk.shorten(session.file) : (disk ? stem.toLowerCase() : stem) + extension
    this.preview = this.makePreview()
  }

  /** Saves in its own file if there is nothing to ask, and says whether it did. */
  trySilently(): boolean {
    const { host, session, preview } = this
    return Boolean(host.disk && session.origin) && preview.warnings.length === 0 && this.save()
  }

  ask(then = POP): Scene {
    const { host, session } = this
    const rename = (name: string): void => {
      this.name = name.trimStart()
      this.preview = this.makePreview()
    }
    const content = (): PanelContent => {
      const { name, preview } = this
      const extension = extensionOf(name)
      const format = LEVEL_EXTENSIONS.includes(extension) ? extension : LEVEL_EXTENSIONS[0]
      const setFormat = (chosen: string): void => rename(name.slice(0, name.length - extension.length) + chosen)
      const verb = host.disk ? 'Save' : 'Download'
      const label =
        preview.replaces === 'own' ? 'Replace the file' : preview.written?.losses.length ? `${verb} anyway` : verb
      const field: PanelEntry = { id: 'file', label: 'File', text: name, type: rename }
      const choose = (): Transition =>
        preview.replaces === 'other' ? replace(this.askToReplace(then)) : this.save() ? then : undefined
      const done = { id: 'done', label, choose }
      return {
        title: 'Save',
        lines: host.disk ? [] : [name],
        notices: preview.warnings,
        drawing: preview.written ? drawingOf(preview.written.sketch, name, session.options) : session.drawing,
        entries: [...(host.disk ? [field] : []), choiceOf('Format', LEVEL_EXTENSIONS, format, setFormat), done, CANCEL],
      }
    }
    // On the file's name, or else on Download.
    return new PanelScene(content, host.disk ? 0 : 1)
  }

  /** Whoever types a name and Enter in one go has seen no warning. */
  private askToReplace(then: Transition): Scene {
    const askAgain = (): Transition => replace(this.ask(then))
    return new PanelScene(() => ({
      title: 'Replace it',
      notices: this.preview.warnings,
      drawing: this.session.drawing,
      entries: [
        { id: 'rename', label: 'Choose another name', choose: askAgain },
        { id: 'discard', label: 'Replace the file', choose: () => (this.save() ? then : askAgain()) },
      ],
    }))
  }

  private get file(): string {
    return this.host.disk?.resolve(this.name.trim()) ?? this.name
  }

  private makePreview(): SavePreview {
    const { name, session, host } = this
    if (name.trim() === '') return { warnings: ['The file needs a name.'] }
    try {
      const { file } = this
      checkLevelFile(file)
      const isOwn = file === session.file
      const { game, options } = session.preview
      // That its format holds no options is said once, and not at each save.
      const isTold = isOwn && !formatOf(file).isFree && !session.hasNewOptions
      const written = writeSketch(
        withStartFor(session.sketch, session.file, file),
        file,
        isTold ? {} : unusualOf(game, options),
      )
      const losses = written.losses.map((loss) => `In this format, ${loss}.`)
      const old = host.disk?.read(file)
      const isAsRead = isOwn && hashText(old ?? '') === session.origin?.hash
      const leftOut = isAsRead ? readSketch(old ?? '', file).notices : []
      const threats = [
        !isOwn && `${name} exists already.`,
        isOwn && !isAsRead && `${name} has changed on disk since you began.`,
        isOwn &&
          (session.origin?.hasMore || leftOut.length > 0) &&
          `${name} has notes or characters of its own, which would be lost${leftOut.length > 0 ? `: ${leftOut.join('; ')}` : ''}.`,
      ].filter((threat): threat is string => old !== undefined && typeof threat === 'string')
      return {
        written,
        warnings: [...threats, ...losses],
        replaces: threats.length === 0 ? undefined : isOwn ? 'own' : 'other',
      }
    } catch (error) {
      return { warnings: [messageOf(error)] }
    }
  }

  private save(): boolean {
    const { host, session, preview: shown } = this
    // The disk may have changed while the question was up.
    const { written, warnings } = (this.preview = this.makePreview())
    if (!written || warnings.join() !== shown.warnings.join()) return false
    try {
      host.save(this.file, written.text)
    } catch (error) {
      this.preview = { warnings: [messageOf(error)] }
      return false
    }
    if (host.disk) session.noteSaved(written.sketch, { file: this.file, hash: hashText(written.text) })
    host.context.showToast(`Saved ${this.name}`)
    return true
  }
}
