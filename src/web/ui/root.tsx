import { Fragment, type JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { Editor } from '../editor/editor.tsx'
import { focusFirst, showFocus } from '../input/focus.ts'
import { zoomOut } from '../input/pinch.ts'
import { Game } from './game.tsx'
import { Lettering } from './graphics.tsx'
import { Highscores } from './highscores.tsx'
import { Instructions } from './instructions.tsx'
import { EndPanel, GameMenu, ListMenu, PauseMenu, PlainMenu } from './menus.tsx'
import { NameEntry } from './name-entry.tsx'
import type { PageProps } from './props.ts'
import { Review } from './review.tsx'
import { TitleScreen } from './title-screen.tsx'
import { Toast } from './toast.tsx'

function Foreground({ page }: PageProps): JSX.Element | null {
  const { screen } = page
  switch (screen.kind) {
    case 'game':
    case 'editor':
      return null
    case 'end':
      return <EndPanel page={page} screen={screen} />
    case 'review':
      return <Review page={page} screen={screen} />
    case 'name':
      return <NameEntry page={page} screen={screen} />
    case 'scores':
      return <Highscores page={page} screen={screen} />
    case 'instructions':
      return <Instructions page={page} screen={screen} />
    case 'menu':
      if (screen.role === 'main') return <TitleScreen page={page} screen={screen} />
      if (screen.role === 'pause') return <PauseMenu page={page} screen={screen} />
      if (screen.role === 'list') return <ListMenu page={page} screen={screen} />
      if (screen.setup) return <GameMenu page={page} screen={screen} setup={screen.setup} />
      return <PlainMenu page={page} screen={screen} />
  }
}

export function Root({ page }: PageProps): JSX.Element {
  const { game, place, screen, app } = page
  const key = screen.kind === 'menu' ? `${place} ${screen.title}` : place
  // A saved game that turns up takes the focus, and so does a gamepad's board of letters.
  useLayoutEffect(focusFirst, [key, 'items' in screen && screen.items[0].id, screen.kind === 'name' && page.hasGamepad])
  useLayoutEffect(showFocus, [innerWidth, innerHeight])
  const isInGame = screen.kind === 'game'
  useLayoutEffect(() => (isInGame ? zoomOut() : undefined), [isInGame])
  return (
    <main class={page.style.isCalm ? 'calm' : ''} data-place={place}>
      {game && <Game page={page} screen={game} />}
      {screen.kind === 'editor' && <Editor page={page} screen={screen} />}
      <Fragment key={key}>
        <Foreground page={page} />
      </Fragment>
      <Toast text={app.toast} screenKey={`${key} ${innerWidth} ${innerHeight}`} />
      {page.isDragging && (
        <div class="drop-zone">
          <Lettering text="Drop to play" />
          <p>Levels, a config, a replay, a challenge or a backup</p>
        </div>
      )}
    </main>
  )
}
