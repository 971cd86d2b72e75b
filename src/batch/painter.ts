import { NOWHERE } from '../core/board.ts'
import type { Direction } from '../core/direction.ts'
import type { Game } from '../core/game.ts'
import { FIRST_SEAT } from '../core/seats.ts'
import type { AgentView, View } from '../core/view.ts'
import type { FieldRules, GameDefinition } from '../games/definition.ts'
import { ActorPainter } from './actor-painter.ts'
import type { Canvas } from './canvas.ts'
import { FULL } from './planes.ts'
import { SceneryPainter } from './scenery-painter.ts'
import type { Size } from './size.ts'

/** In place of the tile whose food was eaten: anything may have changed. */
export const ANYTHING = -2
/** Likewise: anything but the food may have. */
export const ALL_BUT_FOOD = -3

const AT_HOME: Readonly<Record<string, string>> = { ' ': '-', '.': ',', o: '0' }

/** Whose observation it is, and what an episode knows that its game does not. */
export interface Onlooker {
  readonly seat: number
  /** The move that a sticky action would repeat. */
  readonly stickyMove?: Direction
  /** Tells its maze from others that have the same walls. */
  readonly variant?: number
}

/** Draws a batch's games, turn after turn. An object for each game would take longer to fetch than to use. */
export interface Painter {
  /**
   * `game` is as the onlooker sees it. `eatenTile` is the tile whose food was eaten since the last call, or NOWHERE, if
   * nothing else came of the move.
   */
  draw(index: number, game: Game, eatenTile: number, onlooker: Onlooker): void
}

/** For the planes and the pixels. */
export class PicturePainter implements Painter {
  private readonly canvas: Canvas
  private readonly scenery: SceneryPainter
  private readonly actors: ActorPainter
  private readonly definition: GameDefinition
  private readonly statuses: number[][]
  /** Only a View tells the time. */
  private hasClock = false

  constructor(definition: GameDefinition, size: Size, count: number, canvas: Canvas) {
    this.statuses = Array.from({ length: count }, () => [])
    this.canvas = canvas
    this.scenery = new SceneryPainter(size, count, canvas)
    this.actors = new ActorPainter(definition.cast, size, count, canvas)
    this.definition = definition
  }

  draw(index: number, game: Game, eatenTile: number, { seat }: Onlooker): void {
    const { scenery, actors, definition } = this
    this.canvas.select(index)
    if (definition.field) return this.drawTeams(index, game, seat, definition.field)
    if (eatenTile > NOWHERE) scenery.drawEaten(index, eatenTile, game.board)
    if (eatenTile < NOWHERE || this.hasClock || !actors.follow(index, game)) {
      const view = game.view()
      this.hasClock = view.timeLeft !== null
      if (eatenTile === ANYTHING) scenery.drawMaze(index, view.tiles, game.board)
      this.drawStatus(index, view, [])
      actors.draw(index, view, game)
    }
    if (seat !== FIRST_SEAT) actors.markSelf(game, seat - 1)
  }

  private drawTeams(index: number, game: Game, seat: number, { halfOf }: FieldRules): void {
    const view = game.view()
    const team = seat & 1
    const atHome = (row: string): string =>
      row.replace(/[ .o]/g, (tile, x: number) => (halfOf(x, row.length) === team ? AT_HOME[tile] : tile))
    this.scenery.drawMaze(index, view.tiles.map(atHome), game.board)
    const order = [seat, seat ^ 2, seat ^ 1, seat ^ 3]
    const agents = order.map((agent) => view.agents?.[agent] as AgentView)
    this.drawStatus(index, view, [
      team,
      agents[0].returned + agents[1].returned,
      agents[2].returned + agents[3].returned,
      ...agents.map(({ carrying }) => carrying),
      ...agents.map(({ frightenedTicks }) => frightenedTicks),
      ...order.map((agent) => Math.max(0, view.distances?.[agent] ?? 0)),
    ])
    this.actors.drawTeams(view, agents[1], game)
  }

  private drawStatus(index: number, { lives, level, timeLeft }: View, more: readonly number[]): void {
    const figures = [lives, level, Math.floor(((timeLeft ?? 0) * this.definition.tickMs + 999) / 1000), ...more]
    const shown = this.statuses[index]
    for (let cell = 0; cell < figures.length; cell++) {
      if (figures[cell] !== shown[cell]) this.canvas.setStatus(cell, Math.min(figures[cell], FULL))
      shown[cell] = figures[cell]
    }
  }
}
