import { type Direction, MOVES } from '../../core/direction.ts'
import type { Events } from '../../core/events.ts'
import type { Game } from '../../core/game.ts'
import type { Input, Inputs } from '../../core/seats.ts'

/**
 * The simulated ticks after which a turn starts no new work. A tick with four ghosts counts as one, and copies and
 * path searches are priced to match.
 */
export const TURN_BUDGET = 40_000

const GHOSTS_PER_TICK = 4
const TICKS_PER_COPY = 3
const DOTS_COPIED_PER_TICK = 2000
const TILES_SEARCHED_PER_TICK = 16
/** Up to this size a board keeps the distances between all its tiles, so they cost nothing. */
export const SMALL_BOARD_TILES = 2048

export const GOING = 0
export const CLEARED = 1
export const DEAD = 2

/** Plays the ghosts' seats on a copy. */
export interface StandIn {
  /** Pac-Man's input, and an answer for each ghost that is at a junction. */
  inputsWith(game: Game, input: Input): Inputs
}

/** Plays copies of one level, and counts what that costs. */
export class Simulator {
  /** This turn's cost so far. */
  spent = 0
  /** What the latest `play` came to. Frozen ticks are left out, since nothing gains ground in them. */
  ticks = 0
  ghostsEaten = 0
  ghostPoints = 0
  fruitPoints = 0

  private readonly tickCost: number
  private readonly copyCost: number
  private readonly newTileCost: number
  private readonly tilesPaidFor = new Set<number>()

  constructor({ board, ghostCount, ghostsFindPaths }: Game, dotsTotal: number) {
    this.tickCost = Math.max(1, Math.round(ghostCount / GHOSTS_PER_TICK))
    this.copyCost = TICKS_PER_COPY + this.tickCost + Math.floor(dotsTotal / DOTS_COPIED_PER_TICK)
    const isSlow = ghostsFindPaths && board.size > SMALL_BOARD_TILES
    this.newTileCost = isSlow ? Math.floor(board.size / TILES_SEARCHED_PER_TICK) : 0
  }

  get isSpent(): boolean {
    return this.spent >= TURN_BUDGET
  }

  /** The cost of copying a game and playing it for so many ticks. */
  costOf(ticks: number): number {
    return this.copyCost + ticks * this.tickCost
  }

  beginTurn(): void {
    this.spent = 0
    if (this.newTileCost > 0) this.tilesPaidFor.clear()
  }

  chargeSearch(tiles: number): void {
    this.spent += Math.ceil(tiles / TILES_SEARCHED_PER_TICK)
  }

  copy(game: Game, seed?: number): Game {
    this.spent += this.copyCost
    return game.clone(seed)
  }

  /** Makes a move and steps to the next turn. Returns GOING, CLEARED or DEAD. */
  play(game: Game, move: Direction, standIn: StandIn | null = null): number {
    const { tick, deaths } = game
    this.ticks = 0
    this.ghostsEaten = 0
    this.ghostPoints = 0
    this.fruitPoints = 0
    for (let input: Input = MOVES[move]; ; input = null) {
      const events = game.step(standIn === null ? input : standIn.inputsWith(game, input))
      if (events.length > 0) this.tally(events)
      if (game.phase === 'playing') this.ticks++
      else if (game.phase !== 'frozen') break
      if (game.isTurn) break
    }
    this.spent += (game.tick - tick) * this.tickCost
    if (this.newTileCost > 0) this.chargeTile(game.pacmanTile)
    if (game.deaths > deaths || game.phase === 'lost') return DEAD
    return game.dotsLeft === 0 ? CLEARED : GOING
  }

  private tally(events: Events): void {
    for (let index = 0; index < events.length; index++) {
      const event = events[index]
      if (event.type === 'fruit-eaten') this.fruitPoints += event.points
      if (event.type !== 'ghost-eaten') continue
      this.ghostsEaten++
      this.ghostPoints += event.points
    }
  }

  private chargeTile(tile: number): void {
    if (this.tilesPaidFor.has(tile)) return
    this.tilesPaidFor.add(tile)
    this.spent += this.newTileCost
  }
}
