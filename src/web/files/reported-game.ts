import type { App } from '../../app/app.ts'
import type { Scene } from '../../app/scene.ts'
import { MessageScene } from '../../app/scenes/message.ts'
import { epilogueOf, WatchScene, watchableOf } from '../../app/scenes/watch.ts'
import type { Handout } from '../../app/server-api.ts'
import type { Replay } from '../../formats/replay/replay.ts'

/** It goes to the page that was left, which may be another bot's or the cross-table. */
function leaveFor(page: string): void {
  const folderOf = (address: string): string => new URL('..', address).href
  const cameFromReport = history.length > 1 && document.referrer.startsWith(folderOf(location.href))
  location.replace(cameFromReport ? document.referrer : page)
}

/** Leaving the game leads back to the report. The arena played it, so its end is told as a fact. */
export function scenesOfReportedGame(
  app: App,
  replay: Replay,
  { title, page }: NonNullable<Handout['fromReport']>,
): Scene[] {
  document.title = title
  const message = new MessageScene('Back to the report', [title])
  // Apart, so that a long name does not push the seed out of sight.
  const badge = title.split(/, (?=seed \d+$)/)
  let hasLeft = false
  const way: Scene = {
    screen: () => message.screen(),
    handle({ type }) {
      if (type === 'choose' || type === 'back') leaveFor(page)
      return undefined
    },
    update() {
      if (!hasLeft) leaveFor(page)
      hasLeft = true
      return undefined
    },
  }
  return [
    way,
    new WatchScene(app, [
      { ...watchableOf(replay), badge, epilogue: () => epilogueOf(replay.result, replay.setup.game) },
    ]),
  ]
}
