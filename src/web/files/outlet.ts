import { type Context, type Outlet, push, type Transition } from '../../app/scene.ts'
import { MessageScene } from '../../app/scenes/message.ts'
import { isTouchScreen } from '../phone.ts'
import { pickFile } from './picking.ts'
import { copy, download, hasShareSheet, LOCAL_ADDRESS, shareBySheet } from './sharing.ts'

async function share(context: Context, text: string): Promise<Transition> {
  if (hasShareSheet() && (await shareBySheet({ text }))) return undefined
  const needsCommand = LOCAL_ADDRESS.test(location.href) && !isTouchScreen()
  const caveats = needsCommand ? ['On another computer, "pacgum race LINK" opens it.'] : []
  if (!(await copy(Promise.resolve(text))))
    return push(new MessageScene('Copy this link', [...text.split('\n'), ...caveats]))
  context.showToast(['Copied. Paste it into a message.', ...caveats].join(' '))
  return undefined
}

export function pageOutlet(open: (file: File) => void): Outlet {
  return {
    site: () => location.href.replace(/[?#].*/, ''),
    share,
    async saveFile(name, text) {
      download(name, text)
      return name
    },
    openFile: () => pickFile(open),
  }
}
