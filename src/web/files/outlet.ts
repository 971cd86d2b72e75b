import { type Context, type Outlet, push, type Transition } from '../../app/scene.ts'
import { MessageScene } from '../../app/scenes/message.ts'
import { pickFile } from './picking.ts'
import { copy, download, LOCAL_ADDRESS } from './sharing.ts'

/** Whether the system's Share sheet dealt with it, if only by being closed. */
async function shareBySheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text })
    return true
  } catch (error) {
    return (error as Error).name === 'AbortError'
  }
}

async function share(context: Context, text: string): Promise<Transition> {
  const hasSheet = 'share' in navigator && matchMedia('(pointer: coarse)').matches
  if (hasSheet && (await shareBySheet(text))) return undefined
  const caveats = LOCAL_ADDRESS.test(location.href) ? ['On another computer, "pacgum race LINK" opens it.'] : []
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
