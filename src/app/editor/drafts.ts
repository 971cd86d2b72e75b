import { messageOf } from '../../core/errors.ts'
import { type Draft, parseDraft } from '../../formats/level/draft.ts'
import { POP, type Scene, type Transition } from '../scene.ts'
import type { EditorHost } from './host.ts'
import { CANCEL, PanelScene } from './panel.ts'

export interface StoredDraft extends Draft {
  readonly id: string
  readonly text: string
}

export interface RefusedDraft {
  readonly id: string
  readonly reason: string
}

/** Newest first. One that cannot be read is left as it is. */
export function readDrafts({ context }: EditorHost): { drafts: StoredDraft[]; refused: RefusedDraft[] } {
  const { store } = context.platform.storage
  const refused: RefusedDraft[] = []
  const read = (id: string): StoredDraft[] => {
    try {
      const text = store.read(`draft/${id}`)
      return text === undefined ? [] : [{ ...parseDraft(text), id, text }]
    } catch (error) {
      refused.push({ id, reason: messageOf(error) })
      return []
    }
  }
  return { drafts: store.idsOf('draft').sort().reverse().flatMap(read), refused }
}

export function askAboutRefused(host: EditorHost, { id, reason }: RefusedDraft): Scene {
  const { context } = host
  const { store } = context.platform.storage
  const file = store.fileOf?.(`draft/${id}`)
  const download = (): undefined => {
    host.save(`draft-${id}.json`, store.read(`draft/${id}`) ?? '')
  }
  const remove = (): Transition => {
    try {
      store.remove(`draft/${id}`)
    } catch (error) {
      context.notify(messageOf(error))
    }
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
