import type { JSX } from 'preact'
import { figureRowsOf, headingOfFigures } from '../../app/picture/figure-rows.ts'
import { badgeOf } from '../../app/picture/picture.ts'
import { doingOf } from '../../app/picture/tactics.ts'
import { type Figures, LEGEND, type Thinking } from '../../app/picture/thinking.ts'
import type { GameScreen } from '../../app/screens.ts'
import { HEADINGS, type Heading } from '../../core/direction.ts'
import { MARK_INKS } from '../art/palette.ts'
import { GameButton } from './controls.tsx'
import type { ScreenProps } from './props.ts'

const MOST_GHOSTS_LISTED = 5
const ARROWS = { up: '↑', left: '←', down: '↓', right: '→' }

const arrowOf = (heading: Heading): JSX.Element => (
  <span role="img" aria-label={heading}>
    {ARROWS[heading]}
  </span>
)

function FigureList({ figures }: { readonly figures: Figures }): JSX.Element {
  return (
    <ul>
      {figureRowsOf(figures).map(({ move, isChosen, score, terms }) => (
        <li class={isChosen ? 'safe' : ''}>
          {arrowOf(move)} <b>{score}</b> {terms}
        </li>
      ))}
    </ul>
  )
}

/** The words that go with the overlay: which ways are safe and what each ghost is doing, or else a bot's figures. */
export function ThoughtsPanel({
  page,
  screen: { picture, keys },
  thinking: { ways, figures, marks },
}: ScreenProps<GameScreen> & { readonly thinking: Thinking }): JSX.Element {
  const { ghosts } = page.style.palette
  const labels = marks.map(({ label }, index) => <span style={{ color: MARK_INKS[index] }}> □ {label} </span>)
  return (
    <div class="thoughts" role="group" aria-label="What they think">
      <header>
        {figures ? (
          <p>
            {headingOfFigures(figures)}
            {picture.teams && labels}
          </p>
        ) : (
          HEADINGS.map((heading) => (
            <b class={ways?.[heading]}>
              {arrowOf(heading)} {ways?.[heading]}
            </b>
          ))
        )}
        {!picture.teams && (
          <GameButton
            title={`A bot's score for each way (${keys.figures})`}
            aria-pressed={figures !== undefined}
            onClick={() => page.send({ type: 'figures' })}
          >
            Figures
          </GameButton>
        )}
      </header>
      {figures ? (
        <FigureList figures={figures} />
      ) : (
        <ul>
          {picture.view.ghosts.slice(0, MOST_GHOSTS_LISTED).map((ghost, index) => (
            <li>
              <b style={{ color: ghosts[badgeOf(picture.definition, ghost, index).colour] }}>{ghost.name}</b>{' '}
              {doingOf(index, picture)}
            </li>
          ))}
        </ul>
      )}
      <p class="legend">
        {!picture.teams && labels}
        {!picture.teams && `Line: ${LEGEND.path}. Cross-hair: ${LEGEND.target}. Red: ${LEGEND.heat}.`}
      </p>
    </div>
  )
}
