import { messageOf } from '../../core/errors.ts'
import type { Sketch } from '../../core/sketch.ts'
import { hashText, printable } from '../../core/text.ts'
import type { Origin } from '../../formats/draft.ts'
import { formatOf } from '../../formats/level-formats.ts'
import { readSketch, type SketchReading } from '../../formats/sketch.ts'
import { replace, type Scene, type Transition } from '../scene.ts'
import { cycle } from '../scenes/menu.ts'
import { BRUSHES } from './commands.ts'
import { EditorScene } from './editor.ts'
import { guessMeanings, isForeign, NOTHING, readWithMeanings } from './meanings.ts'
import { CANCEL, type PanelEntry, PanelScene } from './panel.ts'
import { checkLevelFile } from './saving.ts'
import { blankSketch } from './starts.ts'
import { drawingOf, readDrafts, Work } from './work.ts'
import type { Workshop } from './workshop.ts'

const MEANINGS = [...BRUSHES, { mark: NOTHING, label: 'No tile' }]
const NAMES: Readonly<Record<string, string | undefined>> = { ' ': 'Space', '\t': 'Tab' }

const hasTiles = ({ rows }: Sketch): boolean => Boolean(rows.at(0))

export function editSketch(workshop: Workshop, sketch: Sketch, origin?: Origin): Scene {
  return new EditorScene(workshop, new Work(workshop, { sketch, origin }))
}

function askMeanings(workshop: Workshop, text: string, reading: SketchReading, origin: Origin): Scene {
  const { file } = origin
  const meanings = guessMeanings(reading, file)
  const read = (): Sketch | string => {
    try {
      const sketch = readWithMeanings(text, file, meanings)
      return hasTiles(sketch) ? sketch : 'With these meanings there is no maze.'
    } catch (error) {
      return messageOf(error)
    }
  }
  let result = read()
  const entryOf = ([character, mark]: [string, string]): PanelEntry => {
    const meaning = MEANINGS.find((known) => known.mark === mark.replace(/\d/, '1')) ?? MEANINGS[1]
    const adjust = (by: number): void => {
      meanings.set(character, cycle(MEANINGS, meaning, by).mark)
      result = read()
    }
    return { id: `is ${character}`, label: NAMES[character] ?? printable(character), value: meaning.label, adjust }
  }
  const done = (): Transition =>
    typeof result === 'string' ? undefined : replace(editSketch(workshop, result, { ...origin, hasMore: true }))
  return new PanelScene(() => ({
    title: 'Characters',
    lines: ['What does each one stand for? These are guesses.'],
    ...(typeof result === 'string' ? { notices: [result] } : { drawing: drawingOf(result, file) }),
    entries: [{ id: 'done', label: 'Open it', choose: done }, ...Array.from(meanings, entryOf), CANCEL],
  }))
}

/**
 * The editor on a file, however broken. With no text, the file is a new one. Throws an InputError only for what is no
 * text, no level or too large.
 */
export function editFile(workshop: Workshop, file: string, text: string | undefined): Scene {
  const { context, disk } = workshop
  checkLevelFile(file)
  const reading = readSketch(text ?? '', file)
  const { sketch, notices } = reading
  const origin = { file, hash: text === undefined ? undefined : hashText(text), hasMore: notices.length > 0 }
  const isReady = hasTiles(sketch) && !isForeign(reading)
  const draft = disk && readDrafts(workshop).drafts.find((stored) => stored.origin?.file === file)
  if (draft) {
    context.showToast(`Here are the changes that you did not save.${isReady ? ' Undo shows the file as it is.' : ''}`)
    return new EditorScene(workshop, Work.resume(workshop, draft, isReady ? sketch : undefined))
  }
  if (hasTiles(sketch) && !isReady) return askMeanings(workshop, text ?? '', reading, origin)
  if (notices.length > 0) context.showToast(isReady ? `In reading it, ${notices.join('; ')}` : 'The file has no maze.')
  const { rows, game } = blankSketch()
  return editSketch(workshop, isReady ? sketch : { ...(formatOf(file).isFree && { game }), ...sketch, rows }, origin)
}
