// Nothing happens to a ghost between two tile centres, so it is not moved a pixel at a time. It coasts: its position
// and cursor stay as they were at `movedAt` until it reaches the next centre, or until something asks where it is.
// A ghost that waits in the house is likewise left alone.

import { DOWN, LEFT, UP } from '../../core/direction.ts'
import { BLINKY, type Ghost, OUTSIDE, WAITING } from './actors.ts'
import { CENTRE_X, CENTRE_Y, HOUSE_FLOOR, HOUSE_TOP, isSlowForGhosts, TUNNEL_Y } from './maze.ts'
import type { Speed } from './speeds.ts'
import type { ArcadeState } from './state.ts'
import { stepGhost, travel } from './steering.ts'

const LONGEST_COAST = 64
const BOB_PIXELS = 2 * (HOUSE_FLOOR - HOUSE_TOP)

export function speedOf({ rules, round }: ArcadeState, ghost: Ghost): Speed {
  if (isSlowForGhosts(ghost.x, ghost.y)) return rules.tunnelSpeed
  if (ghost.isBlue) return rules.blueSpeed
  if (ghost.id !== BLINKY || round.elroyStage === 0) return rules.ghostSpeed
  return round.elroyStage === 1 ? rules.elroy1Speed : rules.elroy2Speed
}

/** Moves on the cursor of the speed that `speedOf` gives, and returns it. */
function advanceCursor({ round }: ArcadeState, ghost: Ghost, halfTicks: number): number {
  if (isSlowForGhosts(ghost.x, ghost.y)) return (ghost.tunnelCursor += halfTicks)
  if (ghost.isBlue) return (ghost.blueCursor += halfTicks)
  if (ghost.id !== BLINKY || round.elroyStage === 0) return (ghost.normalCursor += halfTicks)
  return (round.elroyCursor += halfTicks)
}

/** A half-tick in which some living ghost outside the house has coasted as far as it may. */
export function moveGhosts(game: ArcadeState): void {
  const { round, ghosts } = game
  const now = round.halfTick
  let next = now + LONGEST_COAST
  for (let id = 0; id < 4; id++) {
    const ghost = ghosts[id]
    if (ghost.state !== OUTSIDE) continue
    if (ghost.coastsUntil < now) moveGhost(game, ghost, now)
    if (ghost.coastsUntil < next) next = ghost.coastsUntil
  }
  round.ghostsCoastUntil = next
}

function moveGhost(game: ArcadeState, ghost: Ghost, now: number): void {
  const speed = speedOf(game, ghost)
  const halfTicks = now - ghost.movedAt
  const cursor = advanceCursor(game, ghost, halfTicks)
  travel(ghost, speed.pixelsIn(cursor - halfTicks, halfTicks - 1))
  if (speed.isDue(cursor - 1)) stepGhost(game, ghost)
  ghost.movedAt = now
  // In the tunnel's row its speed changes between centres.
  ghost.coastsUntil = ghost.y === TUNNEL_Y ? now : now + speed.halfTicksWithin(cursor, pixelsToCentre(ghost))
}

function pixelsToCentre({ x, y, direction }: Ghost): number {
  if (direction === UP) return (y - CENTRE_Y) & 7
  if (direction === DOWN) return (CENTRE_Y - y) & 7
  return (direction === LEFT ? x - CENTRE_X : CENTRE_X - x) & 7
}

/** Brings a ghost's position up to date. Until then it may be up to a tile out. */
export function catchUp(game: ArcadeState, ghost: Ghost): void {
  if (ghost.state === WAITING) return bobUntil(game.round.frame, ghost)
  const halfTicks = game.round.halfTick - ghost.movedAt
  if (halfTicks === 0 || ghost.state !== OUTSIDE) return
  const speed = speedOf(game, ghost)
  travel(ghost, speed.pixelsIn(advanceCursor(game, ghost, halfTicks) - halfTicks, halfTicks))
  ghost.movedAt += halfTicks
}

/** A waiting ghost bobs a pixel on each even frame. */
function bobUntil(frame: number, ghost: Ghost): void {
  const pixels = (frame >> 1) - (ghost.movedAt >> 1)
  // After the first bob, each whole one leaves it as it was.
  for (let left = pixels > BOB_PIXELS ? BOB_PIXELS + (pixels % BOB_PIXELS) : pixels; left > 0; left--) {
    if (ghost.y === HOUSE_TOP) ghost.direction = DOWN
    else if (ghost.y === HOUSE_FLOOR) ghost.direction = UP
    travel(ghost, 1)
  }
  ghost.movedAt = frame
}

/** Must come before anything that changes a ghost's speed, or lets one out of the house. */
export function stopCoasting(game: ArcadeState): void {
  const { round } = game
  for (const ghost of game.ghosts) {
    catchUp(game, ghost)
    ghost.coastsUntil = round.halfTick
  }
  round.ghostsCoastUntil = round.halfTick
}
