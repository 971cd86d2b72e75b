import type { App } from '../../app/app.ts'
import { GalleryScene } from '../../app/editor/gallery.ts'
import { editFile } from '../../app/editor/opening.ts'
import type { Workshop } from '../../app/editor/workshop.ts'
import type { Scene } from '../../app/scene.ts'
import { MessageScene } from '../../app/scenes/message.ts'
import { messageOf } from '../../core/errors.ts'
import { readText } from '../files/dropped.ts'
import { copyAddress, download } from '../files/sharing.ts'

export interface PageWorkshop extends Workshop {
  readonly context: App
}

/** Ends whatever is going on. The way back leads through the player's levels. */
export function openEditor(workshop: PageWorkshop, editor: Scene): void {
  workshop.context.open(new GalleryScene(workshop), editor)
}

export async function editPicked(workshop: PageWorkshop, file: File): Promise<void> {
  try {
    const { name, text } = await readText(file)
    openEditor(workshop, editFile(workshop, name, text))
  } catch (error) {
    workshop.context.cover(new MessageScene('Could not open that', [messageOf(error)]))
  }
}

export function pageWorkshop(app: App): PageWorkshop {
  const workshop: PageWorkshop = {
    context: app,
    save: download,
    share: (fragment, caveats) => copyAddress(app, fragment, 'your level', caveats).then(() => undefined),
    browse() {
      const picker = Object.assign(document.createElement('input'), { type: 'file' })
      picker.onchange = () => picker.files?.[0] && editPicked(workshop, picker.files[0])
      picker.click()
      return undefined
    },
  }
  return workshop
}
