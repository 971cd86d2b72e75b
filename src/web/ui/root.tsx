import { Fragment, type JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { GameScreen } from '../../app/screens.ts'
import type { Page } from '../page.ts'
import type { PageProps } from './controls.tsx'
import { Game } from './game.tsx'
import { Lettering } from './graphics.tsx'
import { Ending, GameMenu, Message, PauseMenu } from './menus.tsx'
import { NameEntry } from './name-entry.tsx'
import { Highscores, Instructions } from './pages.tsx'
import { TitleScreen } from './title-screen.tsx'

/** How finely the timeline's thumb follows the game. */
const TIMELINE_STEP_MS = 200

function essenceOf({ picture, hud, thinking, timeline, speed, isAutopilot, caption, setup }: GameScreen): unknown {
  const { view, row, banner, ghosts } = picture
  const step = (tick: number): number =>
    timeline?.isPaused ? tick : Math.floor((tick * row.tickMs) / TIMELINE_STEP_MS)
  return [
    [row.id, setup.seed, view.score, view.level, view.dotsLeft, banner, hud, speed, isAutopilot, caption],
    thinking && [thinking.thoughts, ghosts.map(({ ghost }) => ghost.mode)],
    timeline && { ...timeline, tick: step(timeline.tick), length: step(timeline.length) },
  ]
}

const LARGE_PARTS = new Set(['backdrop', 'setup', 'game', 'cast'])

/** Differs whenever the DOM would, so that most frames only paint their canvas. */
export function signatureOf(page: Page): string {
  const { screen, game, app, live } = page
  const bots = Array.from(live.games.values(), ({ id, result }) => [id, result?.outcome])
  const shown = [page.place, screen.kind !== 'game' && screen, game && essenceOf(game), innerWidth, innerHeight]
  const state = [app.toast, app.settings.muted, page.style, page.isDragging, page.gamepads.isConnected]
  return JSON.stringify([shown, state, bots, page.files.content?.source], (key, value) =>
    LARGE_PARTS.has(key) ? undefined : value,
  )
}

function Foreground({ page }: PageProps): JSX.Element | null {
  const { screen } = page
  switch (screen.kind) {
    case 'game':
      return null
    case 'end':
      return <Ending page={page} screen={screen} />
    case 'name':
      return <NameEntry page={page} screen={screen} />
    case 'scores':
      return <Highscores page={page} screen={screen} />
    case 'instructions':
      return <Instructions page={page} screen={screen} />
    case 'menu':
      if (screen.role === 'main') return <TitleScreen page={page} screen={screen} />
      if (screen.role === 'pause') return <PauseMenu page={page} screen={screen} />
      if (screen.setup) return <GameMenu page={page} screen={screen} setup={screen.setup} />
      return <Message page={page} screen={screen} />
  }
}

export function Root({ page }: PageProps): JSX.Element {
  const { game, place, screen, app } = page
  const key = screen.kind === 'menu' ? `${place} ${screen.title}` : place
  useLayoutEffect(() => {
    const first = document.querySelector<HTMLElement>('[data-first]')
    if (first) first.focus({ preventScroll: true })
    else (document.activeElement as HTMLElement | null)?.blur()
  }, [key])
  return (
    <main class={page.style.isCalm ? 'calm' : ''} data-place={place}>
      {game && <Game page={page} screen={game} />}
      <Fragment key={key}>
        <Foreground page={page} />
      </Fragment>
      <p class="toast" role="status">
        {app.toast}
      </p>
      {page.isDragging && (
        <div class="drop-zone">
          <Lettering text="Drop to play" />
          <p>Levels and their recordings, a config or a replay</p>
        </div>
      )}
    </main>
  )
}
