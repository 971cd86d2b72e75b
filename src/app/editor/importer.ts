// Opens files and text in the editor. The page fetches this file, with all that only it needs, when it is first imported.
import { InputError, messageOf } from '../../core/errors.ts'
import type { Sketch } from '../../core/sketch.ts'
import { hashText } from '../../core/text.ts'
import { type ForeignFile, holdsMaze, readAnyMaze } from '../../formats/import/any-maze.ts'
import type { Origin } from '../../formats/level/draft.ts'
import { formatOf, LEVEL_EXTENSIONS } from '../../formats/level/level-formats.ts'
import { holdsLevels, parseFragment, queryOfLink } from '../../formats/level/level-link.ts'
import type { SketchReading } from '../../formats/level/sketch.ts'
import { extensionOf } from '../../formats/text/source.ts'
import { replace, type Scene, type Transition } from '../scene.ts'
import { readDrafts } from './drafts.ts'
import { EditorScene } from './editor.ts'
import { GalleryScene } from './gallery.ts'
import type { EditorHost } from './host.ts'
import { ImportScene } from './importing.ts'
import { editCopy, editSketch } from './opening.ts'
import { CANCEL, PanelScene } from './panel.ts'
import { checkLevelFile } from './saving.ts'
import { EditSession } from './session.ts'
import { blankSketch } from './starts.ts'

export { checkIsNoMaze, holdsMaze } from '../../formats/import/any-maze.ts'

const PASTED = 'Pasted maze'

const hasTiles = ({ rows }: Sketch): boolean => Boolean(rows.at(0))

function askMeanings(host: EditorHost, found: ForeignFile, origin?: Origin): Scene {
  return new ImportScene(found, (sketch) => editSketch(host, sketch, origin, found.options))
}

/** Of several levels, the author chooses one. */
export function editLinked(host: EditorHost, sketches: readonly Sketch[], query: string): Scene {
  const options = Object.fromEntries(new URLSearchParams(query))
  return sketches.length > 1
    ? new GalleryScene(host, sketches, options)
    : editSketch(host, sketches[0], undefined, options)
}

/** Rejects with an InputError if there is neither a maze nor a link to one in it. */
export async function editText(host: EditorHost, text: string): Promise<Scene> {
  try {
    if (holdsLevels(text)) return editLinked(host, await parseFragment(text), queryOfLink(text))
  } catch (error) {
    // A comment such as `# level = 1` looks like a link that mail has wrapped.
    if (!holdsMaze(text, PASTED)) throw error
  }
  const maze = readAnyMaze(text, PASTED, true)
  if ('mazes' in maze) return askMeanings(host, maze)
  if (!hasTiles(maze.sketch)) throw new InputError('There is no maze in that text.')
  if (maze.notices.length > 0) host.context.showToast(`In reading it, ${maze.notices.join('; ')}`)
  return editSketch(host, maze.sketch, undefined, maze.options)
}

/** Waits for text. A phone has no other way to paste than into a field. */
export function askForText(host: EditorHost): Scene {
  let notices: string[] = []
  const paste = async (text: string): Promise<Transition> => {
    try {
      return replace(await editText(host, text))
    } catch (error) {
      notices = [messageOf(error)]
      return undefined
    }
  }
  const lines = ['Paste a drawing, a table, a link, or the code of a game with its maze in it.']
  return new PanelScene(() => ({ title: 'Paste a maze', lines, notices, paste, entries: [CANCEL] }))
}

/** Saving must not offer to replace source code or prose, so a level from such a file gets a file of its own. */
function isHomeOf(maze: SketchReading | ForeignFile, file: string): boolean {
  const isForLevels = ['', ...LEVEL_EXTENSIONS].includes(extensionOf(file))
  return 'mazes' in maze ? isForLevels : maze.notices.length === 0 || (isForLevels && hasTiles(maze.sketch))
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
  const hash = text === undefined ? undefined : hashText(text)
  const saved = 'sketch' in maze && hasTiles(maze.sketch) ? maze.sketch : undefined
  const { drafts = [], refused = [] } = disk ? readDrafts(host) : {}
  const draft = drafts.find((stored) => stored.origin?.file === file)
  if (draft) {
    const state = draft.origin?.hash === hash ? 'as it is' : 'as it is now, since it has changed too'
    context.showToast(`Here are the changes that you did not save.${saved ? ` Undo shows the file ${state}.` : ''}`)
    return new EditorScene(host, EditSession.resume(host, draft, saved))
  }
  // It may have been this file's.
  if (refused.length > 0) context.showToast('A draft cannot be opened. "pacgum edit" alone says why.')
  const hasMore = 'mazes' in maze || maze.notices.length > 0
  const origin = isHomeOf(maze, file) ? { file, hash, hasMore } : undefined
  if ('mazes' in maze) return askMeanings(host, maze, origin)
  const { sketch, notices, options } = maze
  if (hasMore) context.showToast(saved ? `In reading it, ${notices.join('; ')}` : 'The file has no maze.')
  const { rows, game } = blankSketch()
  const start = saved ?? { ...((!origin || formatOf(file).isFree) && { game }), ...sketch, rows }
  return (disk ? editCopy : editSketch)(host, start, origin, options)
}
