import type { Odds } from '../core/agents.ts'
import type { Board } from '../core/board.ts'
import type { Direction, Move } from '../core/direction.ts'
import type { Food } from '../core/dots.ts'
import { type Events, NO_EVENTS } from '../core/events.ts'
import { type Choice, type Game, type Inputs, isOver } from '../core/game.ts'
import type { Phase, View } from '../core/view.ts'

/**
 * Each player has a game of their own, all from one seed, and plays it a life at a time while the others steer its
 * ghosts. This is those games as one, which always stands for the game that is in play.
 */
export class Versus implements Game {
  tick: number
  private readonly games: readonly Game[]
  /** Whose game is in play. */
  private player: number

  constructor(games: readonly Game[], player = 0, tick = 0) {
    this.games = games
    this.player = player
    this.tick = tick
  }

  get scores(): number[] {
    return this.games.map(({ score }) => score)
  }

  get deaths(): number {
    return this.games.reduce((sum, { deaths }) => sum + deaths, 0)
  }

  get phase(): Phase {
    return this.game.phase
  }

  get level(): number {
    return this.game.level
  }

  get score(): number {
    return this.game.score
  }

  get lives(): number {
    return this.game.lives
  }

  get dotsLeft(): number {
    return this.game.dotsLeft
  }

  get isTurn(): boolean {
    return this.game.isTurn
  }

  get pacmanX(): number {
    return this.game.pacmanX
  }

  get pacmanY(): number {
    return this.game.pacmanY
  }

  get board(): Board {
    return this.game.board
  }

  get pacmanTile(): number {
    return this.game.pacmanTile
  }

  get pacmanHeading(): Direction {
    return this.game.pacmanHeading
  }

  get fruitTile(): number {
    return this.game.fruitTile
  }

  get ghostCount(): number {
    return this.game.ghostCount
  }

  get pelletTicks(): number {
    return this.game.pelletTicks
  }

  get ghostsFindPaths(): boolean {
    return this.game.ghostsFindPaths
  }

  get rolls(): number {
    return this.game.rolls
  }

  private get game(): Game {
    return this.games[this.player]
  }

  foodAt(tile: number): Food {
    return this.game.foodAt(tile)
  }

  ghostTile(ghost: number): number {
    return this.game.ghostTile(ghost)
  }

  ghostHeading(ghost: number): Direction {
    return this.game.ghostHeading(ghost)
  }

  edibleTicks(ghost: number): number {
    return this.game.edibleTicks(ghost)
  }

  legalMoves(agent: number): Move[] {
    return this.game.legalMoves(agent)
  }

  successor(agent: number, move: Move): Game {
    return this.game.successor(agent, move)
  }

  ghostOdds(agent: number): Odds {
    return this.game.ghostOdds(agent)
  }

  choiceOf(ghost: number): Choice | undefined {
    return this.game.choiceOf?.(ghost)
  }

  step(inputs?: Inputs): Events {
    const { game, games } = this
    if (isOver(game)) return NO_EVENTS
    const wasDying = game.phase === 'dying'
    const events = game.step(inputs)
    this.tick++
    if (!isOver(game) && !(wasDying && game.phase !== 'dying')) return events
    const inTurn = games.map((_, later) => (this.player + 1 + later) % games.length)
    this.player = inTurn.find((player) => !isOver(games[player])) ?? this.player
    return isOver(this) ? events : events.filter(({ type }) => type !== 'won' && type !== 'lost')
  }

  view(): View {
    const players = this.games.map(({ score, lives }) => ({ score, lives }))
    return { ...this.game.view(), tick: this.tick, versus: { pacman: this.player, players } }
  }

  clone(seed?: number): Versus {
    const games = this.games.map((game) => game.clone(seed))
    return new Versus(games, this.player, this.tick)
  }
}
