import type { Sketch } from '../../core/sketch.ts'
import { POP, push } from '../scene.ts'
import { EditorScene } from './editor.ts'
import { editSketch } from './opening.ts'
import { type PanelContent, type PanelEntry, PanelScene } from './panel.ts'
import { blankSketch, builtInSketches, generatedSketch } from './starts.ts'
import { drawingOf, readDrafts, type StoredDraft, Work } from './work.ts'
import type { Workshop } from './workshop.ts'

function startsOf(workshop: Workshop, linked: readonly Sketch[]): PanelEntry[] {
  const start = (sketch: Sketch, label: string, hint: string): PanelEntry => ({
    id: `${label} ${hint}`,
    label,
    hint,
    drawing: drawingOf(sketch),
    choose: () => push(editSketch(workshop, sketch)),
  })
  return [
    ...linked.map((sketch, index) => start(sketch, sketch.name, `Level ${index + 1} of the link`)),
    start(blankSketch(), 'Blank', 'An empty room'),
    start(generatedSketch(workshop.context.platform.randomSeed()), 'Surprise', 'A brand-new maze'),
    ...builtInSketches().map((sketch) => start(sketch, sketch.name, `From ${drawingOf(sketch).definition.title}`)),
  ]
}

function contentOf(workshop: Workshop, starts: readonly PanelEntry[]): PanelContent {
  const { drafts, refusals } = readDrafts(workshop)
  const resume = (draft: StoredDraft): PanelEntry => ({
    id: `draft ${draft.id}`,
    label: draft.sketch.name,
    hint: workshop.disk
      ? `Your draft${draft.origin ? ` of ${workshop.disk.shorten(draft.origin.file)}` : ''}`
      : 'Yours',
    drawing: drawingOf(draft.sketch, draft.origin?.file),
    choose: () => push(new EditorScene(workshop, Work.resume(workshop, draft))),
  })
  return {
    role: 'start',
    title: 'Make a maze',
    notices: refusals,
    entries: [
      ...drafts.map(resume),
      ...starts,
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
