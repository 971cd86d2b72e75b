import type { Point } from '../../core/direction.ts'
import { FIRST_SEAT } from '../../core/seats.ts'
import type { ActorView, GhostView, View } from '../../core/view.ts'
import { type CastMember, type GameDefinition, GHOST_COLOURS } from '../../games/definition.ts'
import type { Mode } from '../../games/modes.ts'
import { uncrowded } from './crowding.ts'
import { nameOfPlayer, tagOf } from './line-up.ts'
import type { Banner, GhostSprite, PacmanSprite, Popup, Sprite, Tag } from './sprites.ts'
import { type TeamsMoment, type TeamsPicture, teamFiguresOf, winnerBanner } from './team-picture.ts'

export const MOVE_TO_START = 'MOVE TO START'

const PELLET_BLINK_MS = 1000 / 6
const CHOMP_MS = 260
/** The actors appear for the last two seconds of READY. */
const READY_MS = 2010

// Shares of a death and of a cleared level, after the arcade's frame counts.
const GHOSTS_VANISH = 60 / 220
const SHRINK_START = 90 / 220
const SHRINK_END = 172.5 / 220
const FLASH_START = 120 / 234
const FLASH_END = 216 / 234
const FLASHES = 4

export type { Banner, GhostSprite, PacmanSprite, Popup, Sprite, Tag }

/** A death's tiles, each list from where its actor stands. */
export interface Routes {
  readonly taken: readonly Point[]
  readonly escape: readonly Point[]
  readonly ghost: readonly Point[]
  /** The index of the ghost that caught him. */
  readonly killer: number
}

/** One moment of a game as it is to be shown, the same for every front end. */
export interface Picture {
  readonly definition: GameDefinition
  readonly mode: Mode
  readonly view: View
  /** The view of the tick before, where actors are gliding from it. */
  readonly previous: View
  /** From 0 at `previous` to 1 at `view`. */
  readonly blend: number
  /** Stops when the game does, to drive animations. */
  readonly clockMs: number
  readonly pacman: PacmanSprite | null
  /** The Pac-Man of a run that is being raced. */
  readonly rival?: PacmanSprite
  readonly ghosts: readonly GhostSprite[]
  readonly tags: readonly Tag[]
  readonly popups: readonly Popup[]
  readonly banner: Banner | null
  readonly arePelletsLit: boolean
  readonly areWallsFlashing: boolean
  /** While this is set, it is shown in place of the board. Its progress runs from 0 to 1. */
  readonly intermission: { readonly act: number; readonly progress: number } | null
  /** Present at the moment of a mistake. */
  readonly routes?: Routes
  /** Present where two teams play. There is then no `pacman`. */
  readonly teams?: TeamsPicture
}

/** What a Stage knows beyond the View. */
export interface Moment
  extends TeamsMoment,
    Pick<Picture, 'definition' | 'mode' | 'view' | 'previous' | 'blend' | 'clockMs' | 'popups' | 'intermission'> {
  /** The view before `previous`, if actors glide. */
  readonly earlier: View | null
  readonly isLeadIn: boolean
  /** What the game is waiting for. */
  readonly prompt?: string
  /** How far a death and a level's flash have got, from 0 to 1, or null. */
  readonly death: number | null
  readonly cleared: number | null
  /** Where he was caught, if the rules have already moved him. */
  readonly caughtAt: Point | null
  readonly eatenGhost: number | null
}

/** A step through a tunnel comes in from beyond the edge. */
function unwrap(back: number, side: number): number {
  return side > 2 && Math.abs(back) === side - 1 ? -Math.sign(back) : back
}

export function glide(from: ActorView | undefined, to: ActorView, blend: number, { tiles }: View): Sprite {
  const x = to.x + to.offsetX
  const y = to.y + to.offsetY
  const backX = from ? unwrap(from.x + from.offsetX - x, tiles[0].length) : 0
  const backY = from ? unwrap(from.y + from.offsetY - y, tiles.length) : 0
  // A restart is a jump, not a glide.
  const left = Math.abs(backX) + Math.abs(backY) > 1 ? 0 : 1 - blend
  return { x: x + backX * left, y: y + backY * left, direction: to.direction }
}

const chompAt = (clockMs: number): number => Math.abs(((clockMs / CHOMP_MS) % 1) * 2 - 1)

function pacmanOf({ view, previous, blend, clockMs, death, caughtAt, eatenGhost }: Moment): PacmanSprite | null {
  if (eatenGhost !== null || (death !== null && death >= SHRINK_END)) return null
  const sprite = { ...glide(previous.pacman, view.pacman, blend, view), ...caughtAt }
  const { x, y, offsetX, offsetY } = previous.pacman
  const isStill =
    x + offsetX === view.pacman.x + view.pacman.offsetX && y + offsetY === view.pacman.y + view.pacman.offsetY
  // In a gliding game he skips the odd tick, so only a stop on a centre counts.
  const isChomping = view.phase === 'playing' && !(isStill && offsetX === 0 && offsetY === 0 && isAtRest(view))
  return {
    ...sprite,
    mouth: isChomping ? chompAt(clockMs) : 0.6,
    death: death !== null && death >= SHRINK_START ? (death - SHRINK_START) / (SHRINK_END - SHRINK_START) : null,
  }
}

function isAtRest({ tiles, pacman: { x, y, direction }, ticksPerTile }: View): boolean {
  const step = direction === 'up' || direction === 'left' ? -1 : 1
  const ahead = direction === 'up' || direction === 'down' ? tiles[y + step]?.[x] : tiles[y][x + step]
  return ticksPerTile === 1 || ahead === '#' || ahead === '='
}

function isBetweenTiles(actor: ActorView | undefined): boolean {
  return actor !== undefined && (actor.offsetX !== 0 || actor.offsetY !== 0)
}

/** A ghost that hops a tile on every other tick takes both ticks over it. */
function glideGhost({ view, previous, earlier, blend }: Moment, index: number): Sprite {
  const ghost = view.ghosts[index]
  const before = previous.ghosts[index]
  const hops = view.ticksPerTile === 1 && ghost.ticksPerTile === 2 && ![ghost, before].some(isBetweenTiles)
  if (!earlier || !hops) return glide(before, ghost, blend, view)
  const hasRested = before?.x === ghost.x && before.y === ghost.y
  return hasRested ? glide(earlier.ghosts[index], ghost, (1 + blend) / 2, view) : glide(before, ghost, blend / 2, view)
}

export function memberOf({ cast }: GameDefinition, ghost: GhostView): CastMember {
  return cast.find(({ name }) => name === ghost.name) ?? cast[0]
}

/** What tells a ghost apart. A cast of one plays every ghost, so there each has a colour of its own. */
export function badgeOf(
  definition: GameDefinition,
  ghost: GhostView,
  index: number,
): Pick<GhostSprite, 'colour' | 'letter'> {
  const { colour, letter } = memberOf(definition, ghost)
  const shift = definition.cast.length === 1 ? index : 0
  return { colour: GHOST_COLOURS[(GHOST_COLOURS.indexOf(colour) + shift) % GHOST_COLOURS.length], letter }
}

function ghostsOf(moment: Moment): Required<GhostSprite>[] {
  const { definition, view, death, cleared, eatenGhost } = moment
  if ((death ?? 0) >= GHOSTS_VANISH || (cleared ?? 0) >= FLASH_START) return []
  return view.ghosts.flatMap((ghost, index) => {
    if (index === eatenGhost) return []
    const look =
      ghost.mode === 'dead'
        ? 'eyes'
        : ghost.frightenedTicks === 0
          ? 'normal'
          : ghost.flashing
            ? 'flashing'
            : 'frightened'
    return { ...glideGhost(moment, index), look, ...badgeOf(definition, ghost, index), ghost }
  })
}

/** Pac-Man has one only until he is off, since nobody can take him for a ghost. */
function tagsOf(
  { view, mode, prompt }: Moment,
  pacman: Sprite | null,
  ghosts: readonly Required<GhostSprite>[],
): Tag[] {
  if (!mode.pilots.includes('person')) return []
  const tagged = ({ x, y }: Point, seat: number, rest: Pick<Tag, 'colour' | 'request'>): Tag[] => {
    const text = tagOf(view, mode, seat)
    return text === undefined ? [] : [{ x, y, text, ...rest }]
  }
  return [
    ...(pacman && (prompt || view.phase === 'ready') ? tagged(pacman, FIRST_SEAT, { request: null }) : []),
    ...ghosts.flatMap(({ ghost, colour, ...at }) =>
      tagged(at, view.ghosts.indexOf(ghost) + 1, { colour, request: ghost.steered?.request ?? null }),
    ),
  ]
}

/** The person whose ghost has just caught Pac-Man, if it was a person's. */
function catcherOf({ view, mode }: Moment): string | undefined {
  if (view.phase !== 'dying') return undefined
  const { x, y } = view.pacman
  const ghost = view.ghosts.findIndex((it) => it.x === x && it.y === y && it.mode !== 'dead')
  return ghost < 0 ? undefined : tagOf(view, mode, ghost + 1)
}

function bannerOf(moment: Moment, isOpening: boolean): Banner | null {
  const { definition, view, isLeadIn, prompt, death } = moment
  const winner = definition.field && winnerBanner(view, definition)
  if (winner) return winner
  if (view.phase === 'won') return { text: 'YOU WIN!', tone: 'good' }
  if (view.phase === 'lost') {
    if (view.lives > 0) return { text: "TIME'S UP", tone: 'bad' }
    return (death ?? 1) >= SHRINK_END ? { text: 'GAME OVER', tone: 'bad' } : null
  }
  const catcher = catcherOf(moment)
  if (catcher) return { text: `${catcher} GOT HIM!`, tone: 'good' }
  if (prompt) return { text: prompt, tone: 'ready' }
  if (isOpening) return { text: `LEVEL ${view.level}`, tone: 'good' }
  if (view.phase === 'ready' && view.phaseLength === 0) return { text: MOVE_TO_START, tone: 'ready' }
  if (view.phase === 'ready' && view.versus)
    return { text: `${nameOfPlayer(view.versus.pacman)} IS PAC-MAN`, tone: 'ready' }
  return view.phase === 'ready' || isLeadIn ? { text: 'READY!', tone: 'ready' } : null
}

function figuresOf(moment: Moment, isOpening: boolean): Pick<Picture, 'pacman' | 'ghosts' | 'tags' | 'teams'> {
  const { definition, view, blend, clockMs } = moment
  if (definition.field) return teamFiguresOf(moment, definition.field, chompAt(clockMs))
  const pacman = isOpening ? null : pacmanOf(moment)
  const ghosts = isOpening ? [] : uncrowded(ghostsOf(moment), view, blend)
  return { pacman, ghosts, tags: tagsOf(moment, pacman, ghosts) }
}

export function pictureOf(moment: Moment): Picture {
  const { definition, mode, view, previous, blend, clockMs, popups, intermission, cleared } = moment
  const isOpening = view.phase === 'ready' && (view.phaseLength - view.phaseTick) * definition.tickMs > READY_MS
  const flash = ((cleared ?? 0) - FLASH_START) / (FLASH_END - FLASH_START)
  return {
    definition,
    mode,
    view,
    previous,
    blend,
    clockMs,
    popups,
    intermission,
    ...figuresOf(moment, isOpening),
    banner: bannerOf(moment, isOpening),
    arePelletsLit: view.phase === 'ready' || Math.floor(clockMs / PELLET_BLINK_MS) % 2 === 0,
    areWallsFlashing: flash >= 0 && flash < 1 && Math.floor(flash * FLASHES * 2) % 2 === 0,
  }
}

/** Every figure that is drawn as a Pac-Man. */
export function pacmenOf({ pacman, teams }: Picture): readonly PacmanSprite[] {
  return pacman ? [pacman] : (teams?.raiders ?? [])
}
