import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { ownLevelsOf } from '../../app/choosing/links.ts'
import { editSketch } from '../../app/editor/opening.ts'
import { sketchOfLevel } from '../../core/level.ts'
import { isDaily } from '../../formats/daily.ts'
import type { Setup } from '../../games/definition.ts'
import { openEditor } from '../editor/host.ts'
import { sessionIn } from '../editor/reloading.ts'
import { askForLink } from '../files/shared-links.ts'
import { canBeLinked, copyLink, downloadReplay, hasShareSheet } from '../files/sharing.ts'
import { describeLiveGame } from '../live-games.ts'
import { isTouchScreen } from '../phone.ts'
import { Button } from './controls.tsx'
import { Icon, type IconName } from './icons.tsx'
import type { PageProps } from './props.ts'

interface ChipProps {
  readonly icon: IconName
  readonly label: string
  readonly onClick: () => void
}

export function Chip({ icon, label, onClick }: ChipProps): JSX.Element {
  return (
    <Button class="chip" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </Button>
  )
}

/** For a game on levels of the player's own, or from a link. */
export function EditChip({ page, setup }: PageProps & { readonly setup: Setup }): JSX.Element | null {
  const levels = ownLevelsOf(setup)
  if (!levels || isDaily(setup) || sessionIn(page.app)) return null
  const level = levels[((page.game?.picture.view.level ?? setup.level) - 1) % levels.length]
  const edit = (): void =>
    openEditor(
      page.editorHost,
      editSketch(page.editorHost, { ...sketchOfLevel(level), game: setup.game }, undefined, setup.options),
    )
  return <Chip icon="editor" label="Edit level" onClick={edit} />
}

export function SharingChips({ page, setup }: PageProps & { readonly setup?: Setup }): JSX.Element {
  const { app } = page
  return (
    <>
      <Chip
        icon="download"
        label="Download replay"
        onClick={() => app.track('Could not download', downloadReplay(app))}
      />
      {setup && canBeLinked(setup) && (
        <Chip
          icon="link"
          label={hasShareSheet() ? 'Share link' : 'Copy link'}
          onClick={() => app.track('Could not copy a link', copyLink(app, setup))}
        />
      )}
      {setup && <EditChip page={page} setup={setup} />}
    </>
  )
}

export function FileChips({ page }: PageProps): JSX.Element {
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
      {isTouchScreen() && <Chip icon="link" label="Paste a link" onClick={() => page.app.open(askForLink(page))} />}
      <input ref={picker} type="file" multiple hidden onChange={open} />
      {source !== undefined && <Chip icon="quit" label={`Close ${source}`} onClick={() => page.files.use(undefined)} />}
    </>
  )
}

export function BotChips({ page }: PageProps): JSX.Element | null {
  const games = page.live.newestFirst
  if (games.length === 0) return null
  return (
    <div class="chips bots" role="group" aria-label="Bots' games">
      {games.map((game) => (
        <Chip key={game.number} icon="autopilot" label={describeLiveGame(game)} onClick={() => page.watch(game)} />
      ))}
    </div>
  )
}
