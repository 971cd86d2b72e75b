import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { GameScreen } from '../../app/screens.ts'
import { clamp } from '../../core/area.ts'
import { seatsOf } from '../../games/modes.ts'
import { BoardPainter, type Zoom } from '../board/board-painter.ts'
import { boundsOf, fittingScale, type Size } from '../board/camera.ts'
import { Hud } from './hud.tsx'
import { Painting } from './painting.tsx'
import type { ScreenProps } from './props.ts'
import { Scrubber } from './scrubber.tsx'
import { ThoughtsPanel } from './thoughts-panel.tsx'
import { hasHelpsApart, Tools } from './tools.tsx'

/** The CSS pixels under the board that are kept for the thoughts, whether or not they show. */
const THOUGHTS_HEIGHT = { inTwoColumns: 56, least: 80, most: 170 }
/** The share of its height that a board gives up for that. A smaller screen makes the room only while they show. */
const MOST_GIVEN_UP = 0.12
/** As in the styles. */
const TWO_COLUMNS_WIDTH = 640
/** The furniture's height is a generous guess, by about this much. */
const SLACK = 24

/** About how many CSS pixels all but the board takes, above and below it or on both sides of it. */
function furnitureOf(screen: GameScreen): { readonly stacked: Size; readonly beside: Size } {
  const isShort = innerHeight <= 520
  const timelineHeight = screen.timeline ? 50 : 0
  const helpsHeight = hasHelpsApart(screen) ? 40 : 0
  return {
    stacked: { width: 0, height: (isShort ? 135 : 160) + timelineHeight + helpsHeight },
    beside: { width: innerWidth < 1000 || isShort ? 260 : 440, height: timelineHeight },
  }
}

export function zoomOf(): Zoom {
  const side = Math.min(innerWidth, innerHeight)
  return { least: 7.5, most: Math.max(side / 16, 36), scrolling: clamp(side / 24, 16, 30) }
}

/** Puts the HUD wherever that leaves the board larger, and has it hug the board. */
function arrange(screen: GameScreen, zoom: Zoom): { readonly kind: string; readonly size: JSX.CSSProperties } {
  const bounds = boundsOf(screen.picture.view)
  const furniture = furnitureOf(screen)
  const [stacked, beside] = [furniture.stacked, furniture.beside].map(({ width, height }) => {
    const room = { width: innerWidth - width, height: innerHeight - height }
    return { fit: fittingScale(bounds, room), side: Math.min(room.width, room.height) }
  })
  const fit = Math.max(beside.fit, stacked.fit)
  const scrolls = fit < zoom.least + 1
  const tile = scrolls ? zoom.scrolling : Math.min(fit, zoom.most)
  const isBeside = scrolls ? beside.side > stacked.side : beside.fit > stacked.fit
  const room = innerHeight + SLACK - furniture.stacked.height
  const spare = clamp(room - bounds.height * tile, 0, THOUGHTS_HEIGHT.most)
  const needed = innerWidth < TWO_COLUMNS_WIDTH ? THOUGHTS_HEIGHT.least : THOUGHTS_HEIGHT.inTwoColumns
  const isCramped = !screen.thinking && needed - spare > MOST_GIVEN_UP * (room - spare)
  return {
    kind: isBeside ? 'beside' : isCramped ? 'stacked cramped' : 'stacked',
    size: {
      '--board-width': `${bounds.width * tile}px`,
      '--board-height': `${bounds.height * tile}px`,
      '--spare-height': `${isCramped ? spare : Math.max(spare, needed)}px`,
    },
  }
}

function SwipeHint({ screen }: { readonly screen: GameScreen }): JSX.Element {
  const { width, height } = boundsOf(screen.picture.view)
  const how =
    seatsOf(screen.picture.mode, 'person').length > 1
      ? 'Each swipes on their own side of the screen.'
      : 'Swipe anywhere to steer.'
  return (
    <p class="hint for-touch">
      {how}
      {width > 1.9 * height && ' Turn the screen for a larger maze.'}
    </p>
  )
}

export function Game({ page, screen }: ScreenProps<GameScreen>): JSX.Element {
  const painter = useMemo(() => new BoardPainter(), [])
  const zoom = zoomOf()
  const { kind, size } = arrange(screen, zoom)
  const { definition, banner } = screen.picture
  const isCovered = page.screen !== screen
  return (
    <div class={`game ${kind}`} style={size} inert={isCovered}>
      {!isCovered && <h1 class="unseen">{definition.title}</h1>}
      <Hud page={page} screen={screen} />
      <div class="board">
        <Painting label="The maze" paint={(pen) => painter.paint(pen, page.game ?? screen, zoom, page.style)} />
        {screen.guide && (
          <p class="caption guide" role="status">
            {screen.guide}
          </p>
        )}
      </div>
      <p class="unseen" role="status">
        {screen.role !== 'demo' && banner?.text}
      </p>
      {screen.thinking && <ThoughtsPanel page={page} screen={screen} thinking={screen.thinking} />}
      {screen.timeline && <Scrubber page={page} screen={screen} timeline={screen.timeline} />}
      {screen.role === 'play' && !screen.thinking && <SwipeHint screen={screen} />}
      {screen.role === 'demo' ? (
        <p class="way-out quiet">Tap or press any key</p>
      ) : (
        <Tools page={page} screen={screen} />
      )}
    </div>
  )
}
