import type { App } from '../../app/app.ts'
import { GalleryScene } from '../../app/editor/gallery.ts'
import type { EditorHost } from '../../app/editor/host.ts'
import type { Scene } from '../../app/scene.ts'
import { MessageScene } from '../../app/scenes/message.ts'
import { messageOf } from '../../core/errors.ts'
import { readText } from '../files/dropped.ts'
import { pickFile } from '../files/picking.ts'
import { copyAddress, download } from '../files/sharing.ts'
import { copySelection } from './clipboard.ts'

export interface PageEditorHost extends EditorHost {
  readonly context: App
}

/** Ends whatever is going on. The way back leads through the player's levels. */
export function openEditor(host: PageEditorHost, editor: Scene | Promise<Scene>): void {
  const open = (scene: Scene): void => host.context.open(new GalleryScene(host), scene)
  if (editor instanceof Promise) editor.then(open, (error) => host.context.showToast(messageOf(error)))
  else open(editor)
}

export async function editPicked(host: PageEditorHost, file: File): Promise<void> {
  try {
    const { name, text } = await readText(file)
    openEditor(host, (await import('../../app/editor/importer.ts')).editFile(host, name, text))
  } catch (error) {
    host.context.cover(new MessageScene('Could not open that', [messageOf(error)]))
  }
}

export function pageEditorHost(app: App): PageEditorHost {
  const host: PageEditorHost = {
    context: app,
    save: download,
    share: (ending, caveats) => copyAddress(app, ending, 'your level', caveats).then(() => undefined),
    copy: copySelection,
    browse: () => pickFile((file) => editPicked(host, file)),
  }
  return host
}
