import type { Sketch } from '../../core/sketch.ts'
import { capitalised } from '../../core/text.ts'
import { tidyHeader } from '../../formats/level/level-writer.ts'
import { LONGEST_NAME } from '../../formats/level/sketch.ts'
import { labelOfKey } from '../input/bindings.ts'
import { POP, popWith, replace, type Scene, type Transition } from '../scene.ts'
import { COMMANDS, type Command, type EditorIntent, TOOL_NAMES, TOOLS } from './commands.ts'
import type { EditorHost } from './host.ts'
import { CANCEL, type PanelEntry, PanelScene } from './panel.ts'
import { drawingOf } from './preview.ts'
import type { EditSession } from './session.ts'

/** Back past the editor, which then has nothing to ask. */
export function leaveEditor(): Transition {
  return popWith({ type: 'leave' })
}

/** For a front end with no room to show them all beside the drawing. */
export function askWhich<Name extends string>(
  session: EditSession,
  title: string,
  names: readonly Name[],
  chosen: Name,
  intentOf: (name: Name) => EditorIntent,
): Scene {
  const entries = names.map((name) => ({ id: name, label: capitalised(name), choose: () => popWith(intentOf(name)) }))
  return new PanelScene(
    () => ({ title, drawing: session.drawing, entries: [...entries, CANCEL] }),
    names.indexOf(chosen),
  )
}

function discarding(session: EditSession, label: string): PanelEntry {
  const choose = (): Transition => {
    session.discard()
    return leaveEditor()
  }
  return { id: 'discard', label, choose }
}

export function askDetails(host: EditorHost, session: EditSession): Scene {
  const { sketch, drawing } = session
  const texts = { name: sketch.name, author: sketch.author ?? '' }
  const field = (id: keyof typeof texts, label: string): PanelEntry => ({
    id,
    label,
    text: texts[id],
    type: (text) => void (texts[id] = Array.from(text).slice(0, LONGEST_NAME).join('')),
  })
  const done = (legend = sketch.legend): Transition => {
    const wanted = tidyHeader(texts.name) || sketch.name
    const name = wanted === sketch.name ? wanted : session.freeName(wanted)
    if (name !== wanted) host.context.showToast(`You have a "${wanted}" already, so this one is "${name}".`)
    session.change({ ...sketch, legend, name, author: tidyHeader(texts.author) || undefined })
    return POP
  }
  const confirm = new PanelScene(() => ({
    title: 'Delete it',
    notices: [`"${sketch.name}" will be gone, unless you have its file or its link.`],
    drawing,
    entries: [CANCEL, discarding(session, 'Delete it')],
  }))
  return new PanelScene(() => ({
    title: 'Your level',
    drawing,
    entries: [
      field('name', 'Name'),
      field('author', 'Made by'),
      { id: 'done', label: 'Done', choose: () => done() },
      CANCEL,
      ...(sketch.legend ? [{ id: 'legend', label: 'Remove the legend', choose: () => done(null) }] : []),
      ...(host.disk ? [] : [{ id: 'delete', label: 'Delete this level', choose: () => replace(confirm) }]),
    ],
  }))
}

export function askToReplace(session: EditSession, next: Sketch): Scene {
  const choose = (): Transition => {
    session.change(next)
    return POP
  }
  return new PanelScene(() => ({
    title: 'Another maze',
    lines: ['This one would take the place of your drawing.'],
    drawing: drawingOf(next, session.file),
    entries: [CANCEL, { id: 'replace', label: 'Replace my drawing', choose }],
  }))
}

/** `save` leaves the editor once it has saved. Without `canKeep`, no draft could be written. */
export function askToLeave(session: EditSession, save: () => Transition, canKeep: boolean): Scene {
  return new PanelScene(() => ({
    title: 'Not saved',
    drawing: session.drawing,
    entries: [
      { id: 'done', label: 'Save', choose: save },
      ...(canKeep ? [{ id: 'keep', label: 'Keep it as a draft', choose: leaveEditor }] : []),
      discarding(session, 'Throw the changes away'),
      CANCEL,
    ],
  }))
}

export function listCommands(session: EditSession): Scene {
  const commands = (Object.keys(COMMANDS) as Command[]).filter((command) => command !== 'keys')
  const entries = commands.map((command) => ({
    id: command,
    label: COMMANDS[command].label,
    key: labelOfKey(COMMANDS[command].key),
    choose: () => popWith({ type: 'command', command }),
  }))
  const lines = [
    'Arrows move, and 1 to 7 pick a brush. Space draws or rubs out a tile. Enter puts the pen down, and lifts it.',
    `The tools: ${TOOL_NAMES.map((tool) => `${TOOLS[tool].key.toUpperCase()} ${tool.toLowerCase()}`).join(', ')}.`,
  ]
  return new PanelScene(() => ({
    title: 'Keys',
    lines,
    drawing: session.drawing,
    entries: [...entries, CANCEL],
  }))
}
