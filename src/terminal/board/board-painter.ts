import type { Picture } from '../../app/picture/picture.ts'
import type { Thinking } from '../../app/picture/thinking.ts'
import type { Box, Grid, Palette } from '../drawing/grid.ts'
import { paintActors } from './actors.ts'
import { BoardMap } from './board-map.ts'
import { paintBanner, paintPopups, paintTags } from './captions.ts'
import { paintField } from './field.ts'
import { paintRoutes } from './routes.ts'
import type { Layout } from './scale.ts'
import { Scenery } from './scenery.ts'
import { paintHeat, paintMarks, paintPaths, paintTargets } from './thoughts.ts'
import { Viewport } from './viewport.ts'

/** Moves the view only when Pac-Man leaves its middle third, so that most frames change few cells. */
function follow(scroll: number, position: number, shown: number, total: number): number {
  const margin = Math.floor(shown / 3)
  const wanted = Math.min(Math.max(scroll, position - shown + margin + 1), position - margin)
  return Math.min(Math.max(wanted, 0), Math.max(0, total - shown))
}

/** Draws the pictures of one maze at one scale. It remembers how far it has scrolled. */
export class BoardPainter {
  readonly map: BoardMap
  private readonly scenery: Scenery
  private scroll = { x: 0, y: 0 }

  constructor({ view, definition }: Picture, layout: Layout, palette: Palette) {
    this.map = new BoardMap(view.tiles, layout)
    this.scenery = new Scenery(this.map, definition.look.walls, palette)
  }

  paint(grid: Grid, box: Box, picture: Picture, thinking: Thinking | null): void {
    const { map, scenery } = this
    const pacman = map.cellOf(map.boxOf(picture.pacman ?? picture.teams?.focus ?? picture.view.pacman))
    this.scroll = {
      x: follow(this.scroll.x, pacman.x, box.width, map.width),
      y: follow(this.scroll.y, pacman.y, box.height, map.height),
    }
    const viewport = new Viewport(grid, map, box, this.scroll)
    scenery.paintWalls(viewport, picture.areWallsFlashing)
    if (picture.teams) paintField(viewport, picture.teams, picture.view.tiles)
    if (thinking) paintHeat(viewport, picture, thinking)
    if (thinking) paintMarks(viewport, picture, thinking)
    scenery.paintFood(viewport, picture.view.tiles, picture.arePelletsLit)
    if (thinking) paintPaths(viewport, picture, thinking)
    if (thinking) paintTargets(viewport, picture)
    paintRoutes(viewport, picture)
    paintPopups(viewport, picture)
    if (!picture.teams) paintTags(viewport, picture)
    paintActors(viewport, picture)
    // Partners are often side by side, and then a tag is all that tells them apart.
    if (picture.teams) paintTags(viewport, picture)
    paintBanner(viewport, picture)
  }
}
