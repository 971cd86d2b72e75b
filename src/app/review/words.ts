import { type Direction, MOVES, NONE, opposite } from '../../core/direction.ts'
import { capitalised } from '../../core/text.ts'
import { type Situation, tacticOf } from '../picture/tactics.ts'
import type { Change, Meeting, Story } from './story.ts'
import { LOOK_BACK_MS, type NoWayOut, type waveringOf } from './way-out.ts'

/** Each follows a ghost's name. */
const CHANGES: Readonly<Record<Change, string>> = {
  'was-blue': 'stopped being blue',
  'was-eaten': 'came back to life',
  'was-waiting': 'had only just set out',
  'is-waiting': 'was dangerous even while waiting',
}

/** Each follows "and". */
const MEETINGS: Readonly<Record<Meeting, string>> = {
  standing: 'caught you standing still',
  'turned-into': 'you turned back right into it',
  'ghost-turned-back': 'suddenly turned back into you',
  'round-corner': 'came round the corner at you',
  'head-on': 'met you head-on',
  'ran-into': 'you ran into it',
  'from-behind': 'caught up with you',
  'from-side': 'cut you off from the side',
}

const NO_WAY_OUT: Readonly<Record<NoWayOut | 'clock', string>> = {
  'too-soon': 'There was no way out: it was over before anyone could react.',
  none: 'There was no way out, right from the start.',
  'none-lately': `There was no way out in the last ${LOOK_BACK_MS / 1000} seconds.`,
  'not-found': 'No way out was found, but there were too many ways to try them all.',
  clock: 'There was no way out: the time was almost up anyway.',
}

/** What is known of an escape. Risks are shares of other dice, and are absent where no dice are rolled. */
export interface Advice {
  readonly taken: Direction
  readonly wavering?: ReturnType<typeof waveringOf>
  readonly presses: readonly Direction[]
  readonly sequel?: keyof typeof SEQUELS
  readonly risks?: { readonly taken: number; readonly escape: number }
  /** Whether somebody steered ghosts, and might have answered it better. */
  readonly isOpposed: boolean
}

const SEQUELS = {
  level: ': it cleared the level',
  pellet: ': it led to a pellet',
  tunnel: ': it led through the tunnel',
  cornered: ', but only for a few seconds',
}

/** With room for the error of sampling, so that the toss of a coin is always luck. */
const EVEN_RISK = 0.6
/** An escape that takes off less risk than this is no better a choice. */
const LEAST_GAIN = 0.2

export function isLuck({ risks }: Advice): boolean {
  return risks !== undefined && (risks.taken <= EVEN_RISK || risks.taken - risks.escape < LEAST_GAIN)
}

/** A name that it shares, or that is no name, takes an article. */
function nameOf(ghost: number, { view: { ghosts }, definition: { cast } }: Situation, article: string): string {
  const { name } = ghosts[ghost]
  if (cast.length === 1) return `${article} ${name.toLowerCase()}`
  return ghosts.filter((other) => other.name === name).length > 1 ? `${article} ${name}` : name
}

/** Why he was caught, as of the moment that is shown. */
export function causeOf({ ghost, change, meeting, trap }: Story, shown: Situation): string {
  const { view } = shown
  const reason = change ? CHANGES[change] : tacticOf(ghost, shown).replace(/^is /, 'was ')
  const caught = `${capitalised(nameOf(ghost, shown, 'a'))} ${reason}, and ${MEETINGS[meeting]}.`
  if (trap === undefined) return caught
  if (trap === 'dead-end') return `${caught} The other way was a dead end.`
  const article = view.ghosts[trap].name === view.ghosts[ghost].name ? 'another' : 'a'
  return `${caught} ${capitalised(nameOf(trap, shown, article))} blocked the other way.`
}

function luckOf({ taken }: NonNullable<Advice['risks']>): string {
  if (taken > EVEN_RISK) return 'By then it was down to luck.'
  const inTen = Math.round((1 - taken) * 10)
  return `That was bad luck: what you did works ${inTen === 10 ? 'nearly every time' : `about ${inTen} times in 10`}.`
}

function keysOf({ presses: [first, second], taken }: Advice): string {
  const start = first === NONE ? 'standing still' : `${first === taken ? 'carrying on' : 'going'} ${MOVES[first]}`
  if (second === undefined) return start
  if (second === NONE) return `${start}, then stopping`
  return `${start}, then ${first === NONE ? 'going ' : second === opposite(first) ? 'back ' : ''}${MOVES[second]}`
}

/** What he did, and what he could have done. */
export function adviceOf(advice: Advice | NoWayOut | 'clock'): string {
  if (typeof advice === 'string') return NO_WAY_OUT[advice]
  const { taken, wavering, presses, sequel, risks, isOpposed } = advice
  const keys = keysOf(advice)
  const isDoubtful = isLuck(advice) || (risks?.escape ?? 0) > 0
  const outcome = isOpposed ? 'might have worked' : isDoubtful ? 'would have worked this time' : 'was safe'
  const way =
    presses.length > 2
      ? `A way out${isOpposed ? ' might have begun' : isDoubtful ? ', this time, began' : ' began'} with ${keys}`
      : `${capitalised(keys)}${presses.length > 1 ? ',' : ''} ${outcome}`
  const did = taken === NONE ? 'You waited.' : `You went ${MOVES[taken]}${wavering ? `, and ${wavering}` : ''}.`
  return `${risks && isLuck(advice) ? luckOf(risks) : did} ${way}${sequel ? SEQUELS[sequel] : ''}.`
}

export const VERDICTS = { mistake: 'A way out', luck: 'Bad luck', 'no-way-out': 'No way out' }
