import type { Sketch } from '../../core/sketch.ts'
import { counted } from '../../core/text.ts'
import { POP, push } from '../scene.ts'
import { askAboutRefused, readDrafts, type StoredDraft } from './drafts.ts'
import { EditorScene } from './editor.ts'
import { editSketch } from './opening.ts'
import { type PanelContent, type PanelEntry, PanelScene } from './panel.ts'
import { sizeOf } from './screens.ts'
import { blankSketch, builtInSketches, generatedSketch } from './starts.ts'
import { drawingOf, Work } from './work.ts'
import type { Workshop } from './workshop.ts'

/** Each has a picture, and a link could hold thousands. */
const MOST_LINKED = 100

/** So that the drafts can be told apart. */
function withFreeName(workshop: Workshop, sketch: Sketch): Sketch {
  const taken = readDrafts(workshop).drafts.map((draft) => draft.sketch.name)
  let { name } = sketch
  for (let number = 2; taken.includes(name); number++) name = `${sketch.name} ${number}`
  return { ...sketch, name }
}

function startsOf(workshop: Workshop, linked: readonly Sketch[]): PanelEntry[] {
  const start = (sketch: Sketch, label: string, hint?: string): PanelEntry => {
    const drawing = drawingOf(sketch)
    return {
      id: `${label} ${hint ?? sketch.game}`,
      label,
      hint: hint ?? `${drawing.definition.title}, ${sizeOf(sketch)}`,
      drawing,
      choose: () => push(editSketch(workshop, withFreeName(workshop, sketch))),
    }
  }
  return [
    ...linked
      .slice(0, MOST_LINKED)
      .map((sketch, index) => start(sketch, sketch.name, `Level ${index + 1} of the link`)),
    start(blankSketch(), 'Blank', 'An empty room'),
    start(generatedSketch(workshop.context.platform.randomSeed()), 'Surprise', 'A new maze'),
    ...builtInSketches().map((sketch) => start(sketch, sketch.name)),
  ]
}

function contentOf(workshop: Workshop, starts: readonly PanelEntry[]): PanelContent {
  const { drafts, refused } = readDrafts(workshop)
  const { disk } = workshop
  const resume = (draft: StoredDraft): PanelEntry => ({
    id: `draft ${draft.id}`,
    label: draft.sketch.name,
    hint: disk ? `Your draft${draft.origin ? ` of ${disk.shorten(draft.origin.file)}` : ''}` : sizeOf(draft.sketch),
    drawing: drawingOf(draft.sketch, draft.origin?.file),
    choose: () => push(new EditorScene(workshop, Work.resume(workshop, draft))),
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
        choose: () => push(askAboutRefused(workshop, draft)),
      })),
      { id: 'open', label: 'Open a file', choose: () => workshop.browse() },
      { id: 'back', label: 'Back', choose: () => POP },
    ],
  }
}

/** The player's drafts, and all that a new level can start from. */
export class GalleryScene extends PanelScene {
  private readonly look: () => void

  constructor(workshop: Workshop, linked: readonly Sketch[] = []) {
    const starts = startsOf(workshop, linked)
    let content = contentOf(workshop, starts)
    super(() => content)
    this.look = () => void (content = contentOf(workshop, starts))
  }

  refresh(): void {
    this.look()
  }
}
