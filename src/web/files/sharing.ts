import type { App } from '../../app/app.ts'
import { loneLevelOf, queryOf } from '../../app/links.ts'
import { MessageScene } from '../../app/scenes/message.ts'
import { makeReplay } from '../../formats/replay.ts'
import type { Setup } from '../../games/definition.ts'
import { resolveSetup } from '../../games/setup.ts'

const DOWNLOAD_MS = 60_000

/** The game in progress, or else the last one. */
export async function downloadReplay(app: App): Promise<void> {
  const replay = app.replay ?? (await app.platform.storage.readLastReplay())
  if (!replay) return app.notify('No game has been played yet.')
  if (replay.result.ticks === 0) return app.notify('This game has not begun yet.')
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([makeReplay(replay)], { type: 'application/octet-stream' }))
  link.download = `${replay.setup.game}-${replay.setup.seed}.replay`
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS)
}

export async function copyLink(app: App, setup: Setup): Promise<void> {
  const link = new URL(`?${queryOf(setup)}`, location.href).href
  const contentOf = ({ levels, config }: Setup): string => JSON.stringify([levels, config])
  const isWhole = loneLevelOf(setup) !== undefined || contentOf(setup) === contentOf(resolveSetup({ game: setup.game }))
  const caveat = isWhole ? [] : ['It does not hold your levels or config: a replay does.']
  try {
    await navigator.clipboard.writeText(link)
    app.showToast(['Copied a link to this game, its options and its seed.', ...caveat].join(' '))
  } catch {
    // There is no clipboard over plain HTTP, or in a frame that forbids it.
    app.cover(new MessageScene('Copy this link', [link, ...caveat]))
  }
}
