import type { App } from '../../app/app.ts'
import { ownLevelsOf, queryOf } from '../../app/choosing/links.ts'
import { MessageScene } from '../../app/scenes/message.ts'
import { sketchOfLevel } from '../../core/level.ts'
import { makeFragment } from '../../formats/level/level-link.ts'
import { makeReplay } from '../../formats/replay/replay.ts'
import type { Setup } from '../../games/definition.ts'
import { resolveSetup } from '../../games/setup.ts'
import { isTouchScreen } from '../phone.ts'

const DOWNLOAD_MS = 60_000
export const LOCAL_ADDRESS = /^(file:|http:\/\/(localhost|127\.|\[::1\]))/

export function download(name: string, content: string | Blob): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }))
  link.download = name
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS)
}

/** The game in progress, or else the last one. */
export async function downloadReplay(app: App): Promise<void> {
  const replay = app.replay ?? (await app.platform.storage.readLastReplay())
  if (!replay) return app.notify('No game has been played yet.')
  if (replay.result.ticks === 0) return app.notify('This game has not begun yet.')
  download(`${replay.setup.game}-${replay.setup.seed}.replay`, makeReplay(replay))
}

/** Safari lets a page write only during the click itself, so this must be called before the text is awaited. */
export async function copy(text: Promise<string>): Promise<boolean> {
  const type = 'text/plain'
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: text.then((ready) => new Blob([ready], { type })) })])
    return true
  } catch {
    // There is no clipboard over plain HTTP, or in a frame that forbids it.
    return false
  }
}

/** Whether links go to the phone's Share sheet, and not to the clipboard. */
export const hasShareSheet = (): boolean => isTouchScreen() && 'share' in navigator

/** Says whether the sheet came up. Closing it is the player's choice, and no failure. */
export function shareBySheet(data: ShareData): Promise<boolean> {
  return navigator.share(data).then(
    () => true,
    (error: Error) => error.name === 'AbortError',
  )
}

/** Shares or copies the page's address with this query or fragment. */
export async function copyAddress(
  app: App,
  ending: Promise<string>,
  subject: string,
  caveats: string[],
): Promise<void> {
  const address = ending.then((text) => location.href.replace(/[?#].*/, '') + text)
  if (hasShareSheet() && (await shareBySheet({ url: await address }))) return app.showToast(caveats.join(' ') || null)
  const [link, isCopied] = await Promise.all([address, copy(address)])
  if (link.includes('#') && LOCAL_ADDRESS.test(link) && !isTouchScreen())
    caveats.push('On another computer, "pacgum edit LINK" opens it.')
  if (isCopied) app.showToast([`Copied a link to ${subject}.`, ...caveats].join(' '))
  else app.cover(new MessageScene('Copy this link', [link, ...caveats]))
}

export async function copyLink(app: App, setup: Setup): Promise<void> {
  const { game, config } = setup
  const levels = ownLevelsOf(setup)
  const fragment = levels && makeFragment(levels.map((level) => ({ ...sketchOfLevel(level), game })))
  const hasOwnConfig = JSON.stringify(config) !== JSON.stringify(resolveSetup({ game }).config)
  const subject = `this game, ${levels ? `its level${levels.length > 1 ? 's' : ''}, ` : ''}its options and its seed`
  const caveats = hasOwnConfig ? ['It does not hold your config: a replay does.'] : []
  const ending = Promise.resolve(fragment ?? '').then((text) => `?${queryOf(setup)}${text}`)
  await copyAddress(app, ending, subject, caveats)
}
