import { closeSync, write } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { onExit } from 'signal-exit'
import { nowMs } from './clock.ts'
import { Pacer } from './pacer.ts'

// The other screen, no cursor, no wrapping at the right edge, and marks around a paste.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h'
// All of it undone. The screen is cleared first, as some have no other: GNU screen by default, and a VT100.
const LEAVE = '\x1b[0m\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l'

/** Holds the terminal, and gives it back however the process ends. */
export class Tty {
  readonly pacer = new Pacer()
  private isHeld = false
  private pending: Promise<void> | null = null
  private readonly stopGuarding = onExit(() => this.leave())

  /** Whether the terminal is still at work on earlier frames, or is not ours. */
  get isBusy(): boolean {
    return this.pending !== null || !this.isHeld || this.pacer.isBehind(nowMs())
  }

  enter(): void {
    // Off first: the shell may have changed the mode behind Node's back while we were stopped.
    process.stdin.setRawMode(false)
    process.stdin.setRawMode(true)
    process.stdin.resume()
    // The first probe goes ahead of the first frame, so that its answer is not held up behind it.
    process.stdout.write(ENTER + this.pacer.probeAfter(0, nowMs()))
    this.isHeld = true
  }

  /** Node's own writes to a POSIX terminal block, and would hold up the game, so there a worker thread does it. */
  send(frame: string): void {
    const text = frame + this.pacer.probeAfter(frame.length, nowMs())
    this.pending = new Promise((resolve) => {
      const done = (): void => {
        this.pending = null
        resolve()
      }
      const writeFrom = (bytes: Buffer): void =>
        write(process.stdout.fd, bytes, (error, count) =>
          error || count === bytes.length ? done() : writeFrom(bytes.subarray(count)),
        )
      if (process.platform === 'win32') process.stdout.write(text, done)
      else writeFrom(Buffer.from(text))
    })
  }

  async release(): Promise<void> {
    await this.pending
    const { pacer } = this
    for (let ms = 0; this.isHeld && pacer.expectsAnswer && ms < pacer.patienceMs; ms += 5) await sleep(5)
    this.leave()
  }

  /** The window is gone. Node would abort at its exit, on failing to reset a terminal that it still has open. */
  abandon(): void {
    this.isHeld = false
    process.stdin.destroy()
    process.once('exit', () => [0, 1, 2].forEach((descriptor) => closeSync(descriptor)))
  }

  async close(): Promise<void> {
    await this.release()
    this.stopGuarding()
  }

  private leave(): void {
    if (!this.isHeld) return
    this.isHeld = false
    process.stdin.pause()
    process.stdout.write(LEAVE)
    process.stdin.setRawMode(false)
  }
}
