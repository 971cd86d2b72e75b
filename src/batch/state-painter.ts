// Trained policies depend on the order and the values here: a change needs a new version of the environments.

import { NOWHERE } from '../core/board.ts'
import { NONE } from '../core/direction.ts'
import { NO_FOOD } from '../core/dots.ts'
import type { FigureSource } from '../core/figures.ts'
import type { Game } from '../core/game.ts'
import { MOST_SEATS } from '../core/seats.ts'
import { definitionOf } from '../games/catalogue.ts'
import type { Setup } from '../games/definition.ts'
import type { TileCanvas } from './canvas.ts'
import { FigureList } from './figure-list.ts'
import { hasOneMaze } from './mazes.ts'
import { ANYTHING, type Onlooker, type Painter } from './painter.ts'
import { tableOf } from './planes.ts'
import { SceneryPainter } from './scenery-painter.ts'
import { levelsOf, type Size, samplesOf } from './size.ts'
import type { Format, Strokes } from './strokes.ts'

const VALUE_OF_TILE = tableOf({ '.': 1, o: 0.75, '#': 0.5, '=': 0.375, h: 0.25, _: 0.125 })
/** So that one network fits most sets of levels. */
const LEAST_GHOSTS = 4
const NO_ENTRY = -1

/** A state has an entry for each tile that can differ, then the game's figures, and then each ghost's. */
export class StateFormat implements Format {
  readonly CellType = Float32Array
  readonly shape: readonly number[]
  readonly cells: number
  readonly figures: number
  readonly names: string[] = []
  readonly size: Size
  private readonly source: FigureSource
  private readonly hasAllTiles: boolean
  /** For each cell of the planes. */
  readonly entries: Int32Array

  /** With `fitsAnyMaze`, it is the same for all setups of a game that have this size. */
  constructor(setups: readonly Setup[], size: Size, fitsAnyMaze: boolean) {
    const { figures: source, field } = definitionOf(setups[0].game)
    const { names } = this
    let fullest: Game | undefined
    for (const game of samplesOf(setups[0], levelsOf(setups))) {
      if (!fullest || game.ghostCount > fullest.ghostCount) fullest = game
    }
    const game = fullest as Game
    // A team's dots may be dropped anywhere.
    const hasAllTiles = fitsAnyMaze || field !== undefined || !hasOneMaze(setups)
    this.source = source
    this.hasAllTiles = hasAllTiles
    this.entries = Int32Array.from({ length: size[0] * size[1] }, (_, cell) => {
      const [x, y] = [(cell % size[1]) - game.board.margin, Math.floor(cell / size[1])]
      const isOnBoard = y < game.board.rows && cell % size[1] < game.board.columns
      const hasEntry = hasAllTiles || (isOnBoard && game.foodAt(game.board.tileAt(x, y)) !== NO_FOOD)
      return hasEntry ? names.push(`tile ${x},${y}`) - 1 : NO_ENTRY
    })
    const tiles = names.length
    const out = new FigureList(size, new Float32Array(0), names)
    this.addGame(game, { seat: 0 }, out)
    const ghosts = game.ghostCount > 0 ? Math.max(game.ghostCount, hasAllTiles ? LEAST_GHOSTS : 0) : 0
    for (let ghost = 0; ghost < ghosts; ghost++) {
      out.subject = `ghost ${ghost} `
      this.addGhost(game, 0, out)
    }
    this.shape = [names.length]
    this.cells = names.length
    this.figures = names.length - tiles
    this.size = size
  }

  addGame(game: Game, onlooker: Onlooker, out: FigureList): void {
    if (this.hasAllTiles) out.count('variant', onlooker.variant ?? 0, 1)
    out.add('seat', onlooker.seat, MOST_SEATS - 1)
    out.add('last move', onlooker.stickyMove ?? game.request, NONE)
    out.count('level', game.level, 10)
    out.count('lives', game.lives, 3)
    this.source.ofGame(game, out)
  }

  addGhost(game: Game, ghost: number, out: FigureList): void {
    if (!this.source.ofGhost) return
    if (this.hasAllTiles) out.flag('is in play', true)
    this.source.ofGhost(game, ghost, out)
  }
}

export class StatePainter implements Painter, TileCanvas {
  private readonly format: StateFormat
  private origin = 0
  private readonly strokes: Strokes
  private readonly scenery: SceneryPainter
  private readonly out: FigureList

  constructor(format: StateFormat, strokes: Strokes) {
    this.format = format
    this.strokes = strokes
    this.scenery = new SceneryPainter(format.size, strokes.count, this)
    this.out = new FigureList(format.size, strokes.figures)
  }

  draw(index: number, game: Game, eatenTile: number, onlooker: Onlooker): void {
    const { out, scenery, format } = this
    const { figures } = format
    this.select(index)
    if (eatenTile === ANYTHING) scenery.drawMaze(index, game.view().tiles, game.board)
    else if (eatenTile > NOWHERE) scenery.drawEaten(index, eatenTile, game.board)
    out.at = index * figures
    format.addGame(game, onlooker, out)
    for (let ghost = 0; ghost < game.ghostCount; ghost++) format.addGhost(game, ghost, out)
    out.zerosTo((index + 1) * figures)
  }

  select(index: number): void {
    this.origin = index * this.format.cells
  }

  setTile(cell: number, _old: number, tile: number): void {
    const { entries } = this.format
    if (entries[cell] !== NO_ENTRY) this.strokes.changes.add(this.origin + entries[cell], VALUE_OF_TILE[tile])
  }
}
