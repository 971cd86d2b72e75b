import type { ComponentChildren, JSX } from 'preact'
import type { ItemList, MenuItem } from '../../app/screens.ts'
import { Icon } from './icons.tsx'
import type { ScreenProps } from './props.ts'

/** The pointer and the keys move one highlight between them, but a drifting pointer never interrupts typing. */
function focusOnHover({ currentTarget, pointerType }: JSX.TargetedPointerEvent<HTMLElement>): void {
  if (pointerType === 'mouse' && !document.activeElement?.matches('input[type=text]'))
    currentTarget.focus({ preventScroll: true })
}

export function Button(props: JSX.IntrinsicElements['button']): JSX.Element {
  return <button type="button" onPointerMove={focusOnHover} {...props} />
}

interface ItemProps extends ScreenProps<ItemList> {
  readonly item: MenuItem
  readonly kind: string
  readonly children: ComponentChildren
}

/** One of the scene's items. The scene is told of the focus, so that it can give it back after another screen. */
export function ItemButton({ page, screen, item, kind, children }: ItemProps): JSX.Element {
  const index = screen.items.indexOf(item)
  return (
    <Button
      class={kind}
      data-first={index === screen.focus || undefined}
      onFocus={() => page.app.handle({ type: 'focus', index })}
      onClick={() => page.send({ type: 'choose', index })}
    >
      {children}
    </Button>
  )
}

export function Stepper({ page, screen, item }: ScreenProps<ItemList> & { readonly item: MenuItem }): JSX.Element {
  const index = screen.items.indexOf(item)
  const arrow = (by: 1 | -1): JSX.Element => (
    <button
      type="button"
      class="arrow"
      tabIndex={-1}
      aria-label={`${item.label}: ${by < 0 ? 'previous' : 'next'}`}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => page.send({ type: 'adjust', index, by })}
    >
      <Icon name={by < 0 ? 'left' : 'right'} />
    </button>
  )
  return (
    <div class="stepper">
      <ItemButton page={page} screen={screen} item={item} kind="item">
        <span>{item.label}</span> <b>{item.value}</b>
      </ItemButton>
      {arrow(-1)}
      {arrow(1)}
    </div>
  )
}

export function MenuItems({ page, screen }: ScreenProps<ItemList>): JSX.Element {
  return (
    <div class="items">
      {screen.items.map((item, index) =>
        item.value === undefined ? (
          <ItemButton
            key={item.id}
            page={page}
            screen={screen}
            item={item}
            kind={index === 0 ? 'item primary' : 'item'}
          >
            {item.label}
            {item.detail && <small> {item.detail}</small>}
          </ItemButton>
        ) : (
          <Stepper key={item.id} page={page} screen={screen} item={item} />
        ),
      )}
      {screen.items.some(({ hint }) => hint) && (
        <p class="item-hint quiet" aria-live="polite">
          {screen.items[screen.focus].hint}
        </p>
      )}
    </div>
  )
}

/** For a game's screen. A click leaves the focus where it was, so that Space and Enter still reach the game. */
export function GameButton(props: JSX.IntrinsicElements['button']): JSX.Element {
  return <button type="button" onMouseDown={(event) => event.preventDefault()} {...props} />
}
