import type { Point } from '../../core/direction.ts'
import { isOver } from '../../core/game.ts'
import type { AgentView, View } from '../../core/view.ts'
import type { CastMember, FieldRules, GameDefinition } from '../../games/definition.ts'
import type { Mode } from '../../games/modes.ts'
import { tagOf } from './line-up.ts'
import type { Banner, GhostSprite, PacmanSprite, Sprite, Tag } from './sprites.ts'

/** A frightened ghost is pale for its last moves. */
const PALE_MOVES = 10
/** How far, in tiles, an agent stands aside for a partner that would hide it. */
const ASIDE = 0.22

/** What only a game of two teams has. */
export interface TeamsPicture {
  /** The first column of the second team's half. */
  readonly border: number
  /** The agents that are Pac-Men just now. */
  readonly raiders: readonly PacmanSprite[]
  /** The agent that a scrolling board follows. */
  readonly focus: Point
  /** Present while it is shown as one team sees it. */
  readonly isInSight?: (x: number, y: number) => boolean
}

/** What a Stage knows of such a game beyond the View. */
export interface TeamsMoment {
  /** The seat whose team's sight is shown, if it is not the whole game. */
  readonly sight?: number
  /** The view of a round ago, if agents glide from it. */
  readonly roundAgo?: View
  /** The seat of the one person who plays. */
  readonly player?: number
}

interface Moment extends TeamsMoment {
  readonly definition: GameDefinition
  readonly mode: Mode
  readonly view: View
  readonly blend: number
}

interface TeamFigures {
  readonly pacman: null
  readonly ghosts: readonly GhostSprite[]
  readonly tags: readonly Tag[]
  readonly teams: TeamsPicture
}

export function memberFor({ cast }: GameDefinition, { team }: Pick<AgentView, 'team'>): CastMember {
  return cast.find(({ name }) => name === team) ?? cast[0]
}

/** An agent moves once a round, and takes the whole round over it. Undefined if it is out of sight. */
function spriteOf({ view, roundAgo, blend }: Moment, agents: readonly AgentView[], seat: number): Sprite | undefined {
  const { x, y, direction, team } = agents[seat]
  if (x === null || y === null) return undefined
  const before = isOver(view) ? undefined : roundAgo?.agents?.[seat]
  const [backX, backY] = [(before?.x ?? x) - x, (before?.y ?? y) - y]
  const ticksSince = ((view.mover ?? 0) - seat - 1 + agents.length) % agents.length
  // Being sent home is a jump, not a glide.
  const left = Math.abs(backX) + Math.abs(backY) > 1 ? 0 : 1 - (ticksSince + blend) / agents.length
  return { x: x + backX * left, y: y + backY * left, direction: direction ?? (team === 'red' ? 'right' : 'left') }
}

function apart(sprites: readonly (Sprite | undefined)[]): (Sprite | undefined)[] {
  return sprites.map((sprite, seat) => {
    const hides = (other?: Sprite): boolean =>
      !!sprite && !!other && Math.hypot(other.x - sprite.x, other.y - sprite.y) < ASIDE
    return sprite && sprites.slice(0, seat).some(hides)
      ? { ...sprite, x: sprite.x + ASIDE, y: sprite.y - ASIDE }
      : sprite
  })
}

/** Undefined while the game goes on. */
export function winnerBanner({ phase }: View, { teams }: GameDefinition): Banner | undefined {
  if (phase === 'drawn') return { text: 'A DRAW', tone: 'ready' }
  if (!isOver({ phase })) return undefined
  return { text: `${teams[phase === 'won' ? 0 : 1].name.toUpperCase()} WINS!`, tone: 'ready' }
}

/** The figures of a game of two teams. `mouth` is how wide its Pac-Men gape. */
export function teamFiguresOf(moment: Moment, { sight: reach, halfOf }: FieldRules, mouth: number): TeamFigures {
  const { view, definition, mode, sight, player } = moment
  const { agents = [], tiles } = view
  const sprites = apart(agents.map((_, seat) => spriteOf(moment, agents, seat)))
  const [raiders, ghosts, tags]: [PacmanSprite[], GhostSprite[], Tag[]] = [[], [], []]
  for (const [seat, sprite] of sprites.entries()) {
    if (!sprite) continue
    const { isPacman, frightenedTicks: moves, carrying } = agents[seat]
    const { colour, letter } = memberFor(definition, agents[seat])
    const look = moves === 0 ? 'normal' : moves > PALE_MOVES ? 'frightened' : 'flashing'
    if (isPacman) raiders.push({ ...sprite, mouth, death: null, colour, letter })
    else ghosts.push({ ...sprite, look, colour, letter })
    const text = [seat === player ? 'YOU' : tagOf(view, mode, seat), carrying].filter(Boolean).join(' ')
    if (text) tags.push({ x: sprite.x, y: sprite.y, text, colour, request: null })
  }
  const watchers = agents.filter(({ team }) => sight !== undefined && team === agents[sight].team)
  const isInSight = (x: number, y: number): boolean =>
    watchers.some((it) => Math.abs((it.x ?? x) - x) + Math.abs((it.y ?? y) - y) <= reach)
  const border = Array.from(tiles[0]).findIndex((_, x) => halfOf(x, tiles[0].length) === 1)
  const teams = { border, raiders, focus: sprites[sight ?? 0] ?? view.pacman }
  return { pacman: null, ghosts, tags, teams: sight === undefined ? teams : { ...teams, isInSight } }
}
