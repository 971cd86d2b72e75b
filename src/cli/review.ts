import { Playthrough } from '../app/play/playthrough.ts'
import { reviewReplay, reviewsOf } from '../app/review/review.ts'
import { ReviewScene } from '../app/review/review-scene.ts'
import { InputError } from '../core/errors.ts'
import { clockOf } from '../core/text.ts'
import { verifyReplay } from '../formats/replay/replay-verdict.ts'
import { readReplay } from '../host/replay-files.ts'
import { say, sayJson } from './output.ts'
import { type DisplayFlags, hasTerminal, runInTerminal } from './terminal.ts'

interface ReviewFlags extends DisplayFlags {
  readonly json?: boolean
}

export async function review(file: string, flags: ReviewFlags): Promise<void> {
  const replay = readReplay(file)
  // Its deaths would be those of a game that nobody played.
  const { difference } = verifyReplay(replay)
  if (difference !== undefined) throw new InputError(difference, { file })
  const playthrough = Playthrough.of(replay)
  if (flags.json) return sayJson(reviewReplay(replay))
  if (playthrough.definition.teams[0].role !== 'pacman')
    return say(`The ${replay.setup.game} game has no deaths to review.`)
  if (hasTerminal()) {
    return runInTerminal(flags, {
      without: '--json needs none',
      scenes: (app) => [new ReviewScene(app, playthrough)],
      quitsAtMenu: true,
    })
  }
  let count = 0
  for (const { tick, cause, advice } of reviewsOf(playthrough))
    say(`Death ${++count}, at ${clockOf(tick * playthrough.definition.tickMs)} (tick ${tick}): ${cause} ${advice}`)
  if (count === 0) say('Pac-Man was never caught.')
}
