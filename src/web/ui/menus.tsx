import type { JSX } from 'preact'
import { describePlace } from '../../app/scenes/end-words.ts'
import type { EndScreen, MenuScreen } from '../../app/screens.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { Setup } from '../../games/definition.ts'
import { EditChip, SharingChips } from './chips.tsx'
import { MenuItems } from './controls.tsx'
import { GamePreview } from './game-preview.tsx'
import { Lettering } from './graphics.tsx'
import { FinalScore, Notices, Panel } from './panel.tsx'
import type { ScreenProps } from './props.ts'

export function GameMenu({ page, screen, setup }: ScreenProps<MenuScreen> & { readonly setup: Setup }): JSX.Element {
  // Play, the options, and one row for the rest.
  const rows = screen.items.filter(({ value }) => value !== undefined).length + 2
  return (
    <div class="sheet">
      <div class="game-menu" style={{ '--hue': definitionOf(setup.game).look.hue, '--rows': rows }}>
        <header>
          <h1>
            <Lettering text={screen.title} />
          </h1>
          {screen.lines.map((line) => (
            <p class="quiet">{line}</p>
          ))}
          <Notices notices={screen.notices} />
          <EditChip page={page} setup={setup} />
        </header>
        <div class="game-menu-picture">
          <GamePreview page={page} setup={setup} />
        </div>
        <MenuItems page={page} screen={screen} />
      </div>
    </div>
  )
}

export function PauseMenu({ page, screen }: ScreenProps<MenuScreen>): JSX.Element {
  return (
    <Panel title={screen.title} kind="pause">
      <MenuItems page={page} screen={screen} />
      <div class="chips">
        <SharingChips page={page} setup={screen.backdrop?.setup} />
      </div>
    </Panel>
  )
}

/** Its notices say what to do next, so they stay in sight. */
export function ListMenu({ page, screen }: ScreenProps<MenuScreen>): JSX.Element {
  return (
    <Panel title={screen.title} kind="list">
      <p class="prompt" role="status">
        {[...screen.lines, ...screen.notices].join(' ')}
      </p>
      <MenuItems page={page} screen={screen} />
    </Panel>
  )
}

export function PlainMenu({ page, screen }: ScreenProps<MenuScreen>): JSX.Element {
  return (
    <Panel title={screen.title} kind={screen.role}>
      {screen.lines.map((line) => (
        <p class="quiet">{line}</p>
      ))}
      <Notices notices={screen.notices} />
      <MenuItems page={page} screen={screen} />
    </Panel>
  )
}

export function EndPanel({ page, screen }: ScreenProps<EndScreen>): JSX.Element {
  return (
    <Panel title={screen.title} kind={screen.isVictory ? 'ending victory' : 'ending'}>
      <FinalScore score={screen.score} />
      <div>
        {screen.lines.map((line) => (
          <p>{line}</p>
        ))}
        <p class="quiet">{describePlace(screen)}</p>
      </div>
      <MenuItems page={page} screen={screen} />
      <div class="chips">
        <SharingChips page={page} setup={screen.backdrop.setup} />
      </div>
    </Panel>
  )
}
