import type { View } from '../../core/view.ts'
import { countLevels } from '../../games/setup.ts'
import type { Stage } from '../play/stage.ts'
import type { Hud } from '../screens.ts'
import { lineUpOf } from './line-up.ts'

const SHORT_SECONDS = 10

function spareLives({ lives, phase }: View): number {
  // The life in play is already gone while he dies.
  return Math.max(0, phase === 'dying' ? lives : lives - 1)
}

export function hudOf(
  { latest: view, playthrough, speed }: Stage,
  highScore: number,
  badges: readonly string[],
  devices?: readonly string[],
): Hud {
  const secondsLeft =
    view.timeLeft === null ? null : Math.ceil(Math.round(view.timeLeft * playthrough.definition.tickMs) / 1000)
  const { setup, definition, mode } = playthrough
  const { levels } = setup
  return {
    highScore,
    players: lineUpOf(view, definition, mode, devices),
    spareLives: spareLives(view),
    levelCount: countLevels(setup),
    levelLabel: levels?.length === 1 && countLevels(setup) === 1 ? levels[0].name : `${view.level}`,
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
