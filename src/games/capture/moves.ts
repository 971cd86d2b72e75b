// The rules of one agent's move.
import { NOWHERE } from '../../core/board.ts'
import { type Direction, NONE } from '../../core/direction.ts'
import { DOT, PELLET } from '../../core/dots.ts'
import { DOT_EATEN, PELLET_EATEN } from '../../core/events.ts'
import { withMarks } from '../../core/sketch.ts'
import { emit, emitAll, enterPhase, lose, win } from '../progress.ts'
import { offsetAt } from './drops.ts'
import { AGENTS, teamOf } from './field.ts'
import {
  CARRYING,
  type CaptureState,
  FRIGHT,
  FRIGHT_MOVES,
  GOING,
  HEADING,
  IS_PACMAN,
  opponentOf,
  REQUEST,
  RETURNED,
  TILE,
} from './state.ts'

/** A team need not return the last two dots of the other half. */
const SPARED_DOTS = 2

export const goalOf = (dotsTotal: number): number => Math.max(1, Math.ceil(dotsTotal / 2) - SPARED_DOTS)

function pickUp(game: CaptureState, agent: number, tile: number): void {
  const food = game.foodAt(tile)
  if (food !== DOT && food !== PELLET) return
  const [x, y] = [game.board.xOf(tile), game.board.yOf(tile)]
  game.rows = game.rows.with(y, `${game.rows[y].slice(0, x)} ${game.rows[y].slice(x + 1)}`)
  emitAll(game, food === DOT ? DOT_EATEN : PELLET_EATEN)
  if (food === PELLET)
    game.agents[FRIGHT + opponentOf(agent, 0)] = game.agents[FRIGHT + opponentOf(agent, 1)] = FRIGHT_MOVES
  else {
    game.agents[CARRYING + agent]++
    game.dotsLeft--
  }
}

/** Returns whether that is enough to end the game. */
function bringHome(game: CaptureState, agent: number, tile: number): boolean {
  const { agents } = game
  const dots = agents[CARRYING + agent]
  agents[CARRYING + agent] = 0
  agents[RETURNED + agent] += dots
  game.score += teamOf(agent) === 0 ? dots : -dots
  emit(game, { type: 'returned', agent, dots, ...game.board.pointOf(tile) })
  return agents[RETURNED + agent] + agents[RETURNED + (agent ^ 2)] >= goalOf(game.field.dotsTotal)
}

function dropDots(game: CaptureState, count: number, tile: number): void {
  const { board, agents, rows, field } = game
  const from = board.pointOf(tile)
  const dropped = []
  const reach = (2 * Math.max(board.columns, board.rows) + 1) ** 2
  for (let place = 0; dropped.length < count && place < reach; place++) {
    const [x, y] = [from.x + offsetAt(place).x, from.y + offsetAt(place).y]
    if (x < 1 || y >= board.rows - 1 || rows[y]?.[x] !== ' ') continue
    const free = board.tileAt(x, y)
    if (field.halves[free] === field.halves[tile] && AGENTS.every((agent) => agents[TILE + agent] !== free))
      dropped.push({ x, y })
  }
  game.rows = withMarks(rows, dropped, '.')
  game.dotsLeft += dropped.length
}

function sendHome(game: CaptureState, agent: number): void {
  const { agents } = game
  const dots = agents[CARRYING + agent]
  emit(game, { type: 'caught', agent, dots, ...game.board.pointOf(agents[TILE + agent]) })
  if (dots > 0) dropDots(game, dots, agents[TILE + agent])
  agents[TILE + agent] = game.field.starts[agent]
  agents[CARRYING + agent] = agents[FRIGHT + agent] = agents[IS_PACMAN + agent] = 0
  agents[HEADING + agent] = agents[REQUEST + agent] = agents[GOING + agent] = NONE
}

/** Opponents on one tile are always a Pac-Man and a ghost. */
function meetOpponents(game: CaptureState, agent: number): void {
  const { agents } = game
  for (let which = 0; which < 2; which++) {
    const other = opponentOf(agent, which)
    if (agents[TILE + other] !== agents[TILE + agent]) continue
    const pacman = agents[IS_PACMAN + agent] ? agent : other
    const ghost = agent + other - pacman
    const caught = agents[FRIGHT + ghost] > 0 ? ghost : pacman
    sendHome(game, caught)
    if (caught === agent && caught === pacman) return
  }
}

function end(game: CaptureState): void {
  if (game.score > 0) win(game)
  else if (game.score < 0) lose(game, 'points')
  else {
    enterPhase(game, 'drawn')
    emit(game, { type: 'drawn' })
  }
}

/** The direction is open, or NONE. The tick has been counted. */
export function moveAgent(game: CaptureState, agent: number, direction: Direction): void {
  const { agents, field } = game
  let hasEnough = false
  if (agents[TILE + agent] !== NOWHERE) {
    const tile = (agents[TILE + agent] = field.board.step(agents[TILE + agent], direction))
    if (direction !== NONE) agents[HEADING + agent] = direction
    agents[IS_PACMAN + agent] = field.halves[tile] ^ teamOf(agent)
    if (agents[IS_PACMAN + agent]) pickUp(game, agent, tile)
    else if (agents[CARRYING + agent] > 0) hasEnough = bringHome(game, agent, tile)
    meetOpponents(game, agent)
  }
  if (agents[FRIGHT + agent] > 0) agents[FRIGHT + agent]--
  game.mover = (agent + 1) & 3
  game.heard = null
  if (hasEnough || game.tick >= game.mostMoves) end(game)
}
