import { messageOf } from '../../core/errors.ts'
import { type Draft, makeDraft, parseDraft } from '../../formats/level/draft.ts'
import { LONGEST_NAME } from '../../formats/level/sketch.ts'
import { POP, type Scene, type Transition } from '../scene.ts'
import { newId } from '../storage/ids.ts'
import type { EditorHost } from './host.ts'
import { CANCEL, PanelScene } from './panel.ts'
import { examine } from './preview.ts'
import type { Drawing } from './screens.ts'

export interface StoredDraft extends Draft {
  readonly id: string
  readonly text: string
  readonly time: number
}

export interface RefusedDraft {
  readonly id: string
  readonly reason: string
}

/** The last to be changed comes first. One that cannot be read is left as it is. */
export function readDrafts({ context }: EditorHost): { drafts: StoredDraft[]; refused: RefusedDraft[] } {
  const { store } = context.platform.storage
  const refused: RefusedDraft[] = []
  const read = (id: string): StoredDraft[] => {
    try {
      const text = store.read(`draft/${id}`)
      if (text === undefined) return []
      // Version 1 was played with the menus' options, and only its id says when it was begun.
      const { options = context.settings.options, time = Number.parseInt(id, 10) || 0, ...draft } = parseDraft(text)
      return [{ ...draft, options, time, id, text }]
    } catch (error) {
      refused.push({ id, reason: messageOf(error) })
      return []
    }
  }
  const drafts = store.idsOf('draft').sort().reverse().flatMap(read)
  return { drafts: drafts.sort((a, b) => b.time - a.time), refused }
}

/** A number is added if a draft has the name, other than the one with this id. */
export function freeName(host: EditorHost, name: string, ownId?: string): string {
  const taken = readDrafts(host).drafts.flatMap(({ id, sketch }) => (id === ownId ? [] : sketch.name))
  let free = name
  for (let number = 2; taken.includes(free); number++) free = numbered(name, number)
  return free
}

export function numbered(name: string, number: number): string {
  const stem = name.replace(/ \(\d+\)$/, '')
  const end = /[\d)]$/.test(name) ? ` (${number})` : ` ${number}`
  return (
    Array.from(stem)
      .slice(0, LONGEST_NAME - end.length)
      .join('')
      .trimEnd() + end
  )
}

/** Says why, if it fails. */
function changeDrafts({ context }: EditorHost, id: string, text?: string): boolean {
  const { store } = context.platform.storage
  try {
    if (text === undefined) store.remove(`draft/${id}`)
    else store.write(`draft/${id}`, text)
    return true
  } catch (error) {
    context.notify(messageOf(error))
    return false
  }
}

/** The copy belongs to no file, so that saving it replaces none. */
export function duplicate(host: EditorHost, { sketch, origin, options }: StoredDraft): void {
  const name = freeName(host, sketch.name)
  const copy = { ...sketch, name, game: examine(sketch, origin?.file).game.id }
  if (changeDrafts(host, newId(), makeDraft({ sketch: copy, options, time: Date.now() })))
    host.context.showToast(`Made a copy, "${name}".`)
}

/** `onDeleted` gets the way to bring it back. */
export function askToDelete(
  host: EditorHost,
  draft: StoredDraft,
  drawing: Drawing,
  onDeleted: (undo: () => boolean) => void,
): Scene {
  const remove = (): Transition => {
    const { sketch } = draft
    const undo = (): boolean =>
      changeDrafts(host, newId(), makeDraft({ ...draft, sketch: { ...sketch, name: freeName(host, sketch.name) } }))
    // What another window has drawn since is not what was asked about.
    if (!readDrafts(host).drafts.some(({ id, text }) => id === draft.id && text === draft.text))
      host.context.showToast('It was changed in another window, so nothing is deleted.')
    else if (changeDrafts(host, draft.id)) onDeleted(undo)
    return POP
  }
  const loss =
    host.disk && draft.origin
      ? `Your unsaved changes to ${host.disk.shorten(draft.origin.file)}`
      : `"${draft.sketch.name}"`
  return new PanelScene(() => ({
    title: 'Delete draft',
    notices: [`${loss} will be gone.`],
    drawing,
    entries: [
      { ...CANCEL, label: 'Keep it' },
      { id: 'discard', label: 'Delete it', choose: remove },
    ],
  }))
}

export function askAboutRefused(host: EditorHost, { id, reason }: RefusedDraft): Scene {
  const { context } = host
  const { store } = context.platform.storage
  const file = store.fileOf?.(`draft/${id}`)
  const download = (): undefined => {
    host.save(`draft-${id}.json`, store.read(`draft/${id}`) ?? '')
  }
  const remove = (): Transition => {
    changeDrafts(host, id)
    return POP
  }
  return new PanelScene(() => ({
    title: 'Cannot open it',
    lines: [`It is kept as it is${file ? `, in ${file}` : ''}.`],
    notices: [reason],
    entries: [
      CANCEL,
      ...(file ? [] : [{ id: 'download', label: 'Download it', choose: download }]),
      { id: 'discard', label: 'Delete it', choose: remove },
    ],
  }))
}
