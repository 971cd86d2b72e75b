import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { InputError } from '../../core/errors.ts'
import type { Setup } from '../../games/definition.ts'
import { BoardPainter, type Zoom } from '../board/board-painter.ts'
import { Preview } from '../board/preview.ts'
import { type Paint, Painting } from './painting.tsx'
import type { PageProps } from './props.ts'

const WHOLE: Zoom = { least: 4, most: 30, scrolling: 12 }
/** How many tiles a close-up shows along its shorter side. */
const CLOSE_UP_TILES = 11

interface Props extends PageProps {
  readonly setup: Setup
  readonly isCloseUp?: boolean
}

function previewOf(setup: Setup): Preview | string {
  try {
    return new Preview(setup)
  } catch (error) {
    // Some levels suit only some options.
    if (error instanceof InputError) return error.message
    throw error
  }
}

export function GamePreview({ page, setup, isCloseUp }: Props): JSX.Element {
  const painter = useMemo(() => new BoardPainter(), [])
  // A menu makes its setup anew each frame, from the same levels until a file is read again.
  const { levels = [], ...rest } = setup
  const preview = useMemo(() => previewOf(setup), [JSON.stringify(rest), levels.length, ...levels])
  if (typeof preview === 'string') return <p>{preview}</p>
  const paint: Paint = (pen, elapsedMs) => {
    const side = Math.min(pen.canvas.width, pen.canvas.height) / devicePixelRatio
    const zoom = isCloseUp ? { ...WHOLE, least: Infinity, scrolling: side / CLOSE_UP_TILES } : WHOLE
    if (!page.style.isCalm) preview.advance(elapsedMs)
    painter.paint(pen, preview.subject, zoom, page.style)
  }
  return <Painting paint={paint} />
}
