import { Board, NOWHERE } from '../core/board.ts'
import { type Direction, headingOf, NONE } from '../core/direction.ts'
import { DOT, Dots, type Food, PELLET } from '../core/dots.ts'
import type { Level } from '../core/level.ts'
import type { ActorView, GhostView, View } from '../core/view.ts'
import { Engine, newProgress, type Progress, phaseTickOf } from './engine.ts'

/** A level made ready to play. It never changes. */
export interface Terrain {
  readonly level: Level
  /** Pac-Man's board, and the same without tunnels. */
  readonly board: Board
  readonly closedBoard: Board
  readonly wrap: boolean
  readonly fullDots: Dots
  readonly dotCount: number
  readonly pelletCount: number
  readonly pacmanStart: number
  readonly ghostStarts: readonly number[]
}

export function buildTerrain(level: Level, tiles: readonly string[], wrap: boolean): Terrain {
  const closedBoard = new Board(tiles, { wrap: false })
  const board = wrap ? new Board(tiles, { wrap }) : closedBoard
  const fullDots = Dots.fromRows(tiles, board)
  return {
    level,
    board,
    closedBoard,
    wrap,
    fullDots,
    dotCount: fullDots.total(DOT),
    pelletCount: fullDots.total(PELLET),
    pacmanStart: board.tileAt(level.pacman.x, level.pacman.y),
    ghostStarts: level.ghosts.map(({ x, y }) => board.tileAt(x, y)),
  }
}

const CACHED_LEVELS = 8

/** Keeps what it builds for the latest levels, so that their games share one set of cached distances. */
export function oncePerLevel<Value>(build: (level: Level) => Value): (level: Level) => Value {
  const built = new Map<Level, Value>()
  return (level) => {
    const known = built.get(level)
    if (known) return known
    const value = build(level)
    if (built.size === CACHED_LEVELS) built.delete(built.keys().next().value as Level)
    built.set(level, value)
    return value
  }
}

/** For games in which a pellet is just a dot. */
export const plainTerrainOf = oncePerLevel((level) =>
  buildTerrain(
    level,
    level.tiles.map((row) => row.replaceAll('o', '.')),
    true,
  ),
)

export interface TileState extends Progress {
  readonly levels: readonly Level[]
  terrain: Terrain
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
export function newTileState(levels: readonly Level[], level: number, lives: number, terrain: Terrain): TileState {
  return {
    ...newProgress(level, lives),
    levels: levels.slice(),
    terrain,
    dots: terrain.fullDots,
    dotsTotal: 0,
    pacman: terrain.pacmanStart,
    heading: NONE,
    isGoing: false,
    ghostTiles: [],
    ghostHeadings: [],
  }
}

/** The state of a game whose actors move a whole tile at a time. */
export class TileGame extends Engine implements TileState {
  readonly levels: readonly Level[]
  terrain: Terrain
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
    this.terrain = from.terrain
    this.dots = from.dots.clone()
    this.dotsTotal = from.dotsTotal
    this.pacman = from.pacman
    this.heading = from.heading
    this.isGoing = from.isGoing
    this.ghostTiles = from.ghostTiles.slice()
    this.ghostHeadings = from.ghostHeadings.slice()
  }

  get pacmanX(): number {
    return this.terrain.board.xOf(this.pacman)
  }

  get pacmanY(): number {
    return this.terrain.board.yOf(this.pacman)
  }

  get board(): Board {
    return this.terrain.board
  }

  get pacmanTile(): number {
    return this.pacman
  }

  get fruitTile(): number {
    return NOWHERE
  }

  get ghostCount(): number {
    return this.ghostTiles.length
  }

  get pelletTicks(): number {
    return 0
  }

  get ghostsFindPaths(): boolean {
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
}

export function enterLevel(game: TileState, terrain: Terrain, ghostStarts = terrain.ghostStarts): void {
  game.terrain = terrain
  game.dots = terrain.fullDots.clone()
  game.dotsTotal = terrain.dotCount || terrain.pelletCount
  game.dotsLeft = game.dotsTotal
  returnToStarts(game, ghostStarts)
}

export function returnPacmanToStart(game: TileState): void {
  game.pacman = game.terrain.pacmanStart
  game.heading = NONE
  game.isGoing = false
}

export function returnToStarts(game: TileState, ghostStarts = game.terrain.ghostStarts): void {
  returnPacmanToStart(game)
  game.request = NONE
  game.ghostTiles = ghostStarts.slice()
  game.ghostHeadings = ghostStarts.map(() => NONE)
}

/** The requested direction if it is open, else his heading if he is going and it is open, else NONE. */
export function steerPacman(game: TileState): Direction {
  const { board } = game.terrain
  if (game.request === NONE) game.isGoing = false
  else if (board.isOpen(game.pacman, game.request)) return game.request
  return game.isGoing && board.isOpen(game.pacman, game.heading) ? game.heading : NONE
}

export function movePacman(game: TileState, direction: Direction): void {
  if (direction === NONE) return
  game.pacman = game.terrain.board.step(game.pacman, direction)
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

function viewActor(board: Board, tile: number, heading: Direction): ActorView {
  return { x: board.xOf(tile), y: board.yOf(tile), offsetX: 0, offsetY: 0, direction: headingOf(heading) }
}

export type GhostTraits = Pick<GhostView, 'name' | 'wrap' | 'reverses'> &
  Partial<Pick<GhostView, 'mode' | 'frightenedTicks' | 'flashing' | 'waitTicks' | 'ticksPerTile'>> & {
    readonly targetsPacman: boolean
  }

export function viewTileGame(
  id: string,
  game: TileState,
  traitsOf: (ghost: number) => GhostTraits,
  fruit: View['fruit'] = null,
): View {
  const { board, level, wrap } = game.terrain
  const viewGhost = (tile: number, ghost: number): GhostView => {
    const traits = traitsOf(ghost)
    return {
      name: traits.name,
      x: board.xOf(tile),
      y: board.yOf(tile),
      offsetX: 0,
      offsetY: 0,
      direction: headingOf(game.ghostHeadings[ghost]),
      mode: traits.mode ?? (traits.targetsPacman ? 'chase' : 'scatter'),
      frightenedTicks: traits.frightenedTicks ?? 0,
      target: traits.targetsPacman ? board.pointOf(game.pacman) : null,
      flashing: traits.flashing ?? false,
      harmless: false,
      waitTicks: traits.waitTicks ?? null,
      ticksPerTile: traits.ticksPerTile ?? 1,
      wrap: traits.wrap,
      reverses: traits.reverses,
    }
  }
  return {
    game: id,
    tick: game.tick,
    level: game.level,
    score: game.score,
    lives: game.lives,
    phase: game.phase,
    phaseLength: game.phaseEnd - game.phaseStart,
    phaseTick: phaseTickOf(game),
    dotsLeft: game.dotsLeft,
    dotsTotal: game.dotsTotal,
    tiles: game.dots.rows(),
    pacman: viewActor(board, game.pacman, game.heading),
    ghosts: game.ghostTiles.map(viewGhost),
    fruit,
    wrap,
    tunnelMargin: 0,
    ticksPerTile: 1,
    timeLeft: null,
    legend: level.legend && { ...level.legend },
    fruitRow: [],
    cheats: false,
  }
}
