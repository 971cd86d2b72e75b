import { Fragment, type JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { Game } from './game.tsx'
import { Lettering } from './graphics.tsx'
import { Highscores } from './highscores.tsx'
import { Instructions } from './instructions.tsx'
import { Ending, GameMenu, Message, PauseMenu, QuitMenu } from './menus.tsx'
import { NameEntry } from './name-entry.tsx'
import type { PageProps } from './props.ts'
import { TitleScreen } from './title-screen.tsx'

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
      if (screen.role === 'quit') return <QuitMenu page={page} screen={screen} />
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
    // A saved game that turns up takes the focus.
  }, [key, 'items' in screen && screen.items[0].id])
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
