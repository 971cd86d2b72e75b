import { type Board, NOWHERE } from '../../core/board.ts'
import { type Direction, NONE } from '../../core/direction.ts'
import { DOT, type Food, NO_FOOD, PELLET } from '../../core/dots.ts'
import type { Senses } from '../../core/senses.ts'
import { type FieldsOf, Progress } from '../progress.ts'
import { type Field, teamOf } from './field.ts'

export const FRIGHT_MOVES = 40
/** In place of an agent, where a game is seen whole. */
export const EVERYBODY = -1

// All that is known of the agents is in one list, so that a copy is one slice. An agent's number is added to these.
/** NOWHERE for one that is out of sight. */
export const TILE = 0
export const HEADING = 4
export const FRIGHT = 8
export const CARRYING = 12
export const RETURNED = 16
export const IS_PACMAN = 20
/** The way that a person has asked for, and keeps to until it opens. */
export const REQUEST = 24
/** The way that it goes on with no input. */
export const GOING = 28

export function agentsAtStart({ starts }: Field): number[] {
  const each = (value: number): number[] => starts.map(() => value)
  return [starts, each(NONE), each(0), each(0), each(0), each(0), each(NONE), each(NONE)].flat()
}

export interface CaptureFields extends FieldsOf<Progress> {
  field: Field
  /** Replaced when a dot goes or comes, and never changed, so copies share it. */
  rows: readonly string[]
  agents: number[]
  /** The agent whose turn it is. */
  mover: number
  readonly mostMoves: number
  /** The agent whose bot this copy is for, or EVERYBODY. */
  viewer: number
  /** What the viewer heard when the copy was made. It is dropped at the first move. */
  heard: readonly number[] | null
}

/** To code that is written for one Pac-Man, he is the viewer or else agent 0, and the ghosts are that agent's opponents. */
export abstract class CaptureState extends Progress implements CaptureFields, Senses {
  field: Field
  rows: readonly string[]
  agents: number[]
  mover: number
  readonly mostMoves: number
  viewer: number
  heard: readonly number[] | null

  constructor(from: CaptureFields) {
    super(from)
    this.field = from.field
    this.rows = from.rows
    this.agents = from.agents.slice()
    this.mover = from.mover
    this.mostMoves = from.mostMoves
    this.viewer = from.viewer
    this.heard = from.heard
  }

  get self(): number {
    return Math.max(this.viewer, 0)
  }

  get board(): Board {
    return this.field.board
  }

  get isTurn(): boolean {
    return this.phase === 'playing' && this.mover === this.self
  }

  get pacmanTile(): number {
    return this.agents[TILE + this.self]
  }

  get pacmanX(): number {
    return this.board.xOf(this.pacmanTile)
  }

  get pacmanY(): number {
    return this.board.yOf(this.pacmanTile)
  }

  get pacmanHeading(): Direction {
    return this.agents[HEADING + this.self]
  }

  get ghostCount(): number {
    return 2
  }

  get pelletTicks(): number {
    return 4 * FRIGHT_MOVES
  }

  /** The dice say who begins and what is heard, and never how a move ends. */
  get rolls(): number {
    return 0
  }

  foodAt(tile: number): Food {
    const mark = this.rows[this.board.yOf(tile)][this.board.xOf(tile)]
    return mark === '.' ? DOT : mark === 'o' ? PELLET : NO_FOOD
  }

  ghostTile(ghost: number): number {
    const opponent = opponentOf(this.self, ghost)
    return this.agents[IS_PACMAN + opponent] ? NOWHERE : this.agents[TILE + opponent]
  }

  ghostHeading(ghost: number): Direction {
    return this.agents[HEADING + opponentOf(this.self, ghost)]
  }

  edibleTicks(ghost: number): number {
    return 4 * this.agents[FRIGHT + opponentOf(this.self, ghost)]
  }
}

/** `which` is 0 for the one with the lower number, or 1. */
export const opponentOf = (agent: number, which: number): number => 1 - teamOf(agent) + 2 * which
