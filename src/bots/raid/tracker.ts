import { NONE, opposite, type Point } from '../../core/direction.ts'
import { DOT, NO_FOOD, PELLET } from '../../core/dots.ts'
import type { AgentView } from '../../core/view.ts'
import type { TeamTurn } from '../bot.ts'
import type { Terrain } from './terrain.ts'

const SIGHT = 5
const NOISE = 6
const HEADINGS = 5
/** The odds of an opponent's moves, against 1 for going on. None is 0, so no place that is possible is ever ruled out. */
const ODDS = { stay: 0.1, turnBack: 0.15, toBorder: 2.5, caught: 0.02, least: 1e-9 }

/** Chances by tile, or by tile and heading. */
export type Chances = Map<number, number>

function add(chances: Chances, key: number, chance: number): void {
  chances.set(key, (chances.get(key) ?? 0) + chance)
}

/** A Bayesian filter for each opponent. It is over headings as well as tiles, since agents seldom turn back. */
export class Tracker {
  readonly food: Uint8Array
  private readonly terrain: Terrain
  private readonly beliefs: Chances[] = []
  private last: TeamTurn['view'] | undefined

  constructor(terrain: Terrain) {
    this.terrain = terrain
    this.food = new Uint8Array(terrain.board.size)
  }

  /** An agent that is out of sight has no tile. */
  tileOf(place: AgentView | Point): number {
    return place.x === null ? -1 : this.terrain.board.tileAt(place.x, place.y as number)
  }

  chancesOf(opponent: number): Chances {
    const chances: Chances = new Map()
    for (const [state, chance] of this.beliefs[opponent]) add(chances, (state / HEADINGS) | 0, chance)
    return chances
  }

  observe({ view, agent }: TeamTurn): void {
    const { terrain, last, food } = this
    const eaten = this.noteFood(view.tiles)
    const ticks = view.tick - (last?.tick ?? 0)
    const ours = [agent, agent ^ 2].map((own) => this.tileOf(view.agents[own]))
    for (const opponent of [agent ^ 1, agent ^ 3]) {
      const now = view.agents[opponent]
      const before = last?.agents[opponent] ?? now
      const start = this.tileOf(now.start) * HEADINGS + NONE
      const hasMoved = ((agent - opponent) & 3) <= ticks
      // After a rewind, or in a game that was taken over, all that is known is what can be sensed now.
      const isFollowed = ticks >= 0 && ticks <= 4
      let belief: Chances = new Map(isFollowed ? (this.beliefs[opponent] ?? [[start, 1]]) : [])
      if (before.x !== null && !now.isPacman && now.frightenedTicks === 0) {
        const isNear = (own: number): boolean =>
          terrain.manhattan(this.tileOf(before), this.tileOf((last ?? view).agents[own])) <= 2
        if (isFollowed && (isNear(agent) || isNear(agent ^ 2))) add(belief, start, ODDS.caught)
      }
      if (hasMoved) belief = this.moved(belief)

      const seen = this.tileOf(now)
      const hasEaten = now.carrying > before.carrying || (hasMoved && ticks < 3 && eaten.length > 0 && now.isPacman)
      const isSensed = (tile: number): boolean =>
        seen >= 0
          ? tile === seen
          : terrain.isHome[tile] === Number(now.isPacman) &&
            !(now.isPacman && food[tile]) &&
            Math.abs(terrain.manhattan(tile, ours[0]) - view.distances[opponent]) <= NOISE &&
            ours.every((own) => terrain.manhattan(tile, own) > SIGHT)
      let total = 0
      for (const [state, chance] of belief) {
        const tile = (state / HEADINGS) | 0
        if (isSensed(tile) && (!hasEaten || eaten.includes(tile))) total += chance
        else belief.delete(state)
      }
      if (total === 0) {
        for (const tile of terrain.floor) if (isSensed(tile)) belief.set(tile * HEADINGS + NONE, 1)
        total = belief.size
      }
      for (const [state, chance] of belief) belief.set(state, Math.max(chance / total, ODDS.least))
      this.beliefs[opponent] = belief
    }
    this.last = view
  }

  /** Returns the tiles at home whose food has gone. */
  private noteFood(rows: readonly string[]): number[] {
    const { board, isHome } = this.terrain
    const eaten = []
    for (const [y, row] of rows.entries()) {
      if (row === this.last?.tiles[y]) continue
      for (let x = 0, tile = board.tileAt(0, y); x < row.length; x++, tile++) {
        const food = row[x] === '.' ? DOT : row[x] === 'o' ? PELLET : NO_FOOD
        if (this.food[tile] && !food && isHome[tile]) eaten.push(tile)
        this.food[tile] = food
      }
    }
    return eaten
  }

  private moved(belief: Chances): Chances {
    const { board, toHome } = this.terrain
    const after: Chances = new Map()
    const odds = [0, 0, 0, 0, ODDS.stay]
    for (const [state, chance] of belief) {
      const tile = (state / HEADINGS) | 0
      let total = ODDS.stay
      for (let direction = 0; direction < NONE; direction++) {
        const next = board.step(tile, direction)
        const onwards = direction === opposite(state % HEADINGS) ? ODDS.turnBack : 1
        total += odds[direction] = next === tile ? 0 : onwards * (toHome[next] < toHome[tile] ? ODDS.toBorder : 1)
      }
      for (let direction = 0; direction <= NONE; direction++) {
        if (odds[direction])
          add(after, board.step(tile, direction) * HEADINGS + direction, (chance * odds[direction]) / total)
      }
    }
    return after
  }
}
