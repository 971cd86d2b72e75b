import { type Board } from '../core/board.ts'
import { type Direction, NONE } from '../core/direction.ts'
import type { Dots, Food } from '../core/dots.ts'
import type { Level } from '../core/level.ts'
import { keyOf } from '../core/position-key.ts'
import type { Transfer } from '../core/transfer.ts'
import { type Counters, forgetProgress, newProgress, Progress } from './progress.ts'
import type { TileMaze } from './tile-maze.ts'

export interface TileState extends Counters {
  readonly levels: readonly Level[]
  maze: TileMaze
  dots: Dots
  dotsTotal: number
  pacman: number
  /** The way he last moved, and whether he is still going. */
  heading: Direction
  isGoing: boolean
  ghostTiles: number[]
  ghostHeadings: Direction[]
}

/** A state that `enterLevel` then fills. */
export function newTileState(levels: readonly Level[], level: number, lives: number, maze: TileMaze): TileState {
  // In Node 20, a literal that starts with a spread and then adds fields is slow enough to hold up a batch.
  return {
    levels: levels.slice(),
    ...newProgress(level, lives),
    maze,
    dots: maze.fullDots,
    dotsTotal: 0,
    pacman: maze.pacmanStart,
    heading: NONE,
    isGoing: false,
    ghostTiles: [],
    ghostHeadings: [],
  }
}

/** The state of a game whose actors move a whole tile at a time. */
export abstract class TileGame extends Progress implements TileState {
  readonly levels: readonly Level[]
  maze: TileMaze
  dots: Dots
  dotsTotal: number
  pacman: number
  heading: Direction
  isGoing: boolean
  ghostTiles: number[]
  ghostHeadings: Direction[]

  constructor(from: TileState) {
    super(from)
    this.levels = from.levels
    this.maze = from.maze
    this.dots = from.dots.clone()
    this.dotsTotal = from.dotsTotal
    this.pacman = from.pacman
    this.heading = from.heading
    this.isGoing = from.isGoing
    this.ghostTiles = from.ghostTiles.slice()
    this.ghostHeadings = from.ghostHeadings.slice()
  }

  abstract get isTurn(): boolean

  get pacmanX(): number {
    return this.maze.board.xOf(this.pacman)
  }

  get pacmanY(): number {
    return this.maze.board.yOf(this.pacman)
  }

  get board(): Board {
    return this.maze.board
  }

  get pacmanTile(): number {
    return this.pacman
  }

  get pacmanHeading(): Direction {
    return this.heading
  }

  get ghostCount(): number {
    return this.ghostTiles.length
  }

  get pelletTicks(): number {
    return 0
  }

  override get ghostsFindPaths(): boolean {
    return this.ghostTiles.length > 0
  }

  foodAt(tile: number): Food {
    return this.dots.at(tile)
  }

  ghostTile(ghost: number): number {
    return this.ghostTiles[ghost]
  }

  ghostHeading(ghost: number): Direction {
    return this.ghostHeadings[ghost]
  }

  edibleTicks(_ghost: number): number {
    return 0
  }

  transfer(transfer: Transfer): void {
    const level = transfer.value(this.level)
    if (level !== this.level) this.startLevel?.(level)
    transfer.fields(this)
    this.dots.transfer(transfer)
    this.ghostTiles = transfer.list(this.ghostTiles)
    this.ghostHeadings = transfer.list(this.ghostHeadings)
  }

  abstract clone(seed?: number): TileGame

  key(): string {
    const copy = this.clone()
    copy.forgetPast()
    return keyOf(copy, this.maze.level, this.ghostRequests?.())
  }

  /** Present if a game can have several. */
  startLevel?(level: number): void

  /** Clears what decides nothing from here on. */
  protected forgetPast(): void {
    forgetProgress(this)
    if (!this.isGoing) this.heading = NONE
  }

  /** Present if its ghosts can be steered. */
  protected ghostRequests?(): number[] | undefined
}

export function enterLevel(game: TileState, maze: TileMaze, ghostStarts = maze.ghostStarts): void {
  game.maze = maze
  game.dots = maze.fullDots.clone()
  game.dotsTotal = maze.dotCount || maze.pelletCount
  game.dotsLeft = game.dotsTotal
  returnToStarts(game, ghostStarts)
}

export function returnPacmanToStart(game: TileState): void {
  game.pacman = game.maze.pacmanStart
  game.heading = NONE
  game.isGoing = false
}

export function returnToStarts(game: TileState, ghostStarts = game.maze.ghostStarts): void {
  returnPacmanToStart(game)
  game.request = NONE
  game.ghostTiles = ghostStarts.slice()
  game.ghostHeadings = ghostStarts.slice().fill(NONE)
}

/** The requested direction if it is open, else his heading if he is going and it is open, else NONE. */
export function steerPacman(game: TileState): Direction {
  const { board } = game.maze
  if (game.request === NONE) game.isGoing = false
  else if (board.isOpen(game.pacman, game.request)) return game.request
  return game.isGoing && board.isOpen(game.pacman, game.heading) ? game.heading : NONE
}

export function movePacman(game: TileState, direction: Direction): void {
  if (direction === NONE) return
  game.pacman = game.maze.board.step(game.pacman, direction)
  game.heading = direction
  game.isGoing = true
}

export function moveGhost(game: TileState, ghost: number, direction: Direction, board: Board): void {
  if (direction === NONE) return
  game.ghostTiles[ghost] = board.step(game.ghostTiles[ghost], direction)
  game.ghostHeadings[ghost] = direction
}

export function isCaught({ ghostTiles, pacman }: TileState): boolean {
  for (let ghost = 0; ghost < ghostTiles.length; ghost++) if (ghostTiles[ghost] === pacman) return true
  return false
}
