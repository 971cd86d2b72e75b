import { directionOf, type Heading, type Point, STEP_X, STEP_Y } from '../../core/direction.ts'
import { InputError } from '../../core/errors.ts'
import { isError } from '../../core/level.ts'
import type { Sketch } from '../../core/sketch.ts'
import type { Examination } from '../../formats/level/level.ts'
import { formatOf } from '../../formats/level/level-formats.ts'
import { makeFragment } from '../../formats/level/level-link.ts'
import type { Setup } from '../../games/definition.ts'
import { gameOfLevel, gamesForLevels, optionsInForce } from '../../games/level-games.ts'
import { resolveSetup } from '../../games/setup.ts'
import { usLetterFor } from '../input/bindings.ts'
import type { Intent } from '../input/intents.ts'
import { POP, push, replace, type Scene, type Transition } from '../scene.ts'
import { cycle } from '../scenes/menu.ts'
import { rememberedOptions } from '../storage/settings.ts'
import { BotTest } from './bot-test.ts'
import { countsOf, filledWithDots, nextGhost } from './changes.ts'
import { BRUSHES, COMMANDS, type Command, MIRRORS, type Mirror, SHAPES, type Shape, TEAM_MIRRORS } from './commands.ts'
import type { EditorHost } from './host.ts'
import { askDetails, askSize, askToLeave, askToReplace, leaveEditor, listCommands } from './questions.ts'
import { Saving } from './saving.ts'
import { type DrawScreen, sizeOf } from './screens.ts'
import { type EditSession, examine } from './session.ts'
import { generatedSketch, isGenerated } from './starts.ts'
import { Stroke } from './stroke.ts'
import { TrialScene } from './trial.ts'

/** A larger sketch is examined only when the pen is lifted, so that drawing keeps up. */
const MOST_TILES_EXAMINED_LIVE = 64 * 64
const DRAFT_GAP_MS = 250
/** After a test game ends, keys are still meant for it: S would save, and Space would draw. */
const DEAF_MS = 700
/** The bot gets half of each frame, within these. */
const SLICE_MS = { least: 4, most: 25 }
const HEADINGS: Readonly<Record<string, Heading | undefined>> = { h: 'left', j: 'down', k: 'up', l: 'right' }
const SPARE_KEYS: Readonly<Record<string, Command | undefined>> = { z: 'undo', tab: 'keys' }

const TEAM_TIP =
  'The ghosts 1 and 3 are red, and 2 and 4 blue. The mirror now has a half turn, which places both teams.'

const hasFood = ({ rows }: Sketch): boolean => rows.some((row) => /[.o]/.test(row))

/** Whether its walls are those of `others`, each row read from the right. */
function isSymmetric(rows: Sketch['rows'], others = rows): boolean {
  return rows.every((row, y) => Array.from(row).every((mark, x) => (mark === '#') === (others[y].at(-1 - x) === '#')))
}

export class EditorScene implements Scene {
  readonly keyMode = 'any'
  /** Or a key that is still held from a test game would draw. */
  readonly ignoresHeldKeys = true
  readonly session: EditSession
  private readonly host: EditorHost
  private aim: Point
  private brush = 0
  private shape: Shape = SHAPES[0]
  private mirror: Mirror
  private stroke: Stroke | undefined
  private test: BotTest | undefined
  /** How often the next problem has been asked for. */
  private problemsSeen = 0
  private msSinceDraft = DRAFT_GAP_MS
  private deafMs = 0
  private hasPlayed = false

  constructor(host: EditorHost, session: EditSession) {
    const { rows } = session.sketch
    this.host = host
    this.session = session
    this.aim = { x: rows[0].length >> 1, y: rows.length >> 1 }
    const isTurned = this.examination.game.field && isSymmetric(rows, rows.toReversed())
    this.mirror = isTurned ? 'half turn' : MIRRORS[isSymmetric(rows) ? 1 : 0]
  }

  get msUntilTick(): number | undefined {
    return this.test?.isRunning ? 0 : undefined
  }

  screen(): DrawScreen {
    const { session, stroke, test, brush, shape, mirror, cursor } = this
    const { sketch } = stroke ?? session
    const { rows, name } = sketch
    const isSmall = rows.length * rows[0].length <= MOST_TILES_EXAMINED_LIVE
    const examined = isSmall ? sketch : session.sketch
    const { game, problems } = examine(examined, session.file)
    const tested = test?.sketch.rows
    const deathMap =
      tested?.length === rows.length && tested[0].length === rows[0].length ? test?.deathMap.spots : undefined
    return {
      kind: 'editor',
      role: 'draw',
      drawing: { sketch, definition: game, problems, deathMap },
      name,
      size: sizeOf(sketch),
      gameTitle: game.title,
      file: session.origin && this.host.disk?.shorten(session.file),
      isChanged: session.isChanged,
      cursor,
      isPenDown: stroke !== undefined,
      brush,
      counts: countsOf(examined),
      shape,
      mirror,
      canUndo: session.past.length > 0,
      canRedo: session.future.length > 0,
      problems: problems.map(({ severity, message }) => ({ severity, message })),
      problem: Math.max(0, this.problemsSeen - 1) % Math.max(1, problems.length),
      test: test?.reportOn(session.sketch) ?? null,
      suggestion: isGenerated(sketch) ? 'another' : hasFood(sketch) ? null : 'fill',
    }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    try {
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
    this.deafMs -= elapsedMs
    this.msSinceDraft += elapsedMs
    if (this.msSinceDraft >= DRAFT_GAP_MS) {
      this.msSinceDraft = 0
      this.session.keep(this.stroke?.sketch)
    }
    if (!this.stroke) this.test?.playFor(Math.max(SLICE_MS.least, Math.min(elapsedMs / 2, SLICE_MS.most)))
    return undefined
  }

  interrupt(): void {
    this.liftPen()
    this.keepAndTell()
  }

  /** An undo may have made the sketch smaller. */
  private get cursor(): Point {
    const { rows } = this.session.sketch
    const within = (at: number, side: number): number => Math.max(0, Math.min(at, side - 1))
    return { x: within(this.aim.x, rows[0].length), y: within(this.aim.y, rows.length) }
  }

  private get examination(): Examination {
    return examine(this.session.sketch, this.session.file)
  }

  private act(intent: Intent): Transition | Promise<Transition> {
    switch (intent.type) {
      case 'key':
        return this.deafMs > 0 ? undefined : this.press(usLetterFor(intent.key) ?? intent.key)
      case 'command':
        this.liftPen()
        return this.run(intent.command)
      case 'back':
        return this.stroke ? (this.stroke = undefined) : this.leave()
      case 'leave':
        this.keepAndTell()
        return POP
      case 'brush':
        this.liftPen()
        this.brush = intent.index
        break
      case 'point':
        this.pointAt(intent.at)
        break
      case 'pen-down':
        this.lowerPen(intent.erases)
        break
      case 'pen-up':
        this.liftPen()
        break
      case 'pen-cancel':
        this.stroke = undefined
        break
      case 'trial-over':
        this.deafMs = DEAF_MS
        break
      case 'suspend':
        this.liftPen()
        this.session.keep()
    }
    return undefined
  }

  private press(key: string): Transition | Promise<Transition> {
    const heading = /^(up|down|left|right)$/.test(key) ? (key as Heading) : HEADINGS[key]
    const command = (Object.keys(COMMANDS) as Command[]).find((name) => COMMANDS[name].key === key) ?? SPARE_KEYS[key]
    if (command) return this.act({ type: 'command', command })
    if (/^[1-7]$/.test(key)) return this.act({ type: 'brush', index: Number(key) - 1 })
    if (heading) {
      const { x, y } = this.cursor
      this.pointAt({ x: x + STEP_X[directionOf(heading)], y: y + STEP_Y[directionOf(heading)] })
    } else if (['enter', ' ', 'backspace'].includes(key)) {
      const wasDown = this.stroke !== undefined
      if (!wasDown) this.lowerPen(key === 'backspace')
      if (wasDown || key !== 'enter') this.liftPen()
    }
    return undefined
  }

  private pointAt(at: Point): void {
    this.aim = at
    this.stroke?.moveTo(this.cursor)
  }

  private lowerPen(erases = false): void {
    this.liftPen()
    const { session, shape, mirror } = this
    const { mark } = BRUSHES[this.brush]
    const drawn = erases ? ' ' : mark === '1' ? nextGhost(session.sketch, session.file) : mark
    this.stroke = new Stroke(session.sketch, this.cursor, { mark: drawn, shape, mirror })
  }

  private liftPen(): void {
    if (this.stroke) this.session.change(this.stroke.finish())
    this.stroke = undefined
  }

  private run(command: Command): Transition | Promise<Transition> {
    const { session, host } = this
    const { context, disk } = host
    const { sketch } = session
    switch (command) {
      case 'play':
        return this.play()
      case 'size':
        return push(askSize(session, this.mirror))
      case 'details':
        return push(askDetails(session, disk !== undefined))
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
      case 'game': {
        const game = cycle(gamesForLevels(), this.examination.game, 1)
        const isImplied = !formatOf(session.file).isFree && game === gameOfLevel({ tiles: sketch.rows }, session.file)
        session.change({ ...sketch, game: isImplied ? undefined : game.id })
        if (game.field) context.showToast(TEAM_TIP)
        break
      }
      case 'shape':
        this.shape = cycle(SHAPES, this.shape, 1)
        break
      case 'mirror':
        this.mirror = cycle<Mirror>(this.examination.game.field ? TEAM_MIRRORS : MIRRORS, this.mirror, 1)
        break
      case 'fill':
        this.fill()
        break
      case 'undo':
      case 'redo':
        session.step(command)
        break
      case 'another': {
        const next = {
          ...sketch,
          rows: generatedSketch(context.platform.randomSeed(), this.examination.game).rows,
          legend: null,
        }
        if (!isGenerated(sketch)) return push(askToReplace(session, next))
        session.change(next)
        break
      }
      case 'legend':
        session.change({ ...sketch, legend: sketch.legend ? null : this.cursor })
        break
      case 'problem': {
        const { problems } = this.examination
        this.aim = problems[this.problemsSeen++ % problems.length]?.tiles.at(0) ?? this.aim
      }
    }
    return undefined
  }

  private play(): Transition {
    const { context } = this.host
    const trial = new TrialScene(context, this.setup())
    if (!this.hasPlayed) context.showToast('This game is a test. Quit it to go back to your drawing.')
    this.hasPlayed = true
    return push(trial)
  }

  private share(): Promise<Transition> {
    const { game, problems } = this.examination
    const caveats = problems.some(isError) ? ['It cannot be played yet, so it opens in the editor.'] : []
    return this.host.share(makeFragment([{ ...this.session.sketch, game: game.id }]), caveats)
  }

  private fill(): void {
    const { session } = this
    session.change(filledWithDots(session.sketch, this.examination.game))
  }

  /** A level with nothing to eat gets its dots first. Throws an InputError if it cannot be played. */
  private setup(): Setup {
    const { session, host } = this
    if (!hasFood(session.sketch)) this.fill()
    const { level, game, problems } = this.examination
    const error = problems.find(isError)
    if (error || !level) throw new InputError(problems[0].message)
    const remembered = rememberedOptions(host.context.settings, game)
    const options = optionsInForce(game, [level]).map(({ key }) => [key, remembered[key]])
    return resolveSetup({ ...Object.fromEntries(options), game: game.id, levels: [level] })
  }

  /** Starts a test, stops one, or clears away one that there is no need to run again. */
  private toggleTest(): void {
    const { test, session } = this
    if (test?.isRunning && test.sketch === session.sketch) test.isRunning = false
    else if (test?.sketch === session.sketch) this.test = undefined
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
