import { messageOf } from '../../core/errors.ts'
import type { Sketch } from '../../core/sketch.ts'
import { type Draft, makeDraft, type Origin } from '../../formats/level/draft.ts'
import { newId } from '../storage/ids.ts'
import { freeName, type StoredDraft } from './drafts.ts'
import type { EditorHost } from './host.ts'
import { type Options, playAlike } from './options.ts'
import { drawingOf, type Preview, previewOf } from './preview.ts'
import type { Drawing } from './screens.ts'

const MOST_UNDOS = 500

export function isSame(a: Sketch, b: Sketch): boolean {
  const textOf = ({ name, author, game, legend, rows }: Sketch): string =>
    JSON.stringify([name, author, game, legend, rows])
  return textOf(a) === textOf(b)
}

/** A sketch that is being edited, with its past and its draft. */
export class EditSession {
  sketch: Sketch
  origin: Origin | undefined
  options: Options
  /** Its draft's. */
  id = newId()
  readonly past: Sketch[] = []
  readonly future: Sketch[] = []
  private readonly host: EditorHost
  /** What it could be had as again with no draft: its file, or its starting point. */
  private base: Sketch | undefined
  private baseOptions: Options
  /** The draft as this editor last read or wrote it. */
  private stored: string | undefined
  private kept: Sketch | undefined
  private hasFailed = false

  /** Unless it `canBeHadAgain` as it is, it counts as changed from the start. */
  constructor(host: EditorHost, { sketch, origin, options = {} }: Draft, canBeHadAgain = false) {
    this.host = host
    this.sketch = sketch
    this.base = canBeHadAgain ? sketch : undefined
    this.origin = origin
    this.options = this.baseOptions = options
  }

  /** `saved` is what its file holds, to which an undo then leads. */
  static resume(host: EditorHost, draft: StoredDraft, saved?: Sketch): EditSession {
    const session = new EditSession(host, draft)
    Object.assign(session, { id: draft.id, stored: draft.text, kept: draft.sketch })
    if (saved) session.past.push(saved)
    return session
  }

  /** Its name picks the format. */
  get file(): string {
    return this.origin?.file ?? ''
  }

  get isChanged(): boolean {
    return this.sketch !== this.base || this.hasNewOptions
  }

  get hasNewOptions(): boolean {
    const { options, baseOptions } = this
    return options !== baseOptions && !playAlike(this.preview.game, options, baseOptions)
  }

  get preview(): Preview {
    return previewOf(this.sketch, this.file, this.options)
  }

  get drawing(): Drawing {
    return drawingOf(this.sketch, this.file, this.options)
  }

  /** The name itself, unless another draft has it. */
  freeName(name: string): string {
    return this.host.disk && this.origin ? name : freeName(this.host, name, this.id)
  }

  setOptions(options: Options): void {
    this.options = { ...this.options, ...options }
    this.kept = undefined
  }

  change(sketch: Sketch): void {
    if (isSame(sketch, this.sketch)) return
    if (this.past.push(this.sketch) > MOST_UNDOS) this.past.shift()
    this.future.length = 0
    this.sketch = sketch
  }

  step(way: 'undo' | 'redo'): void {
    const [from, to] = way === 'undo' ? [this.past, this.future] : [this.future, this.past]
    const sketch = from.pop()
    if (!sketch) return
    to.push(this.sketch)
    this.sketch = sketch
  }

  /** Its file now reads as this sketch. */
  noteSaved(sketch: Sketch, origin: Origin): void {
    this.change(sketch)
    this.origin = origin
    this.discard()
  }

  /**
   * Brings the draft up to date, perhaps with a stroke that is under way, and says whether it could. With no disk there
   * is always a draft, for a reload to find.
   */
  keep(sketch = this.sketch): boolean {
    if (sketch === this.kept) return !this.hasFailed
    this.kept = sketch
    return this.store(sketch !== this.base || this.hasNewOptions || !this.host.disk ? sketch.rows : undefined)
  }

  /** Takes it as it stands for its starting point, and removes its draft. */
  discard(): void {
    this.base = this.kept = this.sketch
    this.baseOptions = this.options
    this.store(undefined)
  }

  /** No undo takes the new name back. */
  private takeFreeName(): void {
    const old = this.sketch.name
    const name = this.freeName(old)
    if (name === old) return
    const renamed = (sketch: Sketch): Sketch => (sketch.name === old ? { ...sketch, name } : sketch)
    for (const steps of [this.past, this.future]) steps.splice(0, steps.length, ...steps.map(renamed))
    this.kept = this.sketch = renamed(this.sketch)
    this.host.context.showToast(`Another window has a "${old}" too, so this one is now "${name}".`)
  }

  /** With no rows, the draft is removed. */
  private store(rows: readonly string[] | undefined): boolean {
    const { context } = this.host
    const { store } = context.platform.storage
    try {
      // Another window has worked on this draft, so that one is left to it.
      const isTaken = this.stored !== undefined && store.read(`draft/${this.id}`) !== this.stored
      if (isTaken) this.id = newId()
      if (rows && (isTaken || this.stored === undefined)) this.takeFreeName()
      const { sketch, origin, options } = this
      const text = rows && makeDraft({ sketch: { ...sketch, rows }, origin, options, time: Date.now() })
      if (text === undefined) store.remove(`draft/${this.id}`)
      else store.write(`draft/${this.id}`, text)
      this.stored = text
      this.hasFailed = false
    } catch (error) {
      if (!this.hasFailed) context.notify(`Could not keep a draft, so save your level: ${messageOf(error)}`)
      this.hasFailed = true
    }
    return !this.hasFailed
  }
}
