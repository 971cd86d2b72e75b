import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { EditorScreen } from '../../app/editor/screens.ts'
import { holds } from '../../core/area.ts'
import { zoomOut } from '../input/pinch.ts'
import { type Paint, Painting } from '../ui/painting.tsx'
import type { ScreenProps } from '../ui/props.ts'
import { listenToPastes } from './clipboard.ts'
import { Gallery } from './gallery.tsx'
import { listenToKeys, listenToPointers } from './input.ts'
import { painterOf } from './painters.ts'
import { QuestionPanel } from './question.tsx'
import { Status } from './status.tsx'
import { Actions, Bar, Brushes, Edits, Tools, tipOf } from './toolbars.tsx'

function DrawingScreen({ page, screen }: ScreenProps<EditorScreen>): JSX.Element {
  const painter = painterOf(page)
  const board = useRef<HTMLDivElement>(null)
  const isDrawing = screen.role === 'draw'
  const isOverSelection = isDrawing && screen.selection && holds(screen.selection, screen.cursor)
  useLayoutEffect(() => (isDrawing ? zoomOut() : undefined), [isDrawing])
  useLayoutEffect(() => {
    const listening = new AbortController()
    listenToPointers(board.current as HTMLElement, page, painter, listening.signal)
    listenToKeys(page, painter, listening.signal)
    listenToPastes(page.app, listening.signal)
    return () => listening.abort()
  }, [painter])
  const paint: Paint = (pen, elapsedMs) => {
    const now = page.screen
    if (now.kind === 'editor' && now.drawing)
      painter.paint(pen, now.drawing, page.style, now.role === 'draw' ? now : undefined, elapsedMs)
  }
  return (
    <div
      class={`editor ${screen.role === 'draw' ? 'drawing' : 'asking'}`}
      style={{ '--hue': screen.drawing?.definition.look.hue }}
    >
      {screen.role === 'draw' && (
        <>
          <Bar page={page} screen={screen} />
          <Brushes page={page} screen={screen} />
          <Tools page={page} screen={screen} />
          <Edits page={page} screen={screen} painter={painter} />
        </>
      )}
      <div class={isOverSelection ? 'board moving' : 'board'} ref={board}>
        {screen.drawing && <Painting label="Your maze" paint={paint} />}
        {screen.role === 'draw' && screen.suggestion === 'fill' && !screen.canUndo && !screen.isPenDown && (
          <p class="invitation">{tipOf({ page, screen })}</p>
        )}
      </div>
      {screen.role === 'draw' ? (
        <>
          <Status page={page} screen={screen} painter={painter} />
          <Actions page={page} screen={screen} />
        </>
      ) : (
        <QuestionPanel key={screen.title} page={page} screen={screen} />
      )}
    </div>
  )
}

export function Editor({ page, screen }: ScreenProps<EditorScreen>): JSX.Element {
  return screen.role === 'start' ? (
    <Gallery page={page} screen={screen} />
  ) : (
    <DrawingScreen page={page} screen={screen} />
  )
}
