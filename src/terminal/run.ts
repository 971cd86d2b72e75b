import { isatty } from 'node:tty'
import type { App } from '../app/app.ts'
import type { Key } from '../app/input/keys.ts'
import { abilitiesOf } from './device/abilities.ts'
import { nowMs } from './device/clock.ts'
import { Keyboard } from './device/keyboard.ts'
import { PasteGuard } from './device/paste.ts'
import { Tty } from './device/tty.ts'
import { Renderer } from './renderer.ts'

const FRAME_MS = 33
const IDLE_FRAME_MS = 70
const SIGNAL_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const
const CAN_SUSPEND = process.platform !== 'win32'

export interface TerminalOptions {
  readonly isAscii: boolean
  /** Whether reaching the main menu ends the program. */
  readonly quitsAtMenu: boolean
  /** Set to have the next frame ring the bell. */
  ringsBell: boolean
  /** Set to have the next frame offer this to the clipboard. */
  copied: string
  /** Set while the board can show an actor between two tiles. */
  isSmooth: boolean
}

/** Where actors hop, a tick is met exactly, or its pace would look uneven. A fast game's ticks share a frame. */
function msUntilFrame(msUntilTick: number | undefined, isSmooth: boolean): number {
  if (msUntilTick === undefined) return IDLE_FRAME_MS
  if (isSmooth || msUntilTick < FRAME_MS / 2 + 1) return FRAME_MS
  return msUntilTick > IDLE_FRAME_MS ? msUntilTick / 2 : msUntilTick + 1
}

/** Feeds the app keys and time, and draws it, until it ends. */
class Loop {
  private readonly app: App
  private readonly display: TerminalOptions
  private readonly renderer: Renderer
  private readonly tty = new Tty()
  private readonly undo: (() => void)[] = []
  private timer: NodeJS.Timeout | undefined
  private lastTime = nowMs()
  private isRunning = true
  private end: (outcome: { readonly code?: number; readonly error?: unknown }) => void = () => {}

  constructor(app: App, display: TerminalOptions) {
    this.app = app
    this.display = display
    const { isAscii, colourBits } = abilitiesOf(process.env)
    this.renderer = new Renderer(display.isAscii || isAscii, colourBits)
  }

  async run(): Promise<number | undefined> {
    const { code, error } = await new Promise<Parameters<Loop['end']>[0]>((resolve) => {
      this.end = (outcome) => {
        this.isRunning = false
        resolve(outcome)
      }
      this.listen()
      this.guard(() => this.takeTerminal())
    })
    clearTimeout(this.timer)
    if (code === SIGNAL_CODES.SIGHUP && !isatty(process.stdin.fd)) this.tty.abandon()
    try {
      // Saving comes first, as a terminal that has stopped reading could hold up the rest.
      await this.app.interrupt()
    } finally {
      await this.tty.close()
      for (const undo of this.undo) undo()
    }
    if (error !== undefined) throw error
    return code
  }

  private on(emitter: NodeJS.EventEmitter, event: string, listener: (value: unknown) => void): void {
    emitter.on(event, listener)
    this.undo.push(() => emitter.off(event, listener))
  }

  private listen(): void {
    for (const [signal, code] of Object.entries(SIGNAL_CODES)) this.on(process, signal, () => this.end({ code }))
    this.on(process, 'uncaughtException', (error) => this.end({ error }))
    for (const event of ['end', 'error']) this.on(process.stdin, event, () => this.end({ code: SIGNAL_CODES.SIGHUP }))
    this.on(process.stdout, 'resize', () => this.guard(() => this.redraw()))
    if (CAN_SUSPEND) {
      this.on(process, 'SIGTSTP', this.onStopSignal)
      this.on(process, 'SIGCONT', () => this.guard(() => this.takeTerminal()))
    }
    const onControl = (letter: string): void => {
      if (letter === 'c') this.end({ code: SIGNAL_CODES.SIGINT })
      if (letter === 'z' && CAN_SUSPEND) void this.suspend(0)
      if (letter === 'l') this.guard(() => this.redraw())
    }
    const pastes = new PasteGuard(this.app, (key) => this.guard(() => this.press(key)))
    const keyboard = new Keyboard({
      onKeys: (keys) => this.guard(() => pastes.take(keys, nowMs())),
      onPaste: (text) => this.guard(() => pastes.paste(text)),
      onControl,
      onProbeAnswer: () => this.tty.pacer.noteAnswer(),
    })
    this.on(process.stdin, 'data', (chunk) => keyboard.read(chunk as Buffer))
  }

  private guard(work: () => void): void {
    try {
      if (this.isRunning) work()
    } catch (error) {
      this.end({ error })
    }
  }

  private takeTerminal(): void {
    this.tty.enter()
    this.redraw()
  }

  private readonly onStopSignal = (): void => void this.suspend(process.pid)

  /** Ctrl-Z stops the whole process group (0), as the terminal would, since `npm start` puts two more processes in it. */
  private async suspend(target: number): Promise<void> {
    this.app.handle({ type: 'suspend' })
    await this.tty.release()
    clearTimeout(this.timer)
    process.off('SIGTSTP', this.onStopSignal)
    process.kill(target, 'SIGTSTP')
    // With no shell to stop for, the signal does nothing and no SIGCONT follows.
    setTimeout(() => {
      process.on('SIGTSTP', this.onStopSignal)
      this.guard(() => this.takeTerminal())
    }, 100)
  }

  private redraw(): void {
    // A serial line or a bare pseudo-terminal reports no size.
    this.renderer.resize(process.stdout.columns || 80, process.stdout.rows || 24)
    this.frame()
  }

  private press(key: Key): void {
    if (this.renderer.isTooSmall) return
    // The game catches up first, so that the key counts from the tick in which it came.
    this.advance()
    this.app.press(key, this.lastTime)
    if (this.app.msUntilTick === undefined) this.wakeIn(0)
  }

  private advance(): void {
    const now = nowMs()
    if (this.renderer.isTooSmall) this.app.handle({ type: 'suspend' })
    else this.app.update(now - this.lastTime)
    this.lastTime = now
  }

  private frame(): void {
    const { app, display, tty } = this
    this.advance()
    if (app.hasQuit || (display.quitsAtMenu && app.isAtMainMenu)) return this.end({})
    if (!tty.isBusy) {
      this.renderer.follow(app)
      const output = this.renderer.render(app.screen, app.toast, this.lastTime) + (display.ringsBell ? '\x07' : '')
      display.ringsBell = false
      display.isSmooth = this.renderer.isSmooth
      const copying = display.copied && `\x1b]52;c;${Buffer.from(display.copied).toString('base64')}\x07`
      display.copied = ''
      if (output + copying !== '') tty.send(output + copying)
    }
    this.wakeIn(msUntilFrame(app.msUntilTick, display.isSmooth))
  }

  private wakeIn(ms: number): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.guard(() => this.frame()), ms)
  }
}

/** Resolves to the exit code for the signal that ended it, if one did. */
export function runTerminal(app: App, display: TerminalOptions): Promise<number | undefined> {
  return new Loop(app, display).run()
}
