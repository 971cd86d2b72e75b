import { directionOf, type Point, STEP_X, STEP_Y } from '../../core/direction.ts'
import type { View } from '../../core/view.ts'
import { memberOf, type Picture } from './picture.ts'
import { isOn } from './trail.ts'

export type Situation = Pick<Picture, 'view' | 'definition' | 'mode'>

const NUMBERS = ['no', 'one', 'two', 'three', 'four']
const STEERERS: Readonly<Record<string, string>> = {
  pack: 'hunts with the pack',
  bot: 'is steered by a bot',
  person: 'is steered by a player',
}

function leadOf({ x, y }: Point, { pacman }: View): string {
  const heading = directionOf(pacman.direction)
  const ahead = NUMBERS[(x - pacman.x) * STEP_X[heading] + (y - pacman.y) * STEP_Y[heading]]
  const isAskew = x !== pacman.x && y !== pacman.y
  return isAskew ? `aims ${ahead} up and ${NUMBERS[pacman.x - x]} left of you` : `aims ${ahead} tiles ahead of you`
}

function cornerOf({ x, y }: Point, { tiles }: View): string {
  return `${y < tiles.length / 2 ? 'top' : 'bottom'} ${x < tiles[0].length / 2 ? 'left' : 'right'} corner`
}

/** What steers a ghost that is out and about, to follow its name. What holds only for now begins with "is". */
export function tacticOf(index: number, { view, definition, mode }: Situation): string {
  const ghost = view.ghosts[index]
  const { target } = ghost
  const { atPacman, elsewhere, aimless } = memberOf(definition, ghost).tactics ?? {}
  if (ghost.steered) return STEERERS[mode.pilots[index + 1]]
  if (!target) return aimless ?? 'turns by chance'
  if (ghost.mode === 'scatter') return `is off to the ${cornerOf(target, view)}`
  if (isOn(target, view.pacman)) return atPacman ?? 'heads straight for you'
  return elsewhere ?? leadOf(target, view)
}

/** What a ghost is doing just now and why, to follow its name. */
export function doingOf(index: number, situation: Situation): string {
  const seconds = (ticks: number): string => `${Math.ceil((ticks * situation.definition.tickMs) / 1000)} s`
  const { mode, frightenedTicks, waitTicks, harmless } = situation.view.ghosts[index]
  if (mode === 'dead') return waitTicks === null ? 'was eaten, and is going home' : 'was eaten, and will be back'
  if (frightenedTicks > 0) return `is blue: eat it within ${seconds(frightenedTicks)}`
  if (harmless) return 'cannot hurt you'
  if (mode === 'waiting') return waitTicks === null ? 'is waiting to set out' : `sets out in ${seconds(waitTicks)}`
  return tacticOf(index, situation)
}
