import { calmed } from '../../app/picture/calm.ts'
import type { GameScreen } from '../../app/screens.ts'
import type { Point } from '../../core/direction.ts'
import type { Setup } from '../../games/definition.ts'
import type { Style } from '../art/palette.ts'
import { paintActors, paintMarkers } from './actors.ts'
import { type Area, aimCamera, boundsOf, fittingScale, spanOf } from './camera.ts'
import { paintBanner, paintLegend, paintPopups, paintTags } from './captions.ts'
import { paintFog, paintHalves } from './field.ts'
import { FoodLayer, paintFruit } from './food.ts'
import { paintIntermission } from './intermission.ts'
import { paintRoutes } from './routes.ts'
import { paintHeat, paintMarks, paintPlans } from './thoughts.ts'
import { WallLayer } from './walls.ts'

/** The walls change colour from level to level, so that getting on shows. */
const HUE_SHIFTS = [0, 48, -42, 96]

/** A tile's size in CSS pixels: a board is fitted between the least and the most, or else scrolls. */
export interface Zoom {
  readonly least: number
  readonly most: number
  readonly scrolling: number
}

export type Subject = Pick<GameScreen, 'setup' | 'picture'> & Partial<Pick<GameScreen, 'hud' | 'thinking'>>

function overlapOf(a: Area, b: Area): Area {
  const x = Math.max(a.x, b.x)
  const y = Math.max(a.y, b.y)
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  }
}

/** Draws games on one canvas, and keeps what need not be drawn again. */
export class BoardPainter {
  private readonly walls = new WallLayer()
  private readonly food = new FoodLayer()
  private drawn: { readonly setup: Setup; readonly level: number; readonly scale: number } | undefined
  private focus: Point | undefined
  private causes: readonly unknown[] = []

  /** Does nothing if the canvas already shows this, so that a pause costs no power. */
  paint(pen: CanvasRenderingContext2D, subject: Subject, zoom: Zoom, style: Style): void {
    const { canvas } = pen
    const { view, clockMs, banner, intermission, routes } = subject.picture
    const moment = [view, clockMs, banner?.text, !intermission, !subject.thinking, !subject.thinking?.figures, routes]
    const causes = [...moment, canvas.width, canvas.height, style.palette, style.isCalm]
    if (causes.every((cause, index) => cause === this.causes[index])) return
    this.causes = causes
    // A phone may wipe every canvas to save memory.
    canvas.oncontextrestored ??= () => {
      this.causes = []
      this.drawn = undefined
    }
    this.repaint(pen, style.isCalm ? { ...subject, picture: calmed(subject.picture) } : subject, zoom, style)
  }

  private repaint(
    pen: CanvasRenderingContext2D,
    { setup, picture, hud, thinking }: Subject,
    zoom: Zoom,
    style: Style,
  ): void {
    const { canvas } = pen
    const { view, definition, teams } = picture
    pen.resetTransform()
    pen.clearRect(0, 0, canvas.width, canvas.height)
    pen.lineCap = 'round'
    pen.lineJoin = 'round'
    if (picture.intermission) return paintIntermission(pen, canvas, picture.intermission, picture.clockMs, style)

    const bounds = boundsOf(view)
    const fit = fittingScale(bounds, canvas) / devicePixelRatio
    const scale = (fit < zoom.least ? zoom.scrolling : Math.min(fit, zoom.most)) * devicePixelRatio
    if (this.drawn?.setup !== setup || this.drawn.level !== view.level || this.drawn.scale !== scale) {
      this.drawn = { setup, level: view.level, scale }
      this.focus = undefined
      this.walls.forget()
      this.food.forget()
    }
    this.focus = picture.pacman ?? teams?.focus ?? this.focus ?? view.pacman
    const camera = aimCamera(bounds, canvas, scale, this.focus)
    const shown = overlapOf(bounds, camera.visible)
    const span = spanOf(shown, view.tiles, 1)
    pen.setTransform(scale, 0, 0, scale, camera.originX, camera.originY)
    if (teams) paintHalves(pen, teams, view.tiles, style)
    const hues = teams ? style.palette.halves : [definition.look.hue + HUE_SHIFTS[(view.level - 1) % HUE_SHIFTS.length]]
    const edges = teams
      ? [0, Math.round(camera.originX + (teams.border - 0.5) * scale), canvas.width]
      : [0, canvas.width]
    for (const [half, hue] of hues.entries()) {
      pen.save()
      pen.resetTransform()
      pen.beginPath()
      pen.rect(edges[half], 0, edges[half + 1] - edges[half], canvas.height)
      if (teams) pen.clip()
      this.walls.draw(pen, camera, canvas, {
        tiles: view.tiles,
        style: definition.look.walls,
        hue,
        isWhite: picture.areWallsFlashing,
      })
      pen.restore()
    }

    pen.save()
    // Whoever is in a tunnel goes out of sight at the board's edge, and not at the canvas's.
    pen.beginPath()
    pen.rect(bounds.x, bounds.y, bounds.width, bounds.height)
    pen.clip()
    if (thinking) paintHeat(pen, thinking, view.tiles[0].length, span)
    paintLegend(pen, view, hud ?? null)
    this.food.draw(pen, picture, span, style)
    paintFruit(pen, picture, style)
    if (teams) paintFog(pen, teams, span)
    if (thinking) paintMarks(pen, thinking)
    if (thinking) paintPlans(pen, picture, thinking, shown, style)
    paintRoutes(pen, picture, style)
    paintActors(pen, picture, shown, style)
    pen.restore()
    if (hud && fit < zoom.least) paintMarkers(pen, picture, shown, style)
    paintTags(pen, picture, shown, style)
    paintPopups(pen, picture, style)
    if (hud) paintBanner(pen, picture, shown)
  }
}
