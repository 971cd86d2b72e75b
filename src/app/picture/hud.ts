import type { View } from '../../core/view.ts'
import { isRanked } from '../../games/modes.ts'
import { countLevels } from '../../games/setup.ts'
import type { Stage } from '../play/stage.ts'
import type { Hud } from '../screens.ts'
import { lineUpOf } from './line-up.ts'

const SHORT_SECONDS = 10

function spareLives({ lives, phase }: View): number {
  // The life in play is already gone while he dies.
  return Math.max(0, phase === 'dying' ? lives : lives - 1)
}

const secondsOf = (ticks: number, tickMs: number): number => Math.ceil(Math.round(ticks * tickMs) / 1000)

/** For a game that is stopped after so many more ticks. */
export function clockFor(ticks: number, tickMs: number): Pick<Hud, 'secondsLeft' | 'isTimeShort'> {
  const secondsLeft = secondsOf(ticks, tickMs)
  return { secondsLeft, isTimeShort: secondsLeft <= SHORT_SECONDS }
}

export function hudOf(
  { latest: view, playthrough, speed }: Stage,
  badges: readonly string[],
  highScore?: number,
  devices?: readonly (string | undefined)[],
): Hud {
  const secondsLeft = view.timeLeft === null ? null : secondsOf(view.timeLeft, playthrough.definition.tickMs)
  const { setup, definition, mode } = playthrough
  const { levels } = setup
  return {
    highScore: isRanked(playthrough) ? highScore : undefined,
    players: lineUpOf(view, definition, mode, devices),
    goal: definition.field?.goalOf(view.dotsTotal),
    spareLives: spareLives(view),
    levelCount: countLevels(setup),
    levelLabel:
      levels?.length === 1 && countLevels(setup) === 1 && levels[0].name !== definition.id
        ? levels[0].name
        : `${view.level}`,
    secondsLeft,
    isTimeShort: secondsLeft !== null && secondsLeft <= SHORT_SECONDS,
    badges: [
      ...(view.cheats ? ['CHEATS'] : []),
      ...(mode.pilots.includes('pack') ? ['THE PACK'] : []),
      ...badges,
      ...(speed === 1 ? [] : [`SPEED x${speed}`]),
    ],
  }
}
