import type { App } from '../../app/app.ts'
import { readDrafts } from '../../app/editor/drafts.ts'
import { EditorScene } from '../../app/editor/editor.ts'
import { EditSession } from '../../app/editor/session.ts'
import { openEditor, type PageEditorHost } from './host.ts'

/** In the tab's own storage, which a reload keeps. */
const OPEN_DRAFT = 'pacgum/open-draft'

/** Empty if there is none. Where storage is blocked, there are no drafts to come back to. */
function openDraft(id?: string): string {
  try {
    if (id !== undefined) sessionStorage[OPEN_DRAFT] = id
    return sessionStorage[OPEN_DRAFT] ?? ''
  } catch {
    return ''
  }
}

let remembered = openDraft()
const openAtLoad = remembered

/** What the editor has open, perhaps under a test game. */
export function sessionIn(app: App): EditSession | undefined {
  return app.scenes.find((scene) => scene instanceof EditorScene)?.session
}

/** Call this whenever the screen may have changed. */
export function rememberOpenDraft(app: App): void {
  const id = sessionIn(app)?.id ?? ''
  if (id !== remembered) openDraft((remembered = id))
}

/** Opens the draft that this tab had open, and says whether there was one. */
export function reopenDraft(host: PageEditorHost): boolean {
  const draft = openAtLoad && readDrafts(host).drafts.find(({ id }) => id === openAtLoad)
  if (draft) openEditor(host, new EditorScene(host, EditSession.resume(host, draft)))
  return Boolean(draft)
}
