import { InputError, messageOf } from '../../core/errors.ts'
import type { Sketch } from '../../core/sketch.ts'
import { hashText } from '../../core/text.ts'
import { type ForeignFile, readAnyMaze } from '../../formats/import/any-maze.ts'
import type { Origin } from '../../formats/level/draft.ts'
import { formatOf } from '../../formats/level/level-formats.ts'
import { replace, type Scene, type Transition } from '../scene.ts'
import { freeName, numbered, readDrafts } from './drafts.ts'
import { EditorScene } from './editor.ts'
import type { EditorHost } from './host.ts'
import { ImportScene } from './importing.ts'
import { CANCEL, PanelScene } from './panel.ts'
import { type GivenOptions, optionsGiven } from './preview.ts'
import { checkLevelFile } from './saving.ts'
import { EditSession, isSame } from './session.ts'
import { blankSketch } from './starts.ts'

const PASTED = 'Pasted maze'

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

function askMeanings(host: EditorHost, found: ForeignFile, origin?: Origin): Scene {
  return new ImportScene(found, (sketch) => editSketch(host, sketch, origin && { ...origin, hasMore: true }))
}

/** Throws an InputError if there is no maze in it. */
export function editText(host: EditorHost, text: string): Scene {
  const maze = readAnyMaze(text, PASTED, true)
  if ('mazes' in maze) return askMeanings(host, maze)
  if (!hasTiles(maze.sketch)) throw new InputError('There is no maze in that text.')
  if (maze.notices.length > 0) host.context.showToast(`In reading it, ${maze.notices.join('; ')}`)
  return editSketch(host, maze.sketch)
}

/** Waits for text. A phone has no other way to paste than into a field. */
export function askForText(host: EditorHost): Scene {
  let notices: string[] = []
  const paste = (text: string): Transition => {
    try {
      return replace(editText(host, text))
    } catch (error) {
      notices = [messageOf(error)]
      return undefined
    }
  }
  const lines = ['Paste a drawing, a table, or the code of a game with its maze in it.']
  return new PanelScene(() => ({ title: 'Paste a maze', lines, notices, paste, entries: [CANCEL] }))
}

/**
 * The editor on a file, however broken. With no text, the file is a new one. Throws an InputError only for what is no
 * text, no level or too large.
 */
export function editFile(host: EditorHost, file: string, text: string | undefined): Scene {
  const { context, disk } = host
  const maze = readAnyMaze(text ?? '', file)
  if ('mazes' in maze && !maze.isDrawing) return askMeanings(host, maze)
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
  if ('mazes' in maze) return askMeanings(host, maze, origin)
  const { sketch, notices } = maze
  if (notices.length > 0) context.showToast(saved ? `In reading it, ${notices.join('; ')}` : 'The file has no maze.')
  const { rows, game } = blankSketch()
  const start = saved ?? { ...(formatOf(file).isFree && { game }), ...sketch, rows }
  return (disk ? editCopy : editSketch)(host, start, { ...origin, hasMore: notices.length > 0 })
}
