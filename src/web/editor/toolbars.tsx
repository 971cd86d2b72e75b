import type { ComponentChildren, JSX } from 'preact'
import { BRUSHES, COMMANDS, type Command, TOOL_NAMES, TOOLS } from '../../app/editor/commands.ts'
import type { DrawScreen } from '../../app/editor/screens.ts'
import { Figure } from '../ui/graphics.tsx'
import { Icon, type IconName } from '../ui/icons.tsx'
import type { PageProps, ScreenProps } from '../ui/props.ts'
import { pictureOf } from './brush-pictures.ts'
import { EDITOR_PAD_TIP } from './pad.ts'
import type { SketchPainter } from './sketch-painter.ts'

export type BenchProps = ScreenProps<DrawScreen> & { readonly painter: SketchPainter }

type KnobProps = Omit<JSX.IntrinsicElements['button'], 'icon' | 'command'> & {
  readonly label: string
  /** Said after the label, where there is room. */
  readonly detail?: string
  readonly shortcut?: string
  readonly children?: ComponentChildren
}

export function tipOf({ page, screen }: ScreenProps<DrawScreen>): string {
  return page.hasGamepad ? EDITOR_PAD_TIP : (TOOLS[screen.tool].tip ?? BRUSHES[screen.brush].tip)
}

/** A click leaves the focus where it was, so that Space and Enter still draw. */
function Knob({ label, detail, shortcut, children, class: kind = '', ...rest }: KnobProps): JSX.Element {
  const name = detail ? `${label}: ${detail}` : label
  return (
    <button
      type="button"
      class={`knob ${kind as string}`}
      aria-label={name}
      title={name}
      onMouseDown={(event) => event.preventDefault()}
      {...rest}
    >
      {children}
      <span>
        {label} <small>{detail}</small>
      </span>
      {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
    </button>
  )
}

type CommandProps = PageProps & Partial<KnobProps> & { readonly command: Command; readonly icon: IconName }

export function CommandKnob({ page, command, icon, ...rest }: CommandProps): JSX.Element {
  const { key, label } = COMMANDS[command]
  const send = (): void => page.send({ type: 'command', command })
  return (
    <Knob label={label} class={`for-${command}`} shortcut={key.toUpperCase()} onClick={send} {...rest}>
      <Icon name={icon} />
    </Knob>
  )
}

export function Bar({ page, screen }: ScreenProps<DrawScreen>): JSX.Element {
  const leave = (): void => {
    // Or it would only let go of the selection, as Esc does.
    page.send({ type: 'tool', tool: screen.tool })
    page.send({ type: 'back' })
  }
  return (
    <header class="editor-bar">
      <Knob label="Back" onClick={leave}>
        <Icon name="left" />
      </Knob>
      <h1>
        <CommandKnob page={page} command="details" icon="editor" label={screen.name} />
      </h1>
      <CommandKnob page={page} command="undo" icon="undo" disabled={!screen.canUndo} />
      <CommandKnob page={page} command="redo" icon="redo" disabled={!screen.canRedo} />
      <CommandKnob page={page} command="keys" icon="keys" />
    </header>
  )
}

export function Brushes({ page, screen }: ScreenProps<DrawScreen>): JSX.Element {
  return (
    <div class="brushes" role="group" aria-label="Brushes">
      {BRUSHES.map(({ mark, label }, index) => (
        <Knob
          label={label}
          detail={'.o1'.includes(mark) ? `× ${screen.counts[index]}` : undefined}
          aria-label={label}
          shortcut={`${index + 1}`}
          aria-pressed={index === screen.brush && screen.tool !== 'Select'}
          onClick={() => page.send({ type: 'brush', index })}
        >
          <Figure shapes={pictureOf(mark, page.style.palette.ghosts.red)} />
        </Knob>
      ))}
    </div>
  )
}

export function Tools({ page, screen }: ScreenProps<DrawScreen>): JSX.Element {
  return (
    <div class="pens" role="group" aria-label="Tools">
      {TOOL_NAMES.map((tool) => (
        <Knob
          label={tool}
          shortcut={TOOLS[tool].key.toUpperCase()}
          aria-pressed={tool === screen.tool}
          onClick={() => page.send({ type: 'tool', tool })}
        >
          <Icon name={tool === 'Pen' ? 'editor' : tool} />
        </Knob>
      ))}
    </div>
  )
}

/** Where they do not fit, one button leads to a list of them. */
function Mirrors({ page, screen }: ScreenProps<DrawScreen>): JSX.Element {
  const { mirror: chosen, mirrors } = screen
  return (
    <>
      <CommandKnob page={page} command="mirror" icon={chosen} detail={chosen} aria-pressed={chosen !== 'off'} />
      <div class="mirrors" role="group" aria-label="Mirror">
        <p>
          Mirror <small>{chosen}</small> <kbd>{COMMANDS.mirror.key.toUpperCase()}</kbd>
        </p>
        {mirrors.map((mirror) => (
          <Knob label={mirror} aria-pressed={mirror === chosen} onClick={() => page.send({ type: 'mirror', mirror })}>
            <Icon name={mirror} />
          </Knob>
        ))}
      </div>
    </>
  )
}

export function Edits({ page, screen, painter }: BenchProps): JSX.Element {
  const { tool, selection, canPaste, size } = screen
  return (
    <div class="edits" role="group" aria-label="Edits">
      {tool === 'Select' ? (
        <>
          <CommandKnob page={page} command="cut" icon="cut" disabled={!selection} />
          <CommandKnob page={page} command="copy" icon="copy" label="Copy" disabled={!selection} />
          <CommandKnob page={page} command="paste" icon="paste" disabled={!canPaste} />
        </>
      ) : (
        <>
          <Mirrors page={page} screen={screen} />
          <CommandKnob page={page} command="fill" icon="fill" label="Dots" detail="everywhere" />
          <CommandKnob page={page} command="size" icon="size" label="Size" detail={size} />
        </>
      )}
      <Knob label="Zoom" shortcut="+" onClick={() => painter.stepZoom(screen.cursor)}>
        <Icon name="zoom" />
      </Knob>
    </div>
  )
}

export function Actions({ page, screen }: ScreenProps<DrawScreen>): JSX.Element {
  return (
    <div class="actions" role="group" aria-label="Try it and share it">
      <CommandKnob page={page} command="game" icon="game" label={screen.gameTitle} detail="game and options" />
      <CommandKnob page={page} command="test" icon="autopilot" aria-pressed={screen.test?.isRunning === true} />
      <CommandKnob page={page} command="play" icon="play" />
      <CommandKnob page={page} command="save" icon="download" />
      <CommandKnob page={page} command="share" icon="link" {...(screen.selection && { shortcut: undefined })} />
    </div>
  )
}
