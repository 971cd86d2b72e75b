import type { Page } from '../page.ts'
import { sessionIn } from './reloading.ts'
import { SketchPainter } from './sketch-painter.ts'

const painters = new WeakMap<object, SketchPainter>()

/** One for each drawing, so that the view is the same after a test game. */
export function painterOf(page: Page): SketchPainter {
  const session = sessionIn(page.app) ?? page
  const painter = painters.get(session) ?? new SketchPainter()
  painters.set(session, painter)
  return painter
}
