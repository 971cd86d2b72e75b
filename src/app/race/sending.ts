import { MOST_SEATS } from '../../core/seats.ts'
import { CHALLENGE_EXTENSION } from '../../formats/extensions.ts'
import { type Challenge, makeChallenge } from '../../formats/replay/challenge-link.ts'
import type { Replay } from '../../formats/replay/replay.ts'
import { describeDate } from '../daily/calendar.ts'
import { Goes } from '../daily/goes.ts'
import { againstPar, describeStreak } from '../daily/words.ts'
import { type Attempt, givenNameOf } from '../play/attempt.ts'
import { type Context, type Outlet, push, type Scene, type Transition } from '../scene.ts'
import { ListScene } from '../scenes/list.ts'
import type { MenuEntry } from '../scenes/menu.ts'
import { MessageScene } from '../scenes/message.ts'
import { replayOf } from './checking.ts'
import { leadOf } from './rival.ts'
import { SignatureScene } from './signature.ts'
import { thinned } from './thinning.ts'
import { describeFeat, describeGame, describeLead } from './words.ts'

/** With its lines of text, it fits the 2000 characters that some chat programs allow a message. */
const LONGEST_LINK = 1700
/** Asking the pack again takes a while, and a longer game is sent as a file in any case. */
const MOST_PACK_TICKS = 30_000

/** As short as it can be made. The pack's moves are left out if it makes them again, as it does unless play was broken off. */
async function challengeOf(
  { setup, inputs, result }: Replay,
  { hadHelp, contest, playthrough }: Attempt,
): Promise<Challenge> {
  const run = { score: result.score, inputs, isPractice: hadHelp || playthrough.game.view().cheats }
  const alone = { setup, date: contest.day?.date, run, seats: 1 }
  const { pilots } = playthrough.mode
  if (pilots.includes('pack') && inputs.length <= MOST_PACK_TICKS) {
    const thin = { ...alone, run: { ...run, inputs: thinned(setup, inputs, 1) } }
    const again = (await replayOf(thin)).result
    if (again.score === result.score && again.ticks === result.ticks) return thin
  }
  return { ...alone, run: { ...run, inputs: thinned(setup, inputs) }, seats: pilots.length > 1 ? MOST_SEATS : 1 }
}

function linesOf(
  context: Context,
  replay: Replay,
  { id, contest: { day, rival }, playthrough }: Attempt,
  isPractice: boolean,
): string[] {
  const { score, scores } = replay.result
  const goes = new Goes(context.platform.storage.store)
  const number = day ? goes.numberOf(day.date, id) : 0
  const answer =
    rival &&
    !rival.isOwn &&
    describeLead('I', leadOf(playthrough.mode, score, rival.score), { ...rival, name: rival.name ?? 'you' })
  return [
    `Pacgum: ${day ? `the daily maze of ${describeDate(day.date)}` : describeGame(replay)}`,
    `${describeFeat('I', replay)}${day ? `, ${againstPar(score, day.par)}` : ''}.`,
    ...(day ? [number === 1 ? `First go. ${describeStreak(goes)}` : `Go ${number}.`] : []),
    ...(isPractice ? ['That was practice, with help.'] : []),
    ...(answer ? [answer] : []),
    scores ? 'Watch it:' : 'Race me:',
  ]
}

/** Shows what would be sent. The link is ready beforehand, since a browser shares only during a click. */
export async function offerChallenge(
  context: Context,
  outlet: Outlet,
  attempt: Attempt,
  replay: Replay,
): Promise<Scene> {
  const challenge = await challengeOf(replay, attempt)
  const lines = linesOf(context, replay, attempt, challenge.run.isPractice)
  let link = ''
  const sign = async (): Promise<void> => {
    const run = { ...challenge.run, name: givenNameOf(context) }
    link = outlet.site() + (await makeChallenge({ ...challenge, run }))
  }
  await sign()
  const message = (): string => [...lines, link].join('\n')
  const saveFile = async (): Promise<Transition> => {
    const file = await outlet.saveFile(
      `${replay.setup.game}-${replay.result.score}${CHALLENGE_EXTENSION}`,
      `${message()}\n`,
    )
    return push(new MessageScene('Saved', [`Send ${file} to a friend, who opens it in Pacgum.`]))
  }
  const fits = link.length <= LONGEST_LINK
  const entries = (): MenuEntry[] => [
    ...(fits ? [{ id: 'share', label: 'Share the link', choose: () => outlet.share(context, message()) }] : []),
    { id: 'file', label: 'Save as a file', choose: saveFile },
    {
      id: 'name',
      label: givenNameOf(context) ? `From ${givenNameOf(context)}` : 'Add your name',
      choose: () => push(new SignatureScene(context, replay.result.score, sign)),
    },
  ]
  const shown = [...lines.slice(0, -1), ...(fits ? [] : ['This run is too long for a link, so send it as a file.'])]
  return new ListScene({ role: 'plain', title: 'Challenge', lines: shown }, entries)
}
