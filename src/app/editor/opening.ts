import { messageOf } from '../../core/errors.ts'
import type { Sketch } from '../../core/sketch.ts'
import { hashText, printable } from '../../core/text.ts'
import type { Origin } from '../../formats/level/draft.ts'
import { formatOf } from '../../formats/level/level-formats.ts'
import { replace, type Scene, type Transition } from '../scene.ts'
import { cycle } from '../scenes/menu.ts'
import { BRUSHES } from './commands.ts'
import { freeName, numbered, readDrafts } from './drafts.ts'
import { EditorScene } from './editor.ts'
import type { EditorHost } from './host.ts'
import { type ForeignMaze, NOTHING, readAnyMaze } from './meanings.ts'
import { CANCEL, type PanelEntry, PanelScene } from './panel.ts'
import { type GivenOptions, optionsGiven } from './preview.ts'
import { checkLevelFile } from './saving.ts'
import { drawingOf, EditSession, isSame } from './session.ts'
import { blankSketch } from './starts.ts'

const MEANINGS = [...BRUSHES, { mark: NOTHING, label: 'No tile' }]
const NAMES = new Map([
  [' ', 'Space'],
  ['\t', 'Tab'],
])

const hasTiles = ({ rows }: Sketch): boolean => Boolean(rows.at(0))

/** A sketch is kept only once, and under a name that no other draft has. */
function edit(host: EditorHost, sketch: Sketch, canBeHadAgain: boolean, origin?: Origin, given?: GivenOptions): Scene {
  const twin = readDrafts(host).drafts.find((draft) => {
    const { name } = draft.sketch
    const isNamesake = name === sketch.name || name === numbered(sketch.name, Number(/(\d+)\)?$/.exec(name)?.[1]))
    return isNamesake && isSame(draft.sketch, { ...sketch, name }) && draft.origin?.file === origin?.file
  })
  const name = host.disk && origin ? sketch.name : freeName(host, sketch.name)
  const session = twin
    ? EditSession.resume(host, twin)
    : new EditSession(host, { sketch: name === sketch.name ? sketch : { ...sketch, name }, origin }, canBeHadAgain)
  if (given) session.setOptions(optionsGiven(session.preview.game, given))
  return new EditorScene(host, session)
}

/** For a sketch that was brought in or generated, which is kept even if nobody draws on it. */
export function editSketch(host: EditorHost, sketch: Sketch, origin?: Origin, options?: GivenOptions): Scene {
  return edit(host, sketch, false, origin, options)
}

/** For one that stays where it came from, so that a mere look leaves no draft. */
export function editCopy(host: EditorHost, sketch: Sketch, origin?: Origin): Scene {
  return edit(host, sketch, true, origin)
}

function askMeanings(host: EditorHost, maze: ForeignMaze, origin?: Origin): Scene {
  const { meanings } = maze
  const read = (): Sketch | string => {
    try {
      const sketch = maze.read()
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
    return { id: `is ${character}`, label: NAMES.get(character) ?? printable(character), value: meaning.label, adjust }
  }
  const done = (): Transition =>
    typeof result === 'string' ? undefined : replace(editSketch(host, result, origin && { ...origin, hasMore: true }))
  return new PanelScene(() => ({
    title: 'Characters',
    lines: ['What does each one stand for? These are guesses.'],
    ...(typeof result === 'string' ? { notices: [result] } : { drawing: drawingOf(result, origin?.file) }),
    entries: [{ id: 'done', label: 'Open it', choose: done }, ...Array.from(meanings, entryOf), CANCEL],
  }))
}

/**
 * The editor on a file, however broken. With no text, the file is a new one. Throws an InputError only for what is no
 * text, no level or too large.
 */
export function editFile(host: EditorHost, file: string, text: string | undefined): Scene {
  const { context, disk } = host
  const maze = readAnyMaze(text ?? '', file)
  if ('meanings' in maze && maze.isListed) return askMeanings(host, maze)
  checkLevelFile(file)
  const origin = { file, hash: text === undefined ? undefined : hashText(text) }
  const saved = 'sketch' in maze && hasTiles(maze.sketch) ? maze.sketch : undefined
  const { drafts = [], refused = [] } = disk ? readDrafts(host) : {}
  const draft = drafts.find((stored) => stored.origin?.file === file)
  if (draft) {
    const state = draft.origin?.hash === origin.hash ? 'as it is' : 'as it is now, since it has changed too'
    context.showToast(`Here are the changes that you did not save.${saved ? ` Undo shows the file ${state}.` : ''}`)
    return new EditorScene(host, EditSession.resume(host, draft, saved))
  }
  // It may have been this file's.
  if (refused.length > 0) context.showToast('A draft cannot be opened. "pacgum edit" alone says why.')
  if ('meanings' in maze) return askMeanings(host, maze, origin)
  const { sketch, notices } = maze
  if (notices.length > 0) context.showToast(saved ? `In reading it, ${notices.join('; ')}` : 'The file has no maze.')
  const { rows, game } = blankSketch()
  const start = saved ?? { ...(formatOf(file).isFree && { game }), ...sketch, rows }
  return (disk ? editCopy : editSketch)(host, start, { ...origin, hasMore: notices.length > 0 })
}
