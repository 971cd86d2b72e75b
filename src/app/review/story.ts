import { boardOf } from '../../bots/navigation.ts'
import { directionOf, headingBetween, NONE, opposite, type Point } from '../../core/direction.ts'
import { listExits, onwardExits } from '../../core/exits.ts'
import type { ActorView, GhostView, View } from '../../core/view.ts'
import type { GameDefinition } from '../../games/definition.ts'
import { isOn } from '../picture/trail.ts'
import { ticksIn } from './escapes.ts'

/** What happened this shortly before a death is part of how they met. */
const JUST_NOW_MS = 500
/** How far along a corridor a second ghost or a dead end still shuts him in. */
const TRAP_TILES = 8

/** What the ghost was until shortly before, if it was not a danger then. */
export type Change = 'was-blue' | 'was-eaten' | 'was-waiting' | 'is-waiting'

export type Meeting =
  | 'standing'
  | 'turned-into'
  | 'ghost-turned-back'
  | 'round-corner'
  | 'head-on'
  | 'ran-into'
  | 'from-behind'
  | 'from-side'

/** The facts of a death. Ghosts are indexes into the View's. */
export interface Story {
  readonly ghost: number
  readonly change?: Change
  readonly meeting: Meeting
  /** What closed every other way: a second ghost, or a dead end. */
  readonly trap?: number | 'dead-end'
}

const isDangerous = ({ harmless, frightenedTicks }: GhostView): boolean => !harmless && frightenedTicks === 0
const gapBetween = (a: ActorView, b: ActorView): number =>
  Math.abs(a.x + a.offsetX - b.x - b.offsetX) + Math.abs(a.y + a.offsetY - b.y - b.offsetY)
const isOpposite = (a: ActorView, b: ActorView): boolean =>
  directionOf(a.direction) === opposite(directionOf(b.direction))

function killerIn({ pacman, ghosts }: View): number {
  const gaps = ghosts.map((ghost) =>
    isDangerous(ghost) ? gapBetween(ghost, pacman) - Number(isOn(ghost, pacman)) : Number.POSITIVE_INFINITY,
  )
  return gaps.indexOf(Math.min(...gaps))
}

/** The view of a death. Rules that have already sent him back to his start may have moved the ghosts on too. */
export function deathViewOf(before: View, after: View, place: Point): View {
  if (isOn(after.pacman, place) && after.ghosts.some((ghost) => gapBetween(ghost, after.pacman) < 2)) return after
  const direction = isOn(before.pacman, place) ? before.pacman.direction : headingBetween(before.pacman, place)
  return { ...before, tick: after.tick, pacman: { ...before.pacman, x: place.x, y: place.y, direction } }
}

function changeOf(states: readonly GhostView[], wasSentHome: boolean): Change | undefined {
  if (wasSentHome || states.some(({ mode }) => mode === 'dead')) return 'was-eaten'
  if (states.some(({ frightenedTicks }) => frightenedTicks > 0)) return 'was-blue'
  if (states[states.length - 1].mode === 'waiting') return 'is-waiting'
  return states[0].mode === 'waiting' ? 'was-waiting' : undefined
}

/** The states that it walked into. One that stands, or has just been put somewhere, may face any way. */
function stepsOf(states: readonly ActorView[]): ActorView[] {
  const gaps = states.map((state, index) => gapBetween(state, states[index - 1] ?? state))
  const jump = gaps.findLastIndex((gap) => gap > 1)
  return states.filter((_, index) => index > jump && gaps[index] > 0)
}

/** Whether its last turn was a turn back, and not the end of a mere wobble. */
function hasTurnedBack(states: readonly ActorView[]): boolean {
  const legs = states.filter((state, index) => state.direction !== states[index - 1]?.direction)
  const turns = legs.slice(1).map((leg, index) => isOpposite(leg, legs[index]))
  return turns.at(-1) === true && turns.at(-2) !== true
}

/** Up to its coming onto its last tile. Which way it turned there says nothing of where it came from. */
function approachOf(states: readonly ActorView[]): readonly ActorView[] {
  const arrival = states.findLastIndex((state) => !isOn(state, states[states.length - 1])) + 1
  if (arrival === 0) return states
  return [
    ...states.slice(0, arrival),
    { ...states[arrival], direction: headingBetween(states[arrival - 1], states[arrival]) },
  ]
}

/** `views` are the last few, and `apart` the last in which the two were on different tiles. */
function meetingOf(views: readonly View[], ghost: number, apart: View): Meeting {
  const states = [views.map(({ pacman }) => pacman), views.map(({ ghosts }) => ghosts[ghost])]
  const [isStill, isGhostStill] = states.map((all) => all.every((state) => gapBetween(state, all[0]) === 0))
  if (isStill) return 'standing'
  if (isGhostStill) return 'ran-into'
  const last = views[views.length - 1]
  const board = boardOf(apart)
  const [own, other] = [apart.pacman, apart.ghosts[ghost]].map(({ x, y }) => board.tileAt(x, y))
  const bearing = board.directionTowards(own, other)
  // In a gliding game they may touch from two tiles.
  const isOneTile = isOn(last.pacman, last.ghosts[ghost])
  const his = isOneTile || bearing !== directionOf(last.pacman.direction) ? approachOf(states[0]) : states[0]
  const its =
    isOneTile || bearing !== opposite(directionOf(last.ghosts[ghost].direction)) ? approachOf(states[1]) : states[1]
  const [pacman, killer] = [his[his.length - 1], its[its.length - 1]]
  const isAhead = bearing === directionOf(pacman.direction)
  if (isOpposite(pacman, killer) && (isAhead || isOneTile)) {
    if (hasTurnedBack(stepsOf(his))) return 'turned-into'
    if (hasTurnedBack(stepsOf(its))) return 'ghost-turned-back'
    return stepsOf(its).some((state) => state.direction !== killer.direction && !isOpposite(state, killer))
      ? 'round-corner'
      : 'head-on'
  }
  if (killer.direction === pacman.direction) return isAhead ? 'ran-into' : 'from-behind'
  return !isOneTile && bearing === opposite(directionOf(pacman.direction)) ? 'from-behind' : 'from-side'
}

/** Follows the corridor away from the ghost that caught him, as far as a junction. */
function trapOf(view: View, ghost: number): Story['trap'] {
  const board = boardOf(view)
  const tileOf = ({ x, y }: Point): number => board.tileAt(x, y)
  let tile = tileOf(view.pacman)
  let heading = opposite(board.directionTowards(tile, tileOf(view.ghosts[ghost])))
  for (let steps = 0; steps < TRAP_TILES && heading !== NONE; steps++) {
    const exits = listExits(onwardExits(board.exits[tile], heading))
    if (exits.length !== 1) return undefined
    if (exits[0] === opposite(heading)) return 'dead-end'
    heading = exits[0]
    tile = board.step(tile, heading)
    const blocker = view.ghosts.findIndex((it, index) => index !== ghost && isDangerous(it) && tileOf(it) === tile)
    if (blocker >= 0) return blocker
  }
  return undefined
}

/** `views` run from the moment of the mistake to the death. `eaten` are the ghosts that he ate meanwhile. */
export function storyOf(views: readonly View[], eaten: ReadonlySet<number>, definition: GameDefinition): Story {
  const ghost = killerIn(views[views.length - 1])
  const apart = views.findLast((view) => !isOn(view.pacman, view.ghosts[ghost])) ?? views[0]
  const states = views.map(({ ghosts }) => ghosts[ghost])
  const meeting = meetingOf(views.slice(-1 - ticksIn(JUST_NOW_MS, definition)), ghost, apart)
  return {
    ghost,
    change: changeOf(states, eaten.has(ghost)),
    // Being sent home a tile away looks like a turn.
    meeting: eaten.has(ghost) && meeting === 'ghost-turned-back' ? 'head-on' : meeting,
    trap: trapOf(apart, ghost),
  }
}
