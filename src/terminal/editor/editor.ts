import type { EditorScreen } from '../../app/editor/screens.ts'
import type { Grid } from '../grid.ts'
import { drawBench } from './bench.ts'
import { Easel } from './easel.ts'
import { drawPanel } from './panel.ts'

/** A resized window has a new grid, and so starts afresh. */
const easels = new WeakMap<Grid, Easel>()

export function drawEditor(grid: Grid, screen: EditorScreen): void {
  const easel = easels.get(grid) ?? new Easel()
  easels.set(grid, easel)
  if (screen.role === 'draw') drawBench(grid, screen, easel)
  else drawPanel(grid, screen, easel)
}
