import { messageOf } from '../../core/errors.ts'
import { levelsAmong } from '../../formats/level/level-formats.ts'
import { isRecordingFile } from '../../formats/recording/folder.ts'
import { holdsChallenge } from '../../formats/replay/challenge-link.ts'
import { openEditor } from '../editor/host.ts'
import { openSharedLink } from '../files/shared-links.ts'
import type { Page } from '../page.ts'

/** A folder stands for its levels and their recordings. */
async function filesIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader()
  const entries: FileSystemEntry[] = []
  let batch: FileSystemEntry[]
  do {
    batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))
    entries.push(...batch)
  } while (batch.length > 0)
  const files = entries.filter(({ isFile, name }) => isFile && !name.startsWith('.')) as FileSystemFileEntry[]
  const levels = new Set(levelsAmong(files.map(({ name }) => name)))
  const wanted = files.filter(({ name }) => levels.has(name) || isRecordingFile(name))
  return Promise.all(wanted.map((entry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject))))
}

async function filesOf(item: DataTransferItem): Promise<File[]> {
  const entry = item.webkitGetAsEntry()
  return entry?.isDirectory ? filesIn(entry as FileSystemDirectoryEntry) : [item.getAsFile() ?? []].flat()
}

/** On the title screen and in the editor, pasted text is opened if it holds a challenge or a maze. */
export function acceptPastes(page: Page): void {
  addEventListener('paste', ({ clipboardData }) => {
    const text = clipboardData?.getData('text/plain')
    if (!text || !(page.isIdle || page.place === 'editor start' || page.place === 'editor draw')) return
    if (holdsChallenge(text)) return void openSharedLink(page, text)
    import('../../app/editor/importer.ts')
      .then(({ editText }) => openEditor(page.editorHost, editText(page.editorHost, text)))
      .catch((error) => page.app.showToast(messageOf(error)))
  })
}

export function acceptDrops(page: Page): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') === true
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return
    event.preventDefault()
    page.isDragging = true
  })
  addEventListener('dragleave', () => {
    page.isDragging = false
  })
  addEventListener('drop', (event) => {
    if (!hasFiles(event)) return
    event.preventDefault()
    page.isDragging = false
    page.openFiles(Promise.all(Array.from(event.dataTransfer?.items ?? [], filesOf)).then((lists) => lists.flat()))
  })
}
