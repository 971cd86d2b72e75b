import type { Hotspot } from '../../app/editor/screens.ts'
import { paintText } from '../art/lettering.ts'
import { INK } from '../art/palette.ts'

const pictures = new WeakMap<readonly Hotspot[], HTMLCanvasElement>()

/** A pixel for each tile, from violet through red to yellow, with an empty one beyond each edge. */
function pictureOf(deathMap: readonly Hotspot[], rows: readonly string[]): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: rows[0].length + 2, height: rows.length + 2 })
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D
  for (const { x, y, share } of deathMap) {
    pen.fillStyle = `hsl(${305 + 105 * share} 100% ${48 + 8 * share}% / ${0.15 + 1.7 * share})`
    pen.fillRect(x + 1, y + 1, 1, 1)
  }
  pictures.set(deathMap, canvas)
  return canvas
}

/** The corridors glow where the bot died. The pen is in tiles. */
export function paintDeaths(
  pen: CanvasRenderingContext2D,
  deathMap: readonly Hotspot[],
  rows: readonly string[],
  hasNumbers: boolean,
): void {
  if (deathMap.length === 0) return
  pen.save()
  pen.imageSmoothingQuality = 'high'
  pen.globalCompositeOperation = 'screen'
  pen.drawImage(pictures.get(deathMap) ?? pictureOf(deathMap, rows), -1.5, -1.5)
  pen.restore()
  for (const spot of deathMap.filter(({ deaths }) => deaths > 0)) {
    pen.beginPath()
    pen.arc(spot.x, spot.y, hasNumbers ? 0.34 : (3 * devicePixelRatio) / pen.getTransform().a, 0, 2 * Math.PI)
    pen.fillStyle = hasNumbers ? INK.night : INK.white
    pen.fill()
    if (hasNumbers) paintText(pen, `${spot.deaths}`, { ...spot, height: 0.36, colour: INK.white })
  }
}
