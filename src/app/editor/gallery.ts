import type { Sketch } from '../../core/sketch.ts'
import { counted } from '../../core/text.ts'
import { POP, push, type Transition } from '../scene.ts'
import { dateOf } from '../storage/ids.ts'
import { askAboutRefused, askToDelete } from './draft-questions.ts'
import { duplicate, readDrafts, type StoredDraft } from './drafts.ts'
import { EditorScene } from './editor.ts'
import type { EditorHost } from './host.ts'
import { editCopy, editSketch } from './opening.ts'
import type { GivenOptions } from './options.ts'
import { type PanelContent, type PanelEntry, PanelScene } from './panel.ts'
import { drawingOf } from './preview.ts'
import { sizeOf } from './screens.ts'
import { EditSession } from './session.ts'
import { blankSketch, builtInSketches, generatedSketch } from './starts.ts'

/** Each has a picture, and a link could hold thousands. */
const MOST_LINKED = 100

function startOf(host: EditorHost, sketch: Sketch, label: string, hint?: string, edit = editCopy): PanelEntry {
  const drawing = drawingOf(sketch)
  return {
    id: `${label} ${hint ?? sketch.game}`,
    label,
    hint: hint ?? `${drawing.definition.title}, ${sizeOf(sketch)}`,
    drawing,
    choose: () => push(edit(host, sketch)),
  }
}

/** Once it is taken it is among the drafts, and another takes its place. */
function surpriseOf(host: EditorHost): PanelEntry {
  const draw = (): PanelEntry =>
    startOf(host, generatedSketch(host.context.platform.randomSeed()), 'Surprise', 'A new maze', (_, sketch) => {
      Object.assign(entry, draw())
      return editSketch(host, sketch)
    })
  const entry = draw()
  return entry
}

function startsOf(host: EditorHost, linked: readonly Sketch[], options?: GivenOptions): PanelEntry[] {
  const editLinked: typeof editCopy = (_, sketch) => editSketch(host, sketch, undefined, options)
  return [
    ...linked
      .slice(0, MOST_LINKED)
      .map((sketch, index) => startOf(host, sketch, sketch.name, `Level ${index + 1} of the link`, editLinked)),
    startOf(host, blankSketch(), 'Blank', 'An empty room'),
    surpriseOf(host),
    ...builtInSketches().map((sketch) => startOf(host, sketch, sketch.name)),
  ]
}

/** The player's drafts, and all that a new level can start from. */
export class GalleryScene extends PanelScene {
  private readonly host: EditorHost
  private readonly starts: readonly PanelEntry[]
  /** One for each draft that has been deleted here. */
  private bringBacks: readonly PanelEntry[] = []
  private shown: PanelContent

  constructor(host: EditorHost, linked: readonly Sketch[] = [], options?: GivenOptions) {
    super(() => this.shown)
    this.host = host
    this.starts = startsOf(host, linked, options)
    this.shown = this.look()
  }

  refresh(): void {
    this.shown = this.look()
  }

  private look(): PanelContent {
    const { host } = this
    const { drafts, refused } = readDrafts(host)
    return {
      role: 'start',
      title: 'Make a maze',
      notices: refused.length > 0 ? [`${counted(refused.length, 'draft')} cannot be opened: ${refused[0].reason}`] : [],
      entries: [
        ...drafts.map((draft) => this.entryOf(draft)),
        ...this.bringBacks.slice(-1),
        ...this.starts,
        ...refused.map((draft) => ({
          id: `refused ${draft.id}`,
          label: 'Unreadable draft',
          choose: () => push(askAboutRefused(host, draft)),
        })),
        { id: 'open', label: 'Open a file', choose: () => host.browse() },
        {
          id: 'paste',
          label: 'Paste a maze',
          choose: async () => push((await import('./importer.ts')).askForText(host)),
        },
        { id: 'back', label: 'Back', choose: () => POP },
      ],
    }
  }

  private entryOf(draft: StoredDraft): PanelEntry {
    const { host } = this
    const { id, sketch, origin, options, time } = draft
    const drawing = drawingOf(sketch, origin?.file, options)
    const offerBack = (undo: () => boolean): void => {
      const choose = (): undefined => {
        if (undo()) this.bringBacks = this.bringBacks.slice(0, -1)
        this.refresh()
      }
      this.bringBacks = [...this.bringBacks, { id: 'undo', label: `Bring back ${sketch.name}`, choose }]
    }
    const open = (): Transition => push(new EditorScene(host, EditSession.resume(host, draft)))
    const copy = (): undefined => {
      duplicate(host, draft)
      this.refresh()
    }
    return {
      id: `draft ${id}`,
      label: sketch.name,
      hint:
        host.disk && origin
          ? `Your draft of ${host.disk.shorten(origin.file)}`
          : `${drawing.definition.title}, ${sizeOf(sketch)}`,
      detail: time > 0 ? dateOf(time) : undefined,
      drawing,
      choose: open,
      actions: {
        Open: open,
        Duplicate: copy,
        Delete: () => push(askToDelete(host, draft, drawing, offerBack)),
      },
    }
  }
}
