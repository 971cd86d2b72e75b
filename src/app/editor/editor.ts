import type { Heading } from '../../core/direction.ts'
import { InputError } from '../../core/errors.ts'
import { isError } from '../../core/level.ts'
import { makeFragment } from '../../formats/level/level-link.ts'
import { queryOfOptions, unusualOf } from '../../formats/level/level-options.ts'
import type { Setup } from '../../games/definition.ts'
import { usLetterFor } from '../input/bindings.ts'
import type { Intent } from '../input/intents.ts'
import { POP, push, replace, type Scene, type Transition } from '../scene.ts'
import { cycle } from '../scenes/menu.ts'
import { BotTest } from './bot-test.ts'
import { COMMANDS, type Command, TOOL_NAMES, TOOLS } from './commands.ts'
import { countsOf } from './counts.ts'
import { filledWithDots } from './filling.ts'
import { askGame } from './game-question.ts'
import type { EditorHost } from './host.ts'
import { remarksOn, wordsOf } from './options.ts'
import { hasFood, isSmall, previewOf } from './preview.ts'
import { askDetails, askToLeave, askToReplace, askWhich, leaveEditor, listCommands } from './questions.ts'
import { askSize } from './resizing.ts'
import { Saving } from './saving.ts'
import { type DrawScreen, sizeOf } from './screens.ts'
import type { EditSession } from './session.ts'
import { generatedSketch, isGenerated } from './starts.ts'
import { Toolbox } from './toolbox.ts'
import { TrialScene } from './trial.ts'

const DRAFT_GAP_MS = 250
/** After a test game ends, keys are still meant for it: S would save, and Space would draw. */
const DEAF_MS = 700
/** The bot gets half of each frame, within these. */
const SLICE_MS = { least: 4, most: 25 }
const HEADINGS: Readonly<Record<string, Heading | undefined>> = { h: 'left', j: 'down', k: 'up', l: 'right' }
const SPARE_KEYS: Readonly<Record<string, Command | undefined>> = { z: 'undo', tab: 'keys' }

export class EditorScene implements Scene {
  readonly keyMode = 'any'
  /** Or a key that is still held from a test game would draw. */
  readonly ignoresHeldKeys = true
  readonly session: EditSession
  private readonly host: EditorHost
  private readonly tools: Toolbox
  private test: BotTest | undefined
  private stepped: DrawScreen['stepped']
  /** How often the next problem has been asked for. */
  private problemsSeen = 0
  private msSinceDraft = DRAFT_GAP_MS
  private deafMs = 0
  private hasPlayed = false

  constructor(host: EditorHost, session: EditSession) {
    this.host = host
    this.session = session
    this.tools = new Toolbox(host, session)
  }

  get msUntilTick(): number | undefined {
    return this.test?.isRunning ? 0 : undefined
  }

  screen(): DrawScreen {
    const { session, test, tools } = this
    const { sketch } = tools
    const examined = isSmall(sketch) ? sketch : session.sketch
    const preview = previewOf(examined, session.file, session.options)
    const { game, problems, ghosts } = preview
    const report = test?.report(!this.isTested) ?? null
    const counts = countsOf(examined)
    const deathMap = test && sizeOf(test.sketch) === sizeOf(sketch) ? test.deathMap.spots : undefined
    return {
      kind: 'editor',
      role: 'draw',
      drawing: { sketch, definition: game, ghosts, problems, deathMap, isMapStale: report?.isStale },
      name: sketch.name,
      size: sizeOf(sketch),
      gameTitle: game.title,
      options: wordsOf(preview),
      file: session.origin && this.host.disk?.shorten(session.file),
      isChanged: session.isChanged,
      ...tools.show(),
      stepped: this.stepped,
      counts: ghosts ? counts.with(-1, ghosts.length) : counts,
      canUndo: session.past.length > 0,
      canRedo: session.future.length > 0,
      problems: problems.map(({ severity, message }) => ({ severity, message })),
      problem: Math.max(0, this.problemsSeen - 1) % Math.max(1, problems.length),
      test: report,
      suggestion: isGenerated(sketch) ? 'another' : hasFood(sketch) ? null : 'fill',
    }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    try {
      this.stepped = undefined
      const transition = this.act(intent)
      // It gets no time under another scene.
      if (transition) this.session.keep()
      return transition
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      this.host.context.showToast(`Not yet: ${error.reason}.`)
      return undefined
    }
  }

  update(elapsedMs: number): Transition {
    const { tools } = this
    this.deafMs -= elapsedMs
    this.msSinceDraft += elapsedMs
    if (this.msSinceDraft >= DRAFT_GAP_MS) {
      this.msSinceDraft = 0
      this.session.keep(tools.sketch)
    }
    if (!tools.isPenDown) this.test?.playFor(Math.max(SLICE_MS.least, Math.min(elapsedMs / 2, SLICE_MS.most)))
    return undefined
  }

  interrupt(): void {
    this.tools.liftPen()
    this.keepAndTell()
  }

  private get isTested(): boolean {
    const { sketch, preview } = this.session
    return this.test?.isOf(sketch, preview.game, preview.options) === true
  }

  private act(intent: Intent): Transition | Promise<Transition> {
    const { tools } = this
    switch (intent.type) {
      case 'key':
        return this.deafMs > 0 ? undefined : this.press(usLetterFor(intent.key) ?? intent.key)
      case 'command':
        tools.liftPen()
        return this.run(intent.command)
      case 'back':
        return tools.cancel() ? undefined : this.leave()
      case 'leave':
        this.keepAndTell()
        return POP
      case 'brush':
        tools.takeBrush(intent.index)
        break
      case 'tool':
        tools.takeTool(intent.tool)
        break
      case 'mirror':
        tools.mirror = intent.mirror
        break
      case 'point':
        tools.pointAt(intent.at)
        break
      case 'pen-down':
        tools.lowerPen(intent.erases)
        break
      case 'pen-up':
        tools.liftPen()
        break
      case 'pen-cancel':
        tools.cancel(true)
        break
      case 'trial-over':
        this.deafMs = DEAF_MS
        break
      case 'suspend':
        tools.liftPen()
        this.session.keep()
    }
    return undefined
  }

  private press(key: string): Transition | Promise<Transition> {
    const { tools } = this
    const heading = /^(up|down|left|right)$/.test(key) ? (key as Heading) : HEADINGS[key]
    const named = (Object.keys(COMMANDS) as Command[]).find((name) => COMMANDS[name].key === key) ?? SPARE_KEYS[key]
    const command = named === 'copy' && !tools.selection ? 'share' : named
    const tool = TOOL_NAMES.find((name) => TOOLS[name].key === key)
    // Their keys step through the choices, which are in sight.
    if (command === 'tool' || command === 'mirror') this.stepped = command
    if (command === 'tool') tools.takeTool(cycle(TOOL_NAMES, tools.tool, 1))
    else if (command === 'mirror') tools.mirror = cycle(tools.mirrors, tools.mirror, 1)
    else if (command) return this.act({ type: 'command', command })
    else if (tool) tools.takeTool(tool)
    else if (/^[1-7]$/.test(key)) tools.takeBrush(Number(key) - 1)
    else if (heading) tools.step(heading)
    else if (key === 'backspace' && tools.selection) {
      tools.liftPen()
      tools.clear()
    } else if (['enter', ' ', 'backspace'].includes(key)) {
      const wasDown = tools.isPenDown
      if (!wasDown) tools.lowerPen(key === 'backspace')
      if (wasDown || key !== 'enter') tools.liftPen()
    }
    return undefined
  }

  private run(command: Command): Transition | Promise<Transition> {
    const { session, host, tools } = this
    const { sketch } = session
    switch (command) {
      case 'play':
        return this.play()
      case 'game':
        return push(askGame(session))
      case 'tool':
        return push(askWhich(session, 'Tool', TOOL_NAMES, tools.tool, (tool) => ({ type: 'tool', tool })))
      case 'mirror':
        return push(askWhich(session, 'Mirror', tools.mirrors, tools.mirror, (mirror) => ({ type: 'mirror', mirror })))
      case 'size':
        return push(askSize(session, tools.mirror))
      case 'details':
        return push(askDetails(host, session))
      case 'keys':
        return push(listCommands(session))
      case 'save':
      case 'saveAs': {
        const saving = new Saving(host, session)
        return command === 'save' && saving.trySilently() ? undefined : push(saving.ask())
      }
      case 'share':
        return this.share()
      case 'test':
        this.toggleTest()
        break
      case 'fill':
        this.fill()
        break
      case 'undo':
      case 'redo':
        session.step(command)
        break
      case 'copy':
      case 'cut':
        if (tools.copy() && command === 'cut') tools.clear()
        break
      case 'paste':
        tools.paste()
        break
      case 'another': {
        const { rows } = generatedSketch(host.context.platform.randomSeed(), session.preview.game)
        const next = { ...sketch, rows, legend: null }
        if (!isGenerated(sketch)) return push(askToReplace(session, next))
        session.change(next)
        break
      }
      case 'legend':
        session.change({ ...sketch, legend: sketch.legend ? null : tools.cursor })
        break
      case 'problem': {
        const { problems } = session.preview
        tools.pointAt(problems[this.problemsSeen++ % problems.length]?.tiles.at(0) ?? tools.cursor)
      }
    }
    return undefined
  }

  private play(): Transition {
    const { context } = this.host
    const trial = new TrialScene(context, this.setup())
    const notes = [
      ...(this.hasPlayed ? [] : ['This game is a test. Quit it to go back to your drawing.']),
      ...remarksOn(this.session.preview),
    ]
    if (notes.length > 0) context.showToast(notes.join(' '))
    this.hasPlayed = true
    return push(trial)
  }

  private share(): Promise<Transition> {
    const { preview, sketch } = this.session
    const query = queryOfOptions(unusualOf(preview.game, preview.options))
    const caveats = [
      ...remarksOn(preview),
      ...(preview.problems.some(isError) ? ['It cannot be played yet, so it opens in the editor.'] : []),
    ]
    const ending = makeFragment([{ ...sketch, game: preview.game.id }]).then((fragment) => query + fragment)
    return this.host.share(ending, caveats)
  }

  private fill(): void {
    const { session } = this
    session.change(filledWithDots(session.sketch, session.preview.game))
  }

  /** A level with nothing to eat gets its dots first. Throws an InputError if it cannot be played. */
  private setup(): Setup {
    if (!hasFood(this.session.sketch)) this.fill()
    const { setup, problems } = this.session.preview
    if (!setup) throw new InputError(problems[0].message)
    return setup
  }

  /** Starts a test, stops one, or clears away one that there is no need to run again. */
  private toggleTest(): void {
    const { test, session } = this
    if (test?.isRunning && this.isTested) test.isRunning = false
    else if (this.isTested) this.test = undefined
    else {
      const setup = this.setup()
      this.test = new BotTest(session.sketch, setup)
    }
  }

  private leave(): Transition {
    const { session, host } = this
    if (!session.isChanged) session.discard()
    const isKept = session.keep()
    if (!session.isChanged || (isKept && !host.disk)) return POP
    const save = (): Transition => {
      const saving = new Saving(host, session)
      return saving.trySilently() ? leaveEditor() : replace(saving.ask(leaveEditor()))
    }
    return push(askToLeave(session, save, isKept))
  }

  private keepAndTell(): void {
    const { session, host } = this
    const { disk, context } = host
    if (!session.keep() || !session.isChanged || !disk) return
    const file = session.origin ? ` ${disk.shorten(session.file)}` : ''
    context.notify(`Your changes are kept as a draft, and "pacgum edit${file}" takes them up.`)
  }
}
