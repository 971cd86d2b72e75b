import { type SyncBot, type Thoughts, turnOf } from '../../bots/bot.ts'
import { dangerBot } from '../../bots/danger/bot.ts'
import { type DangerMeasure, dangerHeat } from '../../bots/danger/map.ts'
import type { Point } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import type { Marks } from '../../core/thoughts.ts'
import type { View } from '../../core/view.ts'
import type { GameDefinition } from '../../games/definition.ts'
import { ghostPaths } from './ghost-paths.ts'
import { safeWays, type Ways } from './safe-ways.ts'

/** What a bot that is playing, or that played, says of its move. */
export interface ToldThoughts {
  readonly name: string
  readonly thoughts: Thoughts | null | undefined
}

export interface Figures {
  /** The bot's if one is playing and tells, else the advice of `danger`. */
  readonly thoughts: Thoughts | null
  /** Whose they are, for a heading. */
  readonly thinker: string
}

/** What everyone is thinking. The ghosts' targets are in the View. */
export interface Thinking {
  /** From 0 to 1, at y * width + x. Empty where two teams play. */
  readonly heat: Float32Array
  /** Whether each of Pac-Man's four ways is safe. Null while he cannot move. */
  readonly ways: Ways | null
  /** Present while the figures are open. */
  readonly figures?: Figures
  /** The tiles that the bot points out. */
  readonly marks: readonly Marks[]
  /** The tiles that each ghost is sure to take next, if Pac-Man carries on. */
  paths(): Point[][]
}

export const LEGEND = {
  path: 'where it will go',
  target: 'what it aims at',
  heat: 'danger',
}

const NO_HEAT = new Float32Array(0)

/** Works out a game's overlay, once for each arrangement of tiles. It may be shown any moment, in any order. */
export class Observer {
  private readonly definition: GameDefinition
  private readonly measure: DangerMeasure | undefined
  private shows: 'nothing' | 'words' | 'figures' = 'nothing'
  private advisor: SyncBot | undefined
  private advised = { tick: -1, tile: -1 }
  private judged: { readonly tick: number; readonly place: string; readonly ways: Ways | null } | undefined
  private cached: { readonly key: string; readonly overlay: Pick<Thinking, 'heat' | 'paths'> } | undefined

  constructor(definition: GameDefinition, measure?: DangerMeasure) {
    this.definition = definition
    this.measure = measure
  }

  /** The figures open the overlay too, and closing them leaves its words. */
  toggle(part: 'thoughts' | 'figures'): void {
    if (part === 'thoughts') this.shows = this.shows === 'nothing' ? 'words' : 'nothing'
    else this.shows = this.shows === 'figures' ? 'words' : 'figures'
  }

  thinking(game: Game, view: View, tell?: () => ToldThoughts | undefined): Thinking | null {
    if (this.shows === 'nothing') return null
    const telling = tell?.()
    const marks = telling?.thoughts?.marks ?? []
    if (this.definition.field) {
      // No rule steers anybody there, so all that there is to show is what a bot tells.
      const figures = {
        thoughts: telling?.thoughts ?? null,
        thinker: `${telling?.name}${telling?.thoughts ? '' : ': no thoughts'}`,
      }
      return { heat: NO_HEAT, ways: null, paths: () => [], figures, marks }
    }
    const key = [
      view.phase,
      view.pacman.direction,
      ...[view.pacman, ...view.ghosts].flatMap(({ x, y }) => [x, y]),
    ].join()
    if (this.cached?.key !== key || game.tick < (this.judged?.tick ?? 0)) {
      let paths: Point[][] | undefined
      this.cached = {
        key,
        overlay: { heat: dangerHeat(view, this.measure), paths: () => (paths ??= ghostPaths(game, view)) },
      }
    }
    const figures = this.shows === 'figures' ? this.figuresFor(game, view, telling) : undefined
    return { ...this.cached.overlay, ways: this.waysFor(game, view), figures, marks }
  }

  /** They hold for as long as he takes over a tile, so that they can be read. */
  private waysFor(game: Game, { ticksPerTile }: View): Ways | null {
    const { tick } = game
    const { judged } = this
    const place = `${game.phase} ${game.pacmanTile}`
    if (judged?.place === place && tick >= judged.tick && tick < judged.tick + Math.ceil(ticksPerTile * 1.5) - 1)
      return judged.ways
    this.judged = { tick, place, ways: safeWays(game, this.definition) }
    return this.judged.ways
  }

  private figuresFor(game: Game, view: View, telling?: ToldThoughts): Figures {
    const isInPlay = view.phase === 'playing' || view.phase === 'frozen' || game.isTurn
    const advice = isInPlay ? this.adviceFor(game) : null
    const told = view.phase === 'ready' && !game.isTurn ? null : telling?.thoughts
    return { thoughts: told ?? advice, thinker: told && telling ? telling.name : 'the danger bot' }
  }

  private adviceFor(game: Game): Thoughts | null {
    const { tick, pacmanTile: tile } = game
    const { advised } = this
    // What it remembers is of a future that was taken back.
    if (!this.advisor || tick < advised.tick) this.advisor = dangerBot(this.measure)({ seed: 0 })
    if (tick < advised.tick || tile !== advised.tile || (game.isTurn && tick > advised.tick)) {
      this.advisor.move(turnOf(game))
      this.advised = { tick, tile }
    }
    return this.advisor.thoughts?.() ?? null
  }
}
