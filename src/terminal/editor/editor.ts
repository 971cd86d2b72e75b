import type { EditorScreen } from '../../app/editor/screens.ts'
import type { Grid } from '../drawing/grid.ts'
import { drawDrawingScreen } from './drawing-screen.ts'
import { drawPanel } from './panel.ts'
import { SketchPainter } from './sketch-painter.ts'

/** A resized window has a new grid, and so starts afresh. */
const painters = new WeakMap<Grid, SketchPainter>()

export function drawEditor(grid: Grid, screen: EditorScreen): void {
  const painter = painters.get(grid) ?? new SketchPainter()
  painters.set(grid, painter)
  if (screen.role === 'draw') drawDrawingScreen(grid, screen, painter)
  else drawPanel(grid, screen, painter)
}
