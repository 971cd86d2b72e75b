import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import type { MenuItem, MenuScreen } from '../../app/screens.ts'
import { resolveSetup } from '../../games/setup.ts'
import { GAMES } from '../../games/table.ts'
import { Cast } from './cast.tsx'
import { Chip, DisplayChips, ItemButton, type PageProps, type ScreenProps, SharingChips } from './controls.tsx'
import { GamePreview } from './game-preview.tsx'
import { Icon, type IconName, Lettering, Logo } from './graphics.tsx'

function iconOf({ id, value }: MenuItem): IconName {
  if (id === 'sound') return value === 'on' ? 'sound' : 'muted'
  return id === 'scores' || id === 'instructions' ? id : 'play'
}

function FileChips({ page }: PageProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null)
  const source = page.files.content?.source
  const open = ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void => {
    if (input.files?.length) page.openFiles(Array.from(input.files))
    // So that picking the same file after an edit counts as a change.
    input.value = ''
  }
  return (
    <>
      <Chip icon="open" label="Open files" onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" multiple hidden onChange={open} />
      {source !== undefined && <Chip icon="quit" label={`Close ${source}`} onClick={() => page.files.use(undefined)} />}
    </>
  )
}

function BotChips({ page }: PageProps): JSX.Element | null {
  const games = Array.from(page.live.games.values()).reverse()
  if (games.length === 0) return null
  return (
    <div class="chips bots" role="group" aria-label="Bots' games">
      {games.map((game) => (
        <Chip
          key={game.id}
          icon="autopilot"
          label={`${game.name}, ${game.setup.game}: ${game.result ? `${game.result.outcome}, ${game.result.score}` : 'playing'}`}
          onClick={() => page.watch(game)}
        />
      ))}
    </div>
  )
}

export function TitleScreen({ page, screen }: ScreenProps<MenuScreen>): JSX.Element {
  const featured = useRef(GAMES[0])
  featured.current = screen.items[screen.focus].game ?? featured.current
  const card = (item: MenuItem): JSX.Element | undefined =>
    item.game && (
      <li key={item.id} style={{ '--hue': item.game.look.hue }}>
        <ItemButton page={page} screen={screen} item={item} kind="card">
          <span class="card-picture">
            <GamePreview page={page} setup={resolveSetup({ game: item.game.id })} isCloseUp />
          </span>
          <span class="card-words">
            <Lettering text={item.label} /> <span class="quiet">{item.hint}</span>
          </span>
        </ItemButton>
      </li>
    )
  const chip = (item: MenuItem): JSX.Element | false =>
    !item.game && (
      <ItemButton key={item.id} page={page} screen={screen} item={item} kind="chip">
        <Icon name={iconOf(item)} />
        {[item.label, item.value].join(' ').trim()}
      </ItemButton>
    )
  return (
    <div class="sheet">
      <div class="title">
        <h1>
          <Logo />
        </h1>
        <ul class="cards" aria-label="Games">
          {screen.items.map(card)}
        </ul>
        <Cast cast={featured.current.cast} style={page.style} />
        <div class="chips">
          {screen.items.map(chip)}
          <DisplayChips page={page} />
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
