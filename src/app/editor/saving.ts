import { InputError, messageOf } from '../../core/errors.ts'
import { hashText } from '../../core/text.ts'
import { LEVEL_EXTENSIONS } from '../../formats/level-formats.ts'
import { type WrittenSketch, writeSketch } from '../../formats/level-writer.ts'
import { extensionOf } from '../../formats/source.ts'
import { definitionOfFile } from '../../games/catalogue.ts'
import { POP, type Scene, type Transition } from '../scene.ts'
import { cycle } from '../scenes/menu.ts'
import { CANCEL, type PanelContent, type PanelEntry, PanelScene } from './panel.ts'
import { drawingOf, type Work } from './work.ts'
import type { Workshop } from './workshop.ts'

/** What saving would do just now. With nothing written, the warning is why it cannot be done. */
interface Plan {
  readonly written?: WrittenSketch
  readonly warnings: readonly string[]
  readonly replaces?: boolean
}

/** Throws an InputError for a file that Pacgum would not read as a level. */
export function checkLevelFile(file: string): void {
  if (definitionOfFile(file).config || extensionOf(file) === '.replay')
    throw new InputError(`a ${extensionOf(file)} file is no level: use ${LEVEL_EXTENSIONS.join(', ')}`, { file })
}

/** Saves one work, with a word first about anything that would be lost. */
export class Saving {
  private readonly workshop: Workshop
  private readonly work: Work
  private name: string
  private plan: Plan

  constructor(workshop: Workshop, work: Work) {
    const { disk } = workshop
    const stem = work.sketch.name.replace(disk ? /[^\p{L}\p{N}]+/gu : /[\\/:*?"<>|]/g, '-')
    const extension = LEVEL_EXTENSIONS.find((known) => known === extensionOf(work.file)) ?? LEVEL_EXTENSIONS[0]
    this.workshop = workshop
    this.work = work
    this.name = disk && work.origin ? disk.shorten(work.file) : (disk ? stem.toLowerCase() : stem) + extension
    this.plan = this.makePlan()
  }

  /** Saves in its own file if there is nothing to ask, and says whether it did. */
  trySilently(): boolean {
    const { workshop, work, plan } = this
    return Boolean(workshop.disk && work.origin) && plan.warnings.length === 0 && this.save()
  }

  ask(then = POP): Scene {
    const { workshop, work } = this
    const rename = (name: string): void => {
      this.name = name.trimStart()
      this.plan = this.makePlan()
    }
    const content = (): PanelContent => {
      const { name, plan } = this
      const extension = extensionOf(name)
      const format = LEVEL_EXTENSIONS.includes(extension) ? extension : LEVEL_EXTENSIONS[0]
      const adjust = (by: number): void =>
        rename(name.slice(0, name.length - extension.length) + cycle(LEVEL_EXTENSIONS, format, by))
      const verb = workshop.disk ? 'Save' : 'Download'
      const label = plan.replaces ? 'Replace the file' : plan.written?.losses.length ? `${verb} anyway` : verb
      const field: PanelEntry = { id: 'file', label: 'File', text: name, type: rename }
      const done = { id: 'done', label, choose: (): Transition => (this.save() ? then : undefined) }
      return {
        title: 'Save',
        lines: workshop.disk ? [] : [name],
        notices: plan.warnings,
        drawing: { ...drawingOf(work.sketch, work.file), ...(plan.written && { sketch: plan.written.sketch }) },
        entries: [
          ...(workshop.disk ? [field] : []),
          { id: 'format', label: 'Format', value: format, adjust },
          done,
          CANCEL,
        ],
      }
    }
    // On the file's name, or else on Download.
    return new PanelScene(content, workshop.disk ? 0 : 1)
  }

  private get file(): string {
    return this.workshop.disk?.resolve(this.name.trim()) ?? this.name
  }

  private makePlan(): Plan {
    const { name, work, workshop } = this
    if (name.trim() === '') return { warnings: ['The file needs a name.'] }
    try {
      const { file } = this
      checkLevelFile(file)
      const written = writeSketch(work.sketch, file)
      const losses = written.losses.map((loss) => `In this format, ${loss}.`)
      const old = workshop.disk?.read(file)
      const isOwn = file === work.file
      const threats = [
        !isOwn && `${name} exists already.`,
        isOwn && hashText(old ?? '') !== work.origin?.hash && `${name} has changed on disk since you began.`,
        isOwn && work.origin?.hasMore && `${name} has notes or characters of its own, which would be lost.`,
      ].filter((threat): threat is string => old !== undefined && typeof threat === 'string')
      return { written, warnings: [...threats, ...losses], replaces: threats.length > 0 }
    } catch (error) {
      return { warnings: [messageOf(error)] }
    }
  }

  private save(): boolean {
    const { workshop, work, plan: shown } = this
    // The disk may have changed while the question was up.
    const { written, warnings } = (this.plan = this.makePlan())
    if (!written || warnings.join() !== shown.warnings.join()) return false
    try {
      workshop.save(this.file, written.text)
    } catch (error) {
      this.plan = { warnings: [messageOf(error)] }
      return false
    }
    if (workshop.disk) work.noteSaved(written.sketch, { file: this.file, hash: hashText(written.text) })
    workshop.context.showToast(`Saved ${this.name}`)
    return true
  }
}
