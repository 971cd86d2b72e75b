import type { Sketch } from '../../core/sketch.ts'
import { counted } from '../../core/text.ts'
import { POP, push } from '../scene.ts'
import { askAboutRefused, readDrafts, type StoredDraft } from './drafts.ts'
import { EditorScene } from './editor.ts'
import type { EditorHost } from './host.ts'
import { editCopy, editSketch } from './opening.ts'
import { type PanelContent, type PanelEntry, PanelScene } from './panel.ts'
import { sizeOf } from './screens.ts'
import { drawingOf, EditSession } from './session.ts'
import { blankSketch, builtInSketches, generatedSketch } from './starts.ts'

/** Each has a picture, and a link could hold thousands. */
const MOST_LINKED = 100

/** So that the drafts can be told apart. */
function withFreeName(host: EditorHost, sketch: Sketch): Sketch {
  const taken = readDrafts(host).drafts.map((draft) => draft.sketch.name)
  let { name } = sketch
  for (let number = 2; taken.includes(name); number++) name = `${sketch.name} ${number}`
  return { ...sketch, name }
}

function startOf(host: EditorHost, sketch: Sketch, label: string, hint?: string, edit = editCopy): PanelEntry {
  const drawing = drawingOf(sketch)
  return {
    id: `${label} ${hint ?? sketch.game}`,
    label,
    hint: hint ?? `${drawing.definition.title}, ${sizeOf(sketch)}`,
    drawing,
    choose: () => push(edit(host, withFreeName(host, sketch))),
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

function startsOf(host: EditorHost, linked: readonly Sketch[]): PanelEntry[] {
  return [
    ...linked
      .slice(0, MOST_LINKED)
      .map((sketch, index) => startOf(host, sketch, sketch.name, `Level ${index + 1} of the link`, editSketch)),
    startOf(host, blankSketch(), 'Blank', 'An empty room'),
    surpriseOf(host),
    ...builtInSketches().map((sketch) => startOf(host, sketch, sketch.name)),
  ]
}

function contentOf(host: EditorHost, starts: readonly PanelEntry[]): PanelContent {
  const { drafts, refused } = readDrafts(host)
  const { disk } = host
  const resume = (draft: StoredDraft): PanelEntry => ({
    id: `draft ${draft.id}`,
    label: draft.sketch.name,
    hint: disk ? `Your draft${draft.origin ? ` of ${disk.shorten(draft.origin.file)}` : ''}` : sizeOf(draft.sketch),
    drawing: drawingOf(draft.sketch, draft.origin?.file),
    choose: () => push(new EditorScene(host, EditSession.resume(host, draft))),
  })
  return {
    role: 'start',
    title: 'Make a maze',
    notices: refused.length > 0 ? [`${counted(refused.length, 'draft')} cannot be opened: ${refused[0].reason}`] : [],
    entries: [
      ...drafts.map(resume),
      ...starts,
      ...refused.map((draft) => ({
        id: `refused ${draft.id}`,
        label: 'Unreadable draft',
        choose: () => push(askAboutRefused(host, draft)),
      })),
      { id: 'open', label: 'Open a file', choose: () => host.browse() },
      { id: 'back', label: 'Back', choose: () => POP },
    ],
  }
}

/** The player's drafts, and all that a new level can start from. */
export class GalleryScene extends PanelScene {
  private readonly look: () => void

  constructor(host: EditorHost, linked: readonly Sketch[] = []) {
    const starts = startsOf(host, linked)
    let content = contentOf(host, starts)
    super(() => content)
    this.look = () => void (content = contentOf(host, starts))
  }

  refresh(): void {
    this.look()
  }
}
