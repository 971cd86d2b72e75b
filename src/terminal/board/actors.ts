import { nearestFood } from '../../app/picture/far-food.ts'
import { type PacmanSprite, type Picture, pacmenOf } from '../../app/picture/picture.ts'
import type { Heading, Point } from '../../core/direction.ts'
import { dyed, ghostArt, pacmanArt } from '../art/actor-art.ts'
import { asciiGhost, asciiPacman, type CellArt } from '../art/ascii-art.ts'
import { fruitArt } from '../art/fruit-art.ts'
import { type Figure, fruitFigure, ghostFigure, lineOfFigure, pacmanFigure } from '../art/sprites.ts'
import type { Span } from '../drawing/grid.ts'
import { BOLD, type CellStyle, DIM, ink } from '../drawing/style.ts'
import type { Viewport } from './viewport.ts'

/** For the nearest ghosts out of sight. More would hide the board's edge. */
const MOST_MARKERS = 8
/** Where a figure goes, in columns from its own, if another has that cell. */
const ELBOW_ROOM = [0, 1, -1, 2, -2]
const RIVAL_MOUTHS: Readonly<Record<Heading, string>> = { up: 'u', down: 'n', left: ')', right: 'c' }

function fruitPlace({ view: { fruit } }: Picture): Point | null {
  return fruit && { x: fruit.x + fruit.offsetX, y: fruit.y + fruit.offsetY }
}

function paintArt(viewport: Viewport, picture: Picture, size: number): void {
  const { map, grid } = viewport
  const { ghosts, view, clockMs } = picture
  const fruitAt = fruitPlace(picture)
  if (view.fruit && fruitAt) viewport.draw(fruitArt(size, view.fruit.kind), map.placeOf(fruitAt))
  const seen = ghosts.toReversed().filter((ghost) => viewport.shows(map.boxOf(ghost)))
  for (const ghost of seen) {
    const place = map.placeOf(ghost)
    viewport.draw(ghostArt(size, ghost, clockMs, place.width), place)
    if (grid.hasColour ? !grid.hasLetters || ghost.look !== 'normal' : ghost.look === 'eyes') continue
    // Its letter goes on its chest, or on its forehead if its eyes are there.
    const line = place.height === 2 && ghost.direction === 'down' ? 0 : Math.max(1, place.height - 2)
    viewport.put(map.cellOf(place).x, place.top + line, ghostFigure(ghost, grid.glyphs).core)
  }
  for (const pacman of pacmenOf(picture)) {
    const art = pacmanArt(size, pacman, map.scale.across)
    viewport.draw(pacman.colour ? dyed(art, pacman.colour) : art, map.placeOf(pacman))
  }
}

function paintAsciiArt(viewport: Viewport, picture: Picture): void {
  const { map, grid } = viewport
  const paint = (art: CellArt, at: Point): void => {
    const { left, top, width, height } = map.placeOf(at)
    for (const [y, row] of art.entries()) {
      for (const [x, span] of row.entries())
        if (span) viewport.put(left + ((width - row.length) >> 1) + x, top + ((height - art.length) >> 1) + y, span)
    }
  }
  const [fruit, fruitAt] = [fruitFigure(picture, grid.glyphs), fruitPlace(picture)]
  if (fruit && fruitAt) paint([lineOfFigure(fruit)], fruitAt)
  for (const ghost of picture.ghosts.toReversed()) paint(asciiGhost(map.scale.down, ghost), ghost)
  for (const pacman of pacmenOf(picture)) paint(asciiPacman(map.scale.down, pacman), pacman)
}

function paintCharacters(viewport: Viewport, picture: Picture): void {
  const { map, grid } = viewport
  const { ghosts, definition } = picture
  const isWide = map.scale.across > 1
  const place = (figure: Figure, at: Point): Figure & Point => ({ ...figure, ...map.cellOf(map.placeOf(at)) })
  const [fruit, fruitAt] = [fruitFigure(picture, grid.glyphs), fruitPlace(picture)]
  const still = fruit && fruitAt ? [place(fruit, fruitAt)] : []
  const actors = [
    ...pacmenOf(picture).map((pacman) => place(pacmanFigure(pacman, grid.glyphs, definition.look), pacman)),
    ...ghosts.map((ghost) => place(ghostFigure(ghost, grid.glyphs, definition.look.walls === 'text'), ghost)),
  ]
  for (const { edges, x, y } of isWide ? [...still, ...actors.toReversed()] : []) {
    for (const [side, edge] of edges?.entries() ?? []) if (edge[0] !== ' ') viewport.put(x + side * 2 - 1, y, edge)
  }
  for (const { core, x, y } of still) viewport.put(x, y, core)
  const taken = new Set<string>()
  for (const { core, x, y } of actors) {
    const shift = (isWide ? ELBOW_ROOM : [0]).find((by) => !taken.has(`${x + by},${y}`))
    if (shift === undefined) continue
    taken.add(`${x + shift},${y}`)
    viewport.put(x + shift, y, core)
  }
}

function pointTo(viewport: Viewport, tile: Point, style: CellStyle, figure: Span): void {
  const { map, grid, shown } = viewport
  const cell = map.cellOf(map.boxOf(tile))
  const { x, y } = viewport.nearest(cell)
  const side: Heading = cell.y < y ? 'up' : cell.y > y ? 'down' : cell.x < x ? 'left' : 'right'
  viewport.put(x, y, [grid.glyphs.arrows[side], style])
  viewport.put(x + (x === shown.left + shown.width - 1 ? -1 : 1), y, figure)
}

/** An arrow at the edge for each of the nearest ghosts out of sight, and for the nearest dot if that is. */
function paintMarkers(viewport: Viewport, { ghosts, view, definition }: Picture): void {
  const { map, grid } = viewport
  const away = ({ x, y }: Point): number => Math.abs(x - view.pacman.x) + Math.abs(y - view.pacman.y)
  const isBeyond = (at: Point): boolean => {
    const { x, y } = map.cellOf(map.boxOf(at))
    // One that is in a tunnel is as good as at its mouth.
    return viewport.indexOf(Math.min(Math.max(x, 0), map.width - 1), Math.min(Math.max(y, 0), map.height - 1)) < 0
  }
  const food = nearestFood(view)
  if (food && isBeyond(food)) pointTo(viewport, food, ink('dot') | BOLD, [grid.glyphs.pellet, ink('dot')])
  const beyond = ghosts.filter(isBeyond).sort((a, b) => away(a) - away(b))
  for (const ghost of beyond.slice(0, MOST_MARKERS)) {
    const { core, edges } = ghostFigure(ghost, grid.glyphs, definition.look.walls === 'text')
    pointTo(viewport, ghost, (edges?.[0] ?? core)[1], core)
  }
}

/** Grey, and beneath everybody. With no colour he is an open mouth alone, so that he is not taken for the player. */
function paintRival(viewport: Viewport, rival: PacmanSprite): void {
  const { map, grid } = viewport
  const { figure, across } = map.scale
  const place = map.placeOf(rival)
  if (figure !== null && grid.hasColour && !grid.glyphs.isAscii) {
    return viewport.draw(dyed(pacmanArt(figure, rival, across), 'dim'), place)
  }
  const { x, y } = map.cellOf(place)
  viewport.put(x, y, [RIVAL_MOUTHS[rival.direction], DIM])
}

/** The fruit, the ghosts, Pac-Man and his rival. */
export function paintActors(viewport: Viewport, picture: Picture): void {
  const { figure } = viewport.map.scale
  if (picture.rival) paintRival(viewport, picture.rival)
  if (figure === null) paintCharacters(viewport, picture)
  else if (viewport.grid.glyphs.isAscii) paintAsciiArt(viewport, picture)
  else paintArt(viewport, picture, figure)
  paintMarkers(viewport, picture)
}
