import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { type Film, type ReviewScreen, ROUTE_LEGEND } from '../../app/review/screen.ts'
import { BoardPainter } from '../board/board-painter.ts'
import { CAN_CLIP } from '../clip.ts'
import { Chip } from './chips.tsx'
import { MenuItems } from './controls.tsx'
import { zoomOf } from './game.tsx'
import { Lettering } from './graphics.tsx'
import { Painting } from './painting.tsx'
import type { ScreenProps } from './props.ts'
import '../styles/review.css'

/** In CSS pixels. A board that would be smaller is shown close up. */
const LEAST_TILE = 12

const CLIPS: Readonly<Record<Film, string>> = { escape: 'Clip the way out', caught: 'Clip the death' }

function ClipChips({ page, screen }: ScreenProps<ReviewScreen>): JSX.Element {
  const record = (index: number): void => {
    page.send({ type: 'choose', index })
    const { screen: now } = page
    if (now.kind === 'review' && now.playing) page.clips.start(now, `${now.playing}-${now.picture.view.tick}`)
  }
  return (
    <div class="chips">
      {screen.items.map(
        ({ id }, index) =>
          id in CLIPS && <Chip key={id} icon="clip" label={CLIPS[id as Film]} onClick={() => record(index)} />,
      )}
    </div>
  )
}

export function Review({ page, screen }: ScreenProps<ReviewScreen>): JSX.Element {
  const painter = useMemo(() => new BoardPainter(), [])
  const { routes } = screen.picture
  return (
    <div class="sheet">
      <div class="review">
        <div class="board">
          <Painting
            label="The maze"
            paint={(pen) => painter.paint(pen, screen, { ...zoomOf(), least: LEAST_TILE }, page.style)}
          />
        </div>
        <section>
          <div class="words" role="status">
            <h1 class={screen.tone}>
              <Lettering text={screen.title} />
            </h1>
            {screen.lines.map((line) => (
              <p>{line}</p>
            ))}
          </div>
          <p class="key quiet">
            {screen.subtitle}
            {routes && <span class="taken">{ROUTE_LEGEND.taken}</span>}
            {routes && routes.escape.length > 0 && <span class="escape">{ROUTE_LEGEND.escape}</span>}
          </p>
          <MenuItems page={page} screen={screen} />
          {CAN_CLIP && <ClipChips page={page} screen={screen} />}
        </section>
      </div>
    </div>
  )
}
