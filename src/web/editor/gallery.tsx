import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Drawing, PanelItem, PanelScreen } from '../../app/editor/screens.ts'
import { Button, ItemButton } from '../ui/controls.tsx'
import { Lettering } from '../ui/graphics.tsx'
import { Icon, type IconName } from '../ui/icons.tsx'
import { Painting } from '../ui/painting.tsx'
import { Notices } from '../ui/panel.tsx'
import type { PageProps, ScreenProps } from '../ui/props.ts'
import { SketchPainter } from './sketch-painter.ts'

const isDraft = ({ id }: PanelItem): boolean => id.startsWith('draft')

const ICONS: Readonly<Record<string, IconName | undefined>> = {
  back: 'left',
  undo: 'undo',
  Duplicate: 'copy',
  Delete: 'bin',
}

function Thumbnail({ page, drawing }: PageProps & { readonly drawing: Drawing }): JSX.Element {
  const painter = useMemo(() => new SketchPainter(), [])
  return <Painting paint={(pen) => painter.paint(pen, drawing, page.style)} />
}

export function Gallery({ page, screen }: ScreenProps<PanelScreen>): JSX.Element {
  // The card itself is the first of a draft's actions.
  const actions = (item: PanelItem): JSX.Element[] | undefined =>
    item.choices?.slice(1).map((name, place) => (
      <Button
        class="chip"
        aria-label={`${name} ${item.label}`}
        onClick={() => page.send({ type: 'pick', index: screen.items.indexOf(item), choice: place + 1 })}
      >
        <Icon name={ICONS[name] ?? 'open'} />
        <span>{name}</span>
      </Button>
    ))
  const card = (item: PanelItem): JSX.Element | undefined =>
    item.drawing && (
      <li key={item.id} style={{ '--hue': item.drawing.definition.look.hue }}>
        <ItemButton page={page} screen={screen} item={item} kind={isDraft(item) ? 'start own' : 'start'}>
          <span class="start-picture">
            <Thumbnail page={page} drawing={item.drawing} />
          </span>
          <b>{item.label}</b> <small class="quiet">{item.hint}</small>{' '}
          {item.detail && <small class="quiet">{item.detail}</small>}
        </ItemButton>
        {isDraft(item) && <div class="chips">{actions(item)}</div>}
      </li>
    )
  const chip = (item: PanelItem): JSX.Element | false =>
    !item.drawing && (
      <ItemButton key={item.id} page={page} screen={screen} item={item} kind="chip">
        <Icon name={ICONS[item.id] ?? 'open'} />
        {item.label}
      </ItemButton>
    )
  const drafts = screen.items.filter(isDraft)
  const group = (title: string, items: readonly PanelItem[]): JSX.Element => (
    <section>
      <h2 class={drafts.length > 0 ? '' : 'unseen'}>{title}</h2>
      <ul class="starts">{items.map(card)}</ul>
    </section>
  )
  return (
    <div class="sheet">
      <div class="gallery">
        <h1>
          <Lettering text={screen.title} />
        </h1>
        <div class="chips">{screen.items.map(chip).reverse()}</div>
        <Notices notices={screen.notices} />
        {drafts.length > 0 && group('Your mazes', drafts)}
        {group(
          'Start a new one',
          screen.items.filter((item) => !isDraft(item)),
        )}
      </div>
    </div>
  )
}
