import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import type { MenuItem, MenuScreen } from '../../app/screens.ts'
import { GAMES } from '../../games/catalogue.ts'
import { resolveSetup } from '../../games/setup.ts'
import { Cast } from './cast.tsx'
import { BotChips, FileChips, SharingChips } from './chips.tsx'
import { ItemButton } from './controls.tsx'
import { GamePreview } from './game-preview.tsx'
import { Lettering, Logo } from './graphics.tsx'
import { Icon, type IconName } from './icons.tsx'
import type { ScreenProps } from './props.ts'

const LOGO = <Logo />

const isSave = ({ id }: MenuItem): boolean => id === 'continue' || id === 'saves'
/** It goes with the page's own files, in a quieter row. */
const isLastGame = ({ id }: MenuItem): boolean => id === 'last-game'

function iconOf({ id }: MenuItem): IconName {
  return id === 'daily' || id === 'editor' || id === 'scores' || id === 'instructions' || id === 'settings'
    ? id
    : 'play'
}

export function TitleScreen({ page, screen }: ScreenProps<MenuScreen>): JSX.Element {
  const featured = useRef(GAMES[0])
  featured.current = screen.items[screen.focus].game ?? featured.current
  const study = screen.items.filter(({ game }) => game?.isForStudy)
  const button = (item: MenuItem): JSX.Element | undefined =>
    item.game && (
      <ItemButton key={item.id} page={page} screen={screen} item={item} kind="card">
        {!study.includes(item) && (
          <span class="card-picture">
            <GamePreview page={page} setup={resolveSetup({ game: item.game.id })} isCloseUp />
          </span>
        )}
        <span class="card-words">
          <Lettering text={item.label} /> <span class="quiet">{item.hint}</span>
        </span>
      </ItemButton>
    )
  const card = (item: MenuItem): JSX.Element | false | undefined =>
    item.game &&
    study.indexOf(item) <= 0 && (
      <li key={item.id} class={item === study[0] ? 'shared' : ''} style={{ '--hue': item.game.look.hue }}>
        {(item === study[0] ? study : [item]).map(button)}
      </li>
    )
  const chip = (item: MenuItem): JSX.Element | false =>
    !item.game &&
    !isSave(item) && (
      <ItemButton key={item.id} page={page} screen={screen} item={item} kind="chip">
        <Icon name={iconOf(item)} />
        {item.label}
      </ItemButton>
    )
  return (
    <div class="sheet">
      <div class="title">
        <h1>{LOGO}</h1>
        <div class="saves">
          {screen.items.filter(isSave).map((item) => (
            <ItemButton
              key={item.id}
              page={page}
              screen={screen}
              item={item}
              kind={item.id === 'continue' ? 'item primary' : 'item'}
            >
              {item.id === 'continue' && <Icon name="play" />} {item.label} <small>{item.hint}</small>
            </ItemButton>
          ))}
        </div>
        <ul class="cards" aria-label="Games">
          {screen.items.map(card)}
        </ul>
        <Cast cast={featured.current.cast} style={page.style} />
        <div class="chips places">{screen.items.filter((item) => !isLastGame(item)).map(chip)}</div>
        <div class="chips lesser">
          {screen.items.filter(isLastGame).map(chip)}
          <FileChips page={page} />
          <SharingChips page={page} />
        </div>
        <BotChips page={page} />
        <p class="small-print">
          An unofficial tribute to Pac-Man, with none of the original's art, sound or code. Drop levels, a config or a
          replay here to play them.
        </p>
      </div>
    </div>
  )
}
