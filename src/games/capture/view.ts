import { NOWHERE } from '../../core/board.ts'
import type { Dice } from '../../core/dice.ts'
import { headingOf } from '../../core/direction.ts'
import type { ActorView, AgentView, GhostView, View } from '../../core/view.ts'
import { AGENTS, TEAM_NAMES, teamOf } from './field.ts'
import { CARRYING, type CaptureState, FRIGHT, HEADING, IS_PACMAN, RETURNED, TILE } from './state.ts'

export const SIGHT = 5
export const NOISE = 6
const FLASH_MOVES = 10

function distanceBetween({ board, agents }: CaptureState, one: number, other: number): number {
  const [a, b] = [agents[TILE + one], agents[TILE + other]]
  if (a === NOWHERE || b === NOWHERE) return Number.NaN
  return Math.abs(board.xOf(a) - board.xOf(b)) + Math.abs(board.yOf(a) - board.yOf(b))
}

export function isInSight(game: CaptureState, viewer: number, agent: number): boolean {
  return distanceBetween(game, viewer, agent) <= SIGHT || distanceBetween(game, viewer ^ 2, agent) <= SIGHT
}

/** The same for as long as the tick lasts. Null in a copy that has lost track of an agent. */
export function hear(game: CaptureState, agent: number, dice: Dice): readonly number[] | null {
  if (game.heard && agent === game.viewer) return game.heard
  const noise = dice.branch(4 * game.tick + agent)
  const distances = AGENTS.map((other) => distanceBetween(game, agent, other) + noise.below(2 * NOISE + 1) - NOISE)
  return distances.some(Number.isNaN) ? null : distances
}

function viewAgent({ agents, board, field }: CaptureState, agent: number): AgentView {
  const tile = agents[TILE + agent]
  const isSeen = tile !== NOWHERE
  return {
    team: TEAM_NAMES[teamOf(agent)],
    x: isSeen ? board.xOf(tile) : null,
    y: isSeen ? board.yOf(tile) : null,
    direction: isSeen ? headingOf(agents[HEADING + agent]) : null,
    isPacman: agents[IS_PACMAN + agent] === 1,
    frightenedTicks: agents[FRIGHT + agent],
    carrying: agents[CARRYING + agent],
    returned: agents[RETURNED + agent],
    start: board.pointOf(field.starts[agent]),
  }
}

function actorOf({ x, y, direction, start }: AgentView): ActorView {
  return { x: x ?? start.x, y: y ?? start.y, offsetX: 0, offsetY: 0, direction: direction ?? 'left' }
}

function ghostOf(agent: AgentView): GhostView {
  const { team, frightenedTicks: moves, isPacman } = agent
  const { x, y, direction } = actorOf(agent)
  return {
    name: team,
    x,
    y,
    offsetX: 0,
    offsetY: 0,
    direction,
    mode: moves > 0 ? 'frightened' : 'chase',
    frightenedTicks: 4 * moves,
    target: null,
    flashing: moves <= FLASH_MOVES && moves % 2 === 1,
    harmless: isPacman,
    waitTicks: null,
    ticksPerTile: 4,
    wrap: false,
    reverses: true,
  }
}

/** All that this game knows. */
export function viewCapture(game: CaptureState, distances: readonly number[] | null): View {
  const agents = AGENTS.map((agent) => viewAgent(game, agent))
  const own = agents[game.self]
  return {
    game: 'capture',
    tick: game.tick,
    level: game.level,
    score: game.score,
    lives: game.lives,
    phase: game.phase,
    phaseLength: 0,
    phaseTick: 0,
    dotsLeft: game.dotsLeft,
    dotsTotal: game.field.dotsTotal,
    tiles: game.rows.slice(),
    pacman: actorOf(own),
    ghosts: agents.filter(({ team, x }) => team !== own.team && x !== null).map(ghostOf),
    fruit: null,
    wrap: false,
    tunnelMargin: 0,
    ticksPerTile: 4,
    timeLeft: game.mostMoves - game.tick,
    legend: null,
    bannerAt: null,
    fruitRow: [],
    cheats: false,
    agents,
    mover: game.mover,
    distances: distances?.slice() ?? null,
  }
}
