import { LIMITS } from '../../core/limits.ts'
import type { Sketch } from '../../core/sketch.ts'
import { tidyHeader } from '../../formats/level/level-writer.ts'
import { LONGEST_NAME } from '../../formats/level/sketch.ts'
import { labelOfKey } from '../input/bindings.ts'
import { POP, popWith, replace, type Scene, type Transition } from '../scene.ts'
import { cycle } from '../scenes/menu.ts'
import { resized } from './changes.ts'
import { COMMANDS, type Command, type Mirror, mirrorsAcross, mirrorsDown } from './commands.ts'
import { CANCEL, type PanelEntry, PanelScene } from './panel.ts'
import { sizeOf } from './screens.ts'
import { drawingOf, type EditSession } from './session.ts'

const LEAST_SIDE = 3
const ANCHORS = ['right, bottom', 'all sides', 'left, top']

/** Back past the editor, which then has nothing to ask. */
export function leaveEditor(): Transition {
  return popWith({ type: 'leave' })
}

export function askSize(session: EditSession, mirror: Mirror): Scene {
  const { sketch, file } = session
  const { definition } = drawingOf(sketch, file)
  const texts = [sketch.rows[0].length, sketch.rows.length].map(String)
  const sideOf = (size: number): number => Math.max(LEAST_SIDE, Math.min(size, LIMITS.levelSide))
  let anchor = ANCHORS[mirror === 'off' ? 0 : 1]
  let next = sketch
  const update = (): void => {
    const [width, height] = texts.map((text) => sideOf(Number(text)))
    next = resized(sketch, width, height, ANCHORS.indexOf(anchor) / 2)
  }
  const field = (label: string, side: number, isMirrored: boolean): PanelEntry => {
    const type = (text: string): void => {
      texts[side] = text.replace(/\D/g, '').slice(0, 3)
      update()
    }
    // A tile on each side keeps the middle where it is.
    const adjust = (by: number): void => type(String(sideOf(Number(texts[side]) + (isMirrored ? 2 * by : by))))
    return { id: label, label, text: texts[side], value: texts[side], type, adjust }
  }
  const moveAnchor = (by: number): void => {
    anchor = cycle(ANCHORS, anchor, by)
    update()
  }
  const done = (): Transition => {
    session.change(next)
    return POP
  }
  return new PanelScene(() => ({
    title: 'Size',
    lines: [`${sizeOf(next)} tiles`],
    drawing: { sketch: next, definition },
    entries: [
      field('Width', 0, mirrorsAcross(mirror)),
      field('Height', 1, mirrorsDown(mirror)),
      { id: 'anchor', label: 'Change at', value: anchor, adjust: moveAnchor },
      { id: 'done', label: 'Done', choose: done },
      CANCEL,
    ],
  }))
}

function discarding(session: EditSession, label: string): PanelEntry {
  const choose = (): Transition => {
    session.discard()
    return leaveEditor()
  }
  return { id: 'discard', label, choose }
}

export function askDetails(session: EditSession, hasDisk: boolean): Scene {
  const { sketch, file } = session
  const drawing = drawingOf(sketch, file)
  const texts = { name: sketch.name, author: sketch.author ?? '' }
  const field = (id: keyof typeof texts, label: string): PanelEntry => ({
    id,
    label,
    text: texts[id],
    type: (text) => void (texts[id] = Array.from(text).slice(0, LONGEST_NAME).join('')),
  })
  const done = (legend = sketch.legend): Transition => {
    session.change({
      ...sketch,
      legend,
      name: tidyHeader(texts.name) || sketch.name,
      author: tidyHeader(texts.author) || undefined,
    })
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
      ...(hasDisk ? [] : [{ id: 'delete', label: 'Delete this level', choose: () => replace(confirm) }]),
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
    drawing: drawingOf(session.sketch, session.file),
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
  ]
  return new PanelScene(() => ({
    title: 'Keys',
    lines,
    drawing: drawingOf(session.sketch, session.file),
    entries: [...entries, CANCEL],
  }))
}
