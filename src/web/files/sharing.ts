import type { App } from '../../app/app.ts'
import { ownLevelsOf, queryOf } from '../../app/choosing/links.ts'
import type { Context, Scene } from '../../app/scene.ts'
import { MessageScene } from '../../app/scenes/message.ts'
import { sketchOfLevel } from '../../core/level.ts'
import { isDaily } from '../../formats/daily.ts'
import { makeFragment } from '../../formats/level/level-link.ts'
import { makeReplay } from '../../formats/replay/replay.ts'
import type { Setup } from '../../games/definition.ts'
import { resolveSetup } from '../../games/setup.ts'
import { isTouchScreen } from '../phone.ts'

const DOWNLOAD_MS = 60_000
const LOCAL_ADDRESS = /^(file:|http:\/\/(localhost|127\.|\[::1\]))/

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
function shareBySheet(text: string): Promise<boolean> {
  return navigator.share(text.includes('\n') ? { text } : { url: text }).then(
    () => true,
    (error: Error) => error.name === 'AbortError',
  )
}

export const pageAddress = (): string => location.href.replace(/[?#].*/, '')

/**
 * Shares or copies a link, perhaps after lines of text. If neither can be done, it returns a scene that shows them.
 * `command` is the one that opens its fragment.
 */
export async function handOver(
  context: Context,
  pending: Promise<string>,
  { copied, command, caveats = [] }: { copied: string; command: string; caveats?: readonly string[] },
): Promise<Scene | undefined> {
  if (hasShareSheet() && (await shareBySheet(await pending))) {
    context.showToast(caveats.join(' ') || null)
    return undefined
  }
  const [text, isCopied] = await Promise.all([pending, copy(pending)])
  const needsCommand = text.includes('#') && LOCAL_ADDRESS.test(location.href) && !isTouchScreen()
  const notes = [...caveats, ...(needsCommand ? [`On another computer, "pacgum ${command} LINK" opens it.`] : [])]
  if (!isCopied) return new MessageScene('Copy this link', [...text.split('\n'), ...notes])
  context.showToast([copied, ...notes].join(' '))
  return undefined
}

/** Shares or copies the page's address with this query or fragment. */
export async function copyAddress(
  app: App,
  ending: Promise<string>,
  subject: string,
  caveats?: string[],
): Promise<void> {
  const address = ending.then((text) => pageAddress() + text)
  const scene = await handOver(app, address, { copied: `Copied a link to ${subject}.`, command: 'edit', caveats })
  if (scene) app.cover(scene)
}

/** Such a link holds no config and no daily maze's clock, and would open another game. A challenge holds both. */
export function canBeLinked(setup: Setup): boolean {
  const { game, config } = setup
  return config ? JSON.stringify(config) === JSON.stringify(resolveSetup({ game }).config) : !isDaily(setup)
}

export async function copyLink(app: App, setup: Setup): Promise<void> {
  const levels = ownLevelsOf(setup)
  const fragment = levels && makeFragment(levels.map((level) => ({ ...sketchOfLevel(level), game: setup.game })))
  const subject = `this game, ${levels ? `its level${levels.length > 1 ? 's' : ''}, ` : ''}its options and its seed`
  const ending = Promise.resolve(fragment ?? '').then((text) => `?${queryOf(setup)}${text}`)
  await copyAddress(app, ending, subject)
}
