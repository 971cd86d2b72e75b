import { makeDraft } from '../../formats/level/draft.ts'
import { POP, type Scene, type Transition } from '../scene.ts'
import { newId } from '../storage/ids.ts'
import { changeDrafts, freeName, type RefusedDraft, readDrafts, type StoredDraft } from './drafts.ts'
import type { EditorHost } from './host.ts'
import { CANCEL, PanelScene } from './panel.ts'
import type { Drawing } from './screens.ts'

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
