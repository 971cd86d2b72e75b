import { type Outlet, push } from '../../app/scene.ts'
import { pickFile } from './picking.ts'
import { download, handOver, pageAddress } from './sharing.ts'

export function pageOutlet(open: (file: File) => void): Outlet {
  return {
    site: pageAddress,
    async share(context, text) {
      const words = { copied: 'Copied. Paste it into a message.', command: 'race' }
      const scene = await handOver(context, Promise.resolve(text), words)
      return scene && push(scene)
    },
    async saveFile(name, text) {
      download(name, text)
      return name
    },
    openFile: () => pickFile(open),
  }
}
