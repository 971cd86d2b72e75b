import type { Thoughts } from '../bots/bot.ts'
import { BUILT_IN_BOTS } from '../bots/built-in.ts'
import { type DangerMeasure, dangerHeat } from '../bots/danger/map.ts'
import { localPilot, type Pilot } from '../bots/pilot.ts'
import type { Point } from '../core/direction.ts'
import type { Game } from '../core/game.ts'
import type { View } from '../core/view.ts'

const PATH_TILES = 10

/** What everyone is thinking. The ghosts' targets and modes are in the View. */
export interface Thinking {
  /** From 0 to 1, at y * width + x. */
  readonly heat: Float32Array
  /** The bot's if one is flying and tells, else the advice of `danger`. */
  readonly thoughts: Thoughts | null
  /** The tiles that each ghost may take next, if Pac-Man carries on. */
  paths(): Point[][]
}

/** Played on other dice, so that the overlay gives nothing away. */
function ghostPaths(game: Game, view: View): Point[][] {
  const future = game.clone(0)
  const paths = view.ghosts.map(({ x, y }): Point[] => [{ x, y }])
  for (let tick = 0; tick < PATH_TILES * view.ticksPerTile && future.phase === 'playing'; tick++) {
    future.step(null)
    for (const [index, { x, y }] of future.view().ghosts.entries()) {
      const last = paths[index].at(-1)
      if (last?.x !== x || last.y !== y) paths[index].push({ x, y })
    }
  }
  return paths
}

/** Follows a game and works out its overlay, once for each arrangement of tiles. */
export class Observer {
  private readonly measure: DangerMeasure | undefined
  private readonly advisor: Pilot
  private advisedTick = -1
  private cached: { readonly key: string; readonly thinking: Thinking } | undefined

  constructor(measure?: DangerMeasure) {
    this.measure = measure
    this.advisor = localPilot(BUILT_IN_BOTS.danger({ dangerMap: measure }), 0)
  }

  /** Call this before each tick, once or more. */
  watch(game: Game): void {
    if (game.tick !== this.advisedTick) this.advisor.next(game)
    this.advisedTick = game.tick
  }

  thinking(game: Game, view: View, pilot?: Pilot | null): Thinking {
    const key = [view.phase, ...[view.pacman, ...view.ghosts].flatMap(({ x, y }) => [x, y])].join()
    if (this.cached?.key !== key) {
      let paths: Point[][] | undefined
      const thinking = {
        heat: dangerHeat(view, this.measure),
        thoughts: null,
        paths: () => (paths ??= ghostPaths(game, view)),
      }
      this.cached = { key, thinking }
    }
    return { ...this.cached.thinking, thoughts: pilot?.thoughts?.() ?? this.advisor.thoughts?.() ?? null }
  }
}
