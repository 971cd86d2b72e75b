import type { App } from '../../app/app.ts'
import { ownLevelsOf, queryOf } from '../../app/links.ts'
import { MessageScene } from '../../app/scenes/message.ts'
import { sketchOfLevel } from '../../core/level.ts'
import { makeFragment } from '../../formats/level-link.ts'
import { makeReplay } from '../../formats/replay.ts'
import type { Setup } from '../../games/definition.ts'
import { resolveSetup } from '../../games/setup.ts'

const DOWNLOAD_MS = 60_000
const LOCAL_ADDRESS = /^(file:|http:\/\/(localhost|127\.|\[::1\]))/

export function download(name: string, text: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }))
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

/** Copies the page's address with this query or fragment. */
export async function copyAddress(app: App, ending: string, subject: string, caveats: string[] = []): Promise<void> {
  const link = location.href.replace(/[?#].*/, '') + ending
  if (ending.includes('#') && LOCAL_ADDRESS.test(link))
    caveats.push('On another computer, "pacgum edit LINK" opens it.')
  try {
    await navigator.clipboard.writeText(link)
    app.showToast([`Copied a link to ${subject}.`, ...caveats].join(' '))
  } catch {
    // There is no clipboard over plain HTTP, or in a frame that forbids it.
    app.cover(new MessageScene('Copy this link', [link, ...caveats]))
  }
}

export async function copyLink(app: App, setup: Setup): Promise<void> {
  const { game, config } = setup
  const levels = ownLevelsOf(setup)
  const fragment = levels ? await makeFragment(levels.map((level) => ({ ...sketchOfLevel(level), game }))) : ''
  const hasOwnConfig = JSON.stringify(config) !== JSON.stringify(resolveSetup({ game }).config)
  const subject = `this game, ${levels ? `its level${levels.length > 1 ? 's' : ''}, ` : ''}its options and its seed`
  const caveats = hasOwnConfig ? ['It does not hold your config: a replay does.'] : []
  await copyAddress(app, `?${queryOf(setup)}${fragment}`, subject, caveats)
}
