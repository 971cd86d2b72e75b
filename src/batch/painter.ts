import { NOWHERE } from '../core/board.ts'
import type { Game } from '../core/game.ts'
import { definitionOf } from '../games/catalogue.ts'
import { ActorPainter } from './actor-painter.ts'
import { Cells } from './cells.ts'
import { PLANES } from './planes.ts'
import { SceneryPainter } from './scenery-painter.ts'
import { checkedSize, leastSizeFor, type Size } from './size.ts'

/** In place of the tile whose food was eaten: anything may have changed. */
export const ANYTHING = -2

/** Several games' planes as lists of cells, which are far less to send than the planes. */
export class Strokes {
  /** What has changed in the scenery, which is all that stands still. */
  readonly changes = new Cells()
  /** The actors, to be drawn over a copy of it. */
  readonly marks = new Cells()

  clear(): void {
    this.changes.length = this.marks.length = 0
  }

  /** Brings the games' scenery up to date, and returns their planes in a new array. */
  paint(scenery: Uint8Array): Uint8Array {
    this.changes.writeTo(scenery)
    const planes = scenery.slice()
    this.marks.writeTo(planes)
    return planes
  }
}

/** Draws one place of a batch, turn after turn. */
export class Painter {
  private readonly scenery: SceneryPainter
  private readonly actors: ActorPainter
  private readonly tickMs: number
  /** Only a View tells the time. */
  private hasClock = false

  constructor(game: string, size: Size, index: number, { changes, marks }: Strokes) {
    const { cast, tickMs } = definitionOf(game)
    this.scenery = new SceneryPainter(size, index, changes)
    this.actors = new ActorPainter(cast, size, index, marks)
    this.tickMs = tickMs
  }

  /** `eatenTile` is the tile whose food was eaten since the last call, or NOWHERE, if nothing else came of the move. */
  draw(game: Game, eatenTile = ANYTHING): void {
    const { scenery, actors } = this
    if (eatenTile !== ANYTHING && eatenTile !== NOWHERE) scenery.drawEaten(eatenTile, game.board)
    if (eatenTile !== ANYTHING && !this.hasClock && actors.follow(game)) return
    const view = game.view()
    this.hasClock = view.timeLeft !== null
    if (eatenTile === ANYTHING) scenery.drawMaze(view, game.board)
    scenery.drawStatus(view.lives, view.level, Math.floor(((view.timeLeft ?? 0) * this.tickMs + 999) / 1000))
    actors.draw(view, game)
  }
}

/** One game's planes, as a batch of that size would show them. The default size is that of the level in play. */
export function planesOf(game: Game, size?: Size): Uint8Array {
  const least = leastSizeFor([game.board])
  const [rows, columns] = checkedSize(size ?? least, least)
  const strokes = new Strokes()
  new Painter(game.view().game, [rows, columns], 0, strokes).draw(game)
  return strokes.paint(new Uint8Array(PLANES.length * rows * columns))
}
