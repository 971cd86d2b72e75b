import { clamp } from '../../core/area.ts'
import type { Point } from '../../core/direction.ts'
import { LIMITS } from '../../core/limits.ts'
import { findMarks, type Sketch, withMarks } from '../../core/sketch.ts'
import { POP, type Scene, type Transition } from '../scene.ts'
import { type Mirror, mirrorsAcross, mirrorsDown } from './mirror.ts'
import { CANCEL, choiceOf, type PanelEntry, PanelScene } from './panel.ts'
import { drawingOf, isSmall } from './preview.ts'
import { sizeOf } from './screens.ts'
import type { EditSession } from './session.ts'
import { nearestTile } from './tiles.ts'

const LEAST_SIDE = 3
const ANCHORS = ['right, bottom', 'all sides', 'left, top']

/**
 * The outermost tiles stay outermost, so that a maze keeps its wall and its tunnels. `anchor` is the share of the change
 * that is made at the left and the top.
 */
export function resized(sketch: Sketch, width: number, height: number, anchor: number): Sketch {
  const { rows, legend } = sketch
  const shift: Point = {
    x: Math.trunc((width - rows[0].length) * anchor),
    y: Math.trunc((height - rows.length) * anchor),
  }
  const sourcesOf = (side: number, old: number, by: number): (number | undefined)[] =>
    Array.from({ length: side }, (_, at) =>
      at === 0 ? 0 : at === side - 1 ? old - 1 : at - by > 0 && at - by < old - 1 ? at - by : undefined,
    )
  const columns = sourcesOf(width, rows[0].length, shift.x)
  const lines = sourcesOf(height, rows.length, shift.y)
  const isEdge = (x: number, y: number): boolean => x === 0 || y === 0 || x === width - 1 || y === height - 1
  const next = lines.map((line, y) =>
    columns
      .map((column, x) =>
        line === undefined || column === undefined ? (isEdge(x, y) ? '#' : ' ') : rows[line][column],
      )
      .join(''),
  )
  const moved = ({ x, y }: Point, margin: number): Point =>
    nearestTile({ x: x + shift.x, y: y + shift.y }, next, margin)
  const cutOff = findMarks(next, '@').length > 0 ? [] : findMarks(rows, '@').slice(0, 1)
  const rescued = cutOff.map((pacman) => moved(pacman, 1))
  return { ...sketch, rows: withMarks(next, rescued, '@'), legend: legend && moved(legend, 0) }
}

export function askSize(session: EditSession, mirror: Mirror): Scene {
  const { sketch, file } = session
  const { definition } = drawingOf(sketch, file)
  const texts = [sketch.rows[0].length, sketch.rows.length].map(String)
  const sideOf = (size: number): number => clamp(size, LEAST_SIDE, LIMITS.levelSide)
  let anchor = ANCHORS[mirror === 'off' ? 0 : 1]
  let next = sketch
  const update = (): void => {
    const [width, height] = texts.map((text) => sideOf(Number(text)))
    next = resized(sketch, width, height, ANCHORS.indexOf(anchor) / 2)
  }
  const field = (label: string, side: number, isMirrored: boolean): PanelEntry => {
    const type = (text: string): void => {
      texts[side] = text.replace(/\D/g, '').slice(0, 3)
      update()
    }
    // A tile on each side keeps the middle where it is.
    const adjust = (by: number): void => type(String(sideOf(Number(texts[side]) + (isMirrored ? 2 * by : by))))
    return { id: label, label, text: texts[side], value: texts[side], type, adjust }
  }
  const moveAnchor = (chosen: string): void => {
    anchor = chosen
    update()
  }
  const done = (): Transition => {
    session.change(next)
    return POP
  }
  return new PanelScene(() => ({
    title: 'Size',
    lines: [`${sizeOf(next)} tiles`],
    drawing: isSmall(next) ? drawingOf(next, file, session.options) : { sketch: next, definition },
    entries: [
      field('Width', 0, mirrorsAcross(mirror)),
      field('Height', 1, mirrorsDown(mirror)),
      choiceOf('Change at', ANCHORS, anchor, moveAnchor),
      { id: 'done', label: 'Done', choose: done },
      CANCEL,
    ],
  }))
}
