import { LIMITS } from '../../core/limits.ts'
import type { Sketch } from '../../core/sketch.ts'
import { capitalised } from '../../core/text.ts'
import { formatOf } from '../../formats/level/level-formats.ts'
import { specsOf } from '../../formats/level/level-options.ts'
import { tidyHeader } from '../../formats/level/level-writer.ts'
import { LONGEST_NAME } from '../../formats/level/sketch.ts'
import { type GameDefinition, labelOf } from '../../games/definition.ts'
import { gameOfLevel, gamesForLevels } from '../../games/level-games.ts'
import { labelOfKey } from '../input/bindings.ts'
import { POP, popWith, replace, type Scene, type Transition } from '../scene.ts'
import { resized } from './changes.ts'
import {
  COMMANDS,
  type Command,
  type EditorIntent,
  type Mirror,
  mirrorsAcross,
  mirrorsDown,
  TOOL_NAMES,
  TOOLS,
} from './commands.ts'
import type { EditorHost } from './host.ts'
import { optionsGiven, optionsOf } from './options.ts'
import { CANCEL, choiceOf, type PanelEntry, PanelScene } from './panel.ts'
import { drawingOf, isSmall } from './preview.ts'
import { sizeOf } from './screens.ts'
import type { EditSession } from './session.ts'
import { clamp } from './tiles.ts'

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
  const sideOf = (size: number): number => clamp(size, LEAST_SIDE, LIMITS.levelSide)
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
  const moveAnchor = (chosen: string): void => {
    anchor = chosen
    update()
  }
  const done = (): Transition => {
    session.change(next)
    return POP
  }
  return new PanelScene(() => ({
    title: 'Size',
    lines: [`${sizeOf(next)} tiles`],
    drawing: isSmall(next) ? drawingOf(next, file, session.options) : { sketch: next, definition },
    entries: [
      field('Width', 0, mirrorsAcross(mirror)),
      field('Height', 1, mirrorsDown(mirror)),
      choiceOf('Change at', ANCHORS, anchor, moveAnchor),
      { id: 'done', label: 'Done', choose: done },
      CANCEL,
    ],
  }))
}

const TEAM_TIP = 'The ghosts 1 and 3 are red, and 2 and 4 blue. The mirror has a half turn, which places both teams.'

export function askGame(session: EditSession): Scene {
  const { file } = session
  let { sketch, options } = session
  let { game } = session.preview
  const setGame = (chosen: GameDefinition): void => {
    const isImplied = !formatOf(file).isFree && chosen === gameOfLevel({ tiles: sketch.rows }, file)
    game = chosen
    sketch = { ...sketch, game: isImplied ? undefined : chosen.id }
  }
  const done = (): Transition => {
    if (game !== session.preview.game) session.change(sketch)
    session.setOptions(options)
    return POP
  }
  return new PanelScene(() => {
    const values = optionsOf(game, options)
    const settings = specsOf(game).map((spec) => {
      const set = (value: unknown): void =>
        void (options = { ...options, ...optionsGiven(game, { ...values, [spec.key]: value }) })
      const choices = [...new Set([...spec.choices.map(({ value }) => value), values[spec.key]])]
      const hint = spec.choices.find(({ value }) => value === values[spec.key])?.hint
      return { ...choiceOf(spec.label, choices, values[spec.key], set, (value) => labelOf(spec, value)), hint }
    })
    return {
      title: 'Game',
      lines: ['Play, the bot test and your link all use these.'],
      drawing: drawingOf(sketch, file, options),
      entries: [
        {
          ...choiceOf('Rules', gamesForLevels(), game, setGame, ({ title }) => title),
          hint: game.field ? TEAM_TIP : game.tagline,
        },
        ...settings,
        { id: 'done', label: 'Done', choose: done },
        CANCEL,
      ],
    }
  })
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
