import type { Picture, Sprite } from '../app/picture.ts'
import type { Thinking } from '../app/thinking.ts'
import type { Heading, Point } from '../core/direction.ts'
import type { BoardMap } from './board-map.ts'
import type { Box, Grid, Span } from './grid.ts'
import { type Figure, fruitFigure, ghostFigure, pacmanFigure } from './sprites.ts'
import { BOLD, type CellStyle, type Colour, ink, onBackground, over } from './style.ts'

const HEAT_COLOURS: readonly Colour[] = ['warm', 'hot', 'hotter']
/** For the nearest ghosts out of sight. More would hide the board's edge. */
const MOST_MARKERS = 8
const LEAST_HEAT = 0.05
const BANNER_COLOURS = { ready: 'yellow', good: 'cyan', bad: 'red' } as const
/** Where a figure goes, in columns from its own, if another has that cell. */
const ELBOW_ROOM = [0, 1, -1]
/** A folded cell stands for several tiles, and must hide nobody on them. */
const FOLDED_ELBOW_ROOM = [...ELBOW_ROOM, 2, -2]

/** The part of the board that shows in a box of the screen. */
export interface Viewport extends Box {
  readonly scrollX: number
  readonly scrollY: number
}

interface Placed {
  readonly figure: Figure
  readonly cell: Point
}

/** Draws one picture of a board into its window. */
export class BoardPainter {
  private readonly grid: Grid
  private readonly map: BoardMap
  private readonly window: Viewport
  private readonly picture: Picture
  private readonly isText: boolean

  constructor(grid: Grid, map: BoardMap, window: Viewport, picture: Picture) {
    this.grid = grid
    this.map = map
    this.window = window
    this.picture = picture
    this.isText = picture.definition.look.walls === 'text'
  }

  paint(thinking: Thinking | null): void {
    const { window, map } = this
    const lastLine = Math.min(window.scrollY + window.height, map.height)
    for (let line = window.scrollY; line < lastLine; line++) {
      this.paintWalls(line)
      this.paintFood(line)
      if (thinking) this.paintHeat(line, thinking.heat)
    }
    if (thinking) this.paintTargets()
    for (const { x, y, text, kind } of this.picture.popups)
      this.label({ x, y }, text, ink(kind === 'ghost' ? 'cyan' : 'pink') | BOLD)
    this.paintFigures()
    this.paintBanner()
  }

  private cellOf({ x, y }: Point): Point {
    // A tile's far edge belongs to the next tile, and its near edge to itself, as in the rules.
    return { x: Math.round(x * this.map.columnsPerTile), y: this.map.lineOf(Math.floor(y + 0.5)) }
  }

  private put(x: number, y: number, [character, style]: Span): void {
    const { left, top, width, height, scrollX, scrollY } = this.window
    if (x < scrollX || x >= scrollX + width || y < scrollY || y >= scrollY + height || x >= this.map.width) return
    const { grid } = this
    const column = left + x - scrollX
    const line = top + y - scrollY
    grid.put(column, line, character, over(style, grid.styles[line * grid.width + column]))
  }

  private paintWalls(line: number): void {
    const { grid, window } = this
    const { door, block } = grid.glyphs
    const walls = this.map.wallsOn(line)
    const style = ink(this.picture.areWallsFlashing ? 'white' : 'wall') | (this.picture.areWallsFlashing ? BOLD : 0)
    const special = this.isText ? style : ink('pink')
    const start = (window.top + line - window.scrollY) * grid.width + window.left - window.scrollX
    const end = Math.min(window.scrollX + window.width, this.map.width)
    for (let x = window.scrollX; x < end; x++) {
      const character = walls[x]
      if (character === ' ') continue
      grid.characters[start + x] = character
      grid.styles[start + x] = character === door || character === block ? special : style
    }
  }

  private foodSpan(tile: string): Span | undefined {
    const { glyphs } = this.grid
    if (tile === '.') return [this.isText ? '.' : glyphs.dot, ink('dot')]
    if (tile !== 'o') return undefined
    // An unlit pellet stays a dot, so that a still frame hides nothing.
    return [this.picture.arePelletsLit ? glyphs.pellet : glyphs.dot, ink('dot') | BOLD]
  }

  /** The best food in a cell, over all the rows folded into it but the one given. */
  private foodIn(x: number, line: number, exceptRow = -1): string {
    const { tiles } = this.picture.view
    let food = ' '
    for (const y of this.map.lines[line]) {
      if (y !== exceptRow && food !== 'o' && (tiles[y][x] === 'o' || tiles[y][x] === '.')) food = tiles[y][x]
    }
    return food
  }

  private visibleTiles(): readonly [number, number] {
    const { scrollX, width } = this.window
    const { columnsPerTile } = this.map
    const end = Math.min(Math.ceil((scrollX + width) / columnsPerTile), this.picture.view.tiles[0].length)
    return [Math.ceil(scrollX / columnsPerTile), end]
  }

  private paintFood(line: number): void {
    const [first, end] = this.visibleTiles()
    const [dot, pellet] = [this.foodSpan('.'), this.foodSpan('o')] as Span[]
    for (let x = first; x < end; x++) {
      const food = this.foodIn(x, line)
      if (food !== ' ') this.put(x * this.map.columnsPerTile, line, food === '.' ? dot : pellet)
    }
  }

  private paintHeat(line: number, heat: Float32Array): void {
    const { grid, map, window } = this
    const boardWidth = this.picture.view.tiles[0].length
    const heatAt = (x: number): number => Math.max(...map.lines[line].map((y) => heat[y * boardWidth + x]))
    const start = (window.top + line - window.scrollY) * grid.width + window.left - window.scrollX
    for (let column = window.scrollX; column < Math.min(window.scrollX + window.width, map.width); column++) {
      const x = column / map.columnsPerTile
      const level = Math.max(heatAt(Math.floor(x)), heatAt(Math.ceil(x)))
      if (level < LEAST_HEAT || map.wallsOn(line)[column] !== ' ') continue
      const colour = HEAT_COLOURS[Math.min(Math.floor(level * HEAT_COLOURS.length), HEAT_COLOURS.length - 1)]
      const cell = start + column
      if (grid.hasColour) grid.styles[cell] = onBackground(grid.styles[cell], colour)
      else if (grid.characters[cell] === ' ' && level > 0.2) grid.characters[cell] = grid.glyphs.heat
    }
  }

  private paintTargets(): void {
    for (const { ghost, colour, letter } of this.picture.ghosts) {
      if (!ghost.target) continue
      const { x, y } = this.cellOf(ghost.target)
      const column = Math.min(Math.max(x, 0), this.map.width - 2)
      this.put(column, y, [this.grid.glyphs.target, ink(colour) | BOLD])
      if (this.map.columnsPerTile > 1) this.put(column + 1, y, [letter.toLowerCase(), ink(colour) | BOLD])
    }
  }

  private paintFigures(): void {
    const { picture, grid, isText, map } = this
    const { pacman, ghosts, view } = picture
    const place = (figure: Figure, at: Point): Placed => ({ figure, cell: this.cellOf(at) })
    const fruit = fruitFigure(picture, grid.glyphs)
    const actors = [
      ...(pacman ? [place(pacmanFigure(pacman, grid.glyphs, picture.definition.look), pacman)] : []),
      ...ghosts.map((ghost) => place(ghostFigure(ghost, grid.glyphs, isText), ghost)),
    ]
    const still = fruit && view.fruit ? [place(fruit, { x: view.fruit.x + view.fruit.offsetX, y: view.fruit.y })] : []
    const isWide = map.columnsPerTile > 1
    for (const { figure, cell } of isWide ? [...still, ...actors.toReversed()] : []) {
      for (const [side, edge] of figure.edges?.entries() ?? []) {
        if (edge[0] !== ' ') this.put(cell.x + side * 2 - 1, cell.y, edge)
      }
    }
    for (const sprite of pacman ? [pacman, ...ghosts] : ghosts) this.showCoveredFood(sprite)
    for (const { figure, cell } of still) this.put(cell.x, cell.y, figure.core)

    const taken = new Set<number>()
    for (const { figure, cell } of actors) {
      const room = !isWide ? [0] : map.lines[cell.y].length > 1 ? FOLDED_ELBOW_ROOM : ELBOW_ROOM
      const shift = room.find((by) => !taken.has(cell.y * 4096 + cell.x + by))
      if (shift === undefined) continue
      taken.add(cell.y * 4096 + cell.x + shift)
      this.put(cell.x + shift, cell.y, figure.core)
    }
    const away = ({ x, y }: Point): number => Math.abs(x - view.pacman.x) + Math.abs(y - view.pacman.y)
    const hidden = ghosts.filter((ghost) => this.isOutOfSight(this.cellOf(ghost))).sort((a, b) => away(a) - away(b))
    for (const ghost of hidden.slice(0, MOST_MARKERS))
      this.mark(this.cellOf(ghost), ghostFigure(ghost, grid.glyphs, isText))
  }

  /** A figure in a folded cell covers other tiles than its own, so their food is shown beside it. */
  private showCoveredFood(sprite: Sprite): void {
    const { x, y } = this.cellOf(sprite)
    if (this.map.lines[y].length === 1) return
    const food = this.foodSpan(this.foodIn(Math.round(sprite.x), y, Math.floor(sprite.y + 0.5)))
    if (food) this.put(x + 1, y, food)
  }

  private isOutOfSight({ x, y }: Point): boolean {
    const { scrollX, scrollY, width, height } = this.window
    const isInTunnel = x < 0 || x >= this.map.width
    return y < scrollY || y >= scrollY + height || (!isInTunnel && (x < scrollX || x >= scrollX + width))
  }

  private mark({ x, y }: Point, { core, edges }: Figure): void {
    const { scrollX, scrollY, width, height } = this.window
    const column = Math.min(Math.max(x, scrollX), scrollX + width - 1)
    const line = Math.min(Math.max(y, scrollY), scrollY + height - 1)
    const side: Heading = y < line ? 'up' : y > line ? 'down' : x < column ? 'left' : 'right'
    this.put(column, line, [this.grid.glyphs.arrows[side], (edges?.[0] ?? core)[1]])
    this.put(column + (column === scrollX + width - 1 ? -1 : 1), line, core)
  }

  private label(at: Point, text: string, style: CellStyle): void {
    const { x, y } = this.cellOf(at)
    for (let index = 0; index < text.length; index++) this.put(x - (text.length >> 1) + index, y, [text[index], style])
  }

  private paintBanner(): void {
    const { banner, definition, view } = this.picture
    if (!banner) return
    const { grid, window, map } = this
    const text = ` ${banner.text} `
    const style = ink(BANNER_COLOURS[banner.tone]) | BOLD
    const { bannerAt } = definition.look
    if (bannerAt && map.height <= window.height && map.width <= window.width) return this.label(bannerAt, text, style)
    // Above the board if there is room, and else on it, clear of Pac-Man.
    const pacmanLine = map.lineOf(view.pacman.y) - window.scrollY
    const line = window.top > 0 ? -1 : pacmanLine < 2 ? window.height - 1 : 0
    grid.text(
      Math.max(0, window.left + ((Math.min(window.width, map.width) - text.length) >> 1)),
      window.top + line,
      text,
      style,
    )
  }
}
