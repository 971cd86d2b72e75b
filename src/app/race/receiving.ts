import { InputError } from '../../core/errors.ts'
import { type Challenge, holdsChallenge, parseChallenge } from '../../formats/replay/challenge-link.ts'
import type { Replay } from '../../formats/replay/replay.ts'
import { damagedLink } from '../../formats/text/link-data.ts'
import { definitionOf } from '../../games/catalogue.ts'
import { modeOf, offeredModesOf } from '../../games/setup.ts'
import { describeLevels } from '../choosing/content.ts'
import { ownLevelsOf } from '../choosing/links.ts'
import { describeDate, isDate } from '../daily/calendar.ts'
import { Goes } from '../daily/goes.ts'
import { dayOf } from '../daily/par.ts'
import { Attempt } from '../play/attempt.ts'
import { Playthrough } from '../play/playthrough.ts'
import { type Context, push, type Scene, type Transition } from '../scene.ts'
import { ListScene } from '../scenes/list.ts'
import { PlayScene } from '../scenes/play.ts'
import { WatchScene, watchableOf } from '../scenes/watch.ts'
import { dailyTableOf } from '../storage/bests.ts'
import { tableOf } from '../storage/tables.ts'
import { checked } from './checking.ts'
import { describeFeat, describeGame } from './words.ts'

export interface CheckedChallenge extends Challenge {
  readonly replay: Replay
}

/** From any text with the link in it. Throws an InputError unless it plays to the score that it claims. */
export async function readChallenge(text: string): Promise<CheckedChallenge> {
  if (!holdsChallenge(text)) throw new InputError('there is no challenge here: one has "#race=" in its link')
  const challenge = await parseChallenge(text)
  if (challenge.date !== undefined && !isDate(challenge.date)) throw damagedLink()
  return { ...challenge, replay: await checked(challenge) }
}

export function describeChallenge({ setup, date, run, replay }: CheckedChallenge): string[] {
  const levels = ownLevelsOf(setup)
  const game = [
    describeGame(replay),
    tableOf({ ...setup, steering: undefined }, { source: levels && describeLevels(levels) }).subtitle,
  ]
  return [
    `${describeFeat(run.name ?? 'Your friend', replay)}, checked by playing it again.`,
    ...(run.isPractice ? ['That was practice, with help.'] : []),
    date === undefined ? `${game.filter(Boolean).join(': ')}.` : `The daily maze of ${describeDate(date)}.`,
  ]
}

export function challengeScene(context: Context, challenge: CheckedChallenge): Scene {
  const { setup, date, run, replay } = challenge
  const mode = modeOf(setup)
  const canRace = !mode.turnTakers && offeredModesOf(definitionOf(setup.game)).includes(mode)
  const race = (): Transition => {
    const contest = { day: date === undefined ? undefined : dayOf(date), rival: { ...run, inputs: replay.inputs } }
    const table = date === undefined ? tableOf(setup) : dailyTableOf(date)
    return push(new PlayScene(context, new Attempt(context, new Playthrough(setup), table, contest)))
  }
  const lines = describeChallenge(challenge)
  const isFirstGo = date !== undefined && new Goes(context.platform.storage.store).countOn(date) === 0
  const hint = `${isFirstGo ? 'Your first go at it counts. ' : ''}The faint Pac-Man is your rival`
  return new ListScene({ role: 'game', title: 'Challenge', lines, setup }, () => [
    ...(canRace ? [{ id: 'race', label: 'Race', hint, choose: race }] : []),
    { id: 'watch', label: 'Watch', choose: () => push(new WatchScene(context, [watchableOf(replay)])) },
  ])
}
