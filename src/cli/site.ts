import { type Context, push, type Transition } from '../app/scene.ts'
import { MessageScene } from '../app/scenes/message.ts'
import { InputError } from '../core/errors.ts'
import { describeValue } from '../core/text.ts'

/** Where `pacgum web` serves the page. */
const OWN_SITE = 'http://127.0.0.1:1980/'

/** The page that links lead to: that of `--site`, of PACGUM_SITE, or of `pacgum web`. */
export function siteOf(flag?: string): string {
  const site = flag ?? (process.env.PACGUM_SITE || OWN_SITE)
  const address = URL.parse(site)
  if (address && /^https?:$/.test(address.protocol)) return address.origin + address.pathname
  const name = flag === undefined ? 'PACGUM_SITE' : '--site'
  throw new InputError(`${name} must be an address such as https://example.org/pacgum/, not ${describeValue(site)}`)
}

/** Puts text that ends in a link on the clipboard, and says which command opens it. */
export function handOverLink({ platform }: Context, text: string, command: string, caveats: string[] = []): Transition {
  const lines = text.split('\n')
  const site = lines[lines.length - 1].replace(/[?#].*/, '')
  platform.copy?.(text)
  // Text that runs over several lines of this screen could not be copied in one piece.
  for (const line of lines) platform.onNotice?.(line)
  const where = site === OWN_SITE ? 'while "pacgum web" runs on their computer' : `at ${site}`
  const notices = [
    'The link is on your clipboard, if this terminal allows that. It is also printed when you leave Pacgum.',
    `A friend opens it with "pacgum ${command} LINK", or in a browser ${where}.`,
  ]
  return push(new MessageScene('Your link', [...notices, ...caveats]))
}
