import { type SyncBot, type Thoughts, turnOf } from '../../bots/bot.ts'
import { dangerBot } from '../../bots/danger/bot.ts'
import { type DangerMeasure, dangerHeat } from '../../bots/danger/map.ts'
import type { Point } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import type { GhostView, View } from '../../core/view.ts'
import { ghostPaths } from './ghost-paths.ts'

/** What a bot that is playing, or that played, says of its move. */
export interface ToldThoughts {
  readonly name: string
  readonly thoughts: Thoughts | null | undefined
}

/** What everyone is thinking. The ghosts' targets are in the View. */
export interface Thinking {
  /** From 0 to 1, at y * width + x. */
  readonly heat: Float32Array
  /** The bot's if one is playing and tells, else the advice of `danger`. */
  readonly thoughts: Thoughts | null
  /** Whose they are, for a heading. */
  readonly thinker: string
  /** The tiles that each ghost is sure to take next, if Pac-Man carries on. */
  paths(): Point[][]
}

export const LEGEND = {
  path: 'where it will go, until chance decides',
  target: 'what it aims at',
  heat: 'danger',
}

/** The View says `scatter` of any ghost that is not after Pac-Man, but only one with a corner to go to does that. */
export function ghostModeOf({ mode, steered }: GhostView, { ticksPerTile }: View): string {
  if (steered && (mode === 'chase' || mode === 'scatter')) return 'steered'
  return mode === 'scatter' && ticksPerTile === 1 ? 'wander' : mode
}

/** Works out a game's overlay, once for each arrangement of tiles. It may be shown any moment, in any order. */
export class Observer {
  private readonly measure: DangerMeasure | undefined
  private advisor: SyncBot | undefined
  private advised = { tick: -1, tile: -1 }
  private cached: { readonly key: string; readonly overlay: Pick<Thinking, 'heat' | 'paths'> } | undefined

  constructor(measure?: DangerMeasure) {
    this.measure = measure
  }

  thinking(game: Game, view: View, telling?: ToldThoughts): Thinking {
    const key = [
      view.phase,
      view.pacman.direction,
      ...[view.pacman, ...view.ghosts].flatMap(({ x, y }) => [x, y]),
    ].join()
    if (this.cached?.key !== key || game.tick < this.advised.tick) {
      let paths: Point[][] | undefined
      this.cached = {
        key,
        overlay: { heat: dangerHeat(view, this.measure), paths: () => (paths ??= ghostPaths(game, view)) },
      }
    }
    const isInPlay = view.phase === 'playing' || view.phase === 'frozen' || game.isTurn
    const advice = isInPlay ? this.adviceFor(game) : null
    const told = view.phase === 'ready' && !game.isTurn ? null : telling?.thoughts
    return {
      ...this.cached.overlay,
      thoughts: told ?? advice,
      thinker: told && telling ? telling.name : "danger's advice",
    }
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
