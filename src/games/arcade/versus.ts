import type { Events } from '../../core/events.ts'
import { isOver } from '../../core/game.ts'
import type { Inputs } from '../../core/seats.ts'
import type { Transfer } from '../../core/transfer.ts'
import type { View } from '../../core/view.ts'
import { ArcadeGame } from './game.ts'

/**
 * Each player has a game of their own, all from one seed, and plays it a life at a time while the others steer its
 * ghosts. This is the game in play. Only its ticks and deaths count on when it becomes another player's.
 */
export class Versus extends ArcadeGame {
  /** Whose game is in play. */
  private player: number
  /** Each player's game as it was last left. */
  private readonly left: ArcadeGame[]

  constructor(from: ArcadeGame, left: readonly ArcadeGame[], player = 0, seed?: number) {
    super(from, seed)
    this.player = player
    this.left = left.map((game) => game.clone(seed))
  }

  get scores(): number[] {
    return this.games.map(({ score }) => score)
  }

  private get games(): ArcadeGame[] {
    return this.left.with(this.player, this)
  }

  override step(inputs?: Inputs): Events {
    const wasDying = this.phase === 'dying'
    const events = super.step(inputs)
    if (!isOver(this) && !(wasDying && this.phase !== 'dying')) return events
    const { games } = this
    const inTurn = games.map((_, later) => (this.player + 1 + later) % games.length)
    const next = inTurn.find((player) => !isOver(games[player]))
    if (next === undefined) return events
    if (next !== this.player) this.handTo(next)
    return events.filter(({ type }) => type !== 'won' && type !== 'lost')
  }

  override view(): View {
    const players = this.games.map(({ score, lives }) => ({ score, lives }))
    return { ...super.view(), versus: { pacman: this.player, players } }
  }

  override clone(seed?: number): Versus {
    return new Versus(this, this.left, this.player, seed)
  }

  override transfer(transfer: Transfer): void {
    super.transfer(transfer)
    for (const game of this.left) game.transfer(transfer)
  }

  override forgetPast(): void {
    super.forgetPast()
    for (const game of this.left) game.forgetPast()
  }

  private handTo(player: number): void {
    const { tick, deaths } = this
    const away = tick - this.left[player].tick
    this.left[this.player] = new ArcadeGame(this)
    Object.assign(this, this.left[player].clone(), { tick, deaths, player })
    this.ticksAway += away
    this.phaseStart += away
    this.phaseEnd += away
  }
}
