import type { Readable, Writable } from 'node:stream'
import { BotFailure } from '../../bots/bot.ts'
import { excerpt } from '../../bots/protocol.ts'
import { LIMITS } from '../../core/limits.ts'
import { BotChannel } from './channel.ts'
import type { BotRoom, RoomProcess } from './isolation/room.ts'
import { readLines } from './lines.ts'
import { LOADED, MODULE_DESCRIPTOR } from './module/messages.ts'
import type { Launch } from './spec.ts'

const PRINTED_LINE_BYTES = 4096
const PRINTED_CHARACTERS_A_GAME = 256 * 1024
const MOST_UNREAD_BYTES = 64 * 1024 * 1024
const REASON_CHARACTERS = 200
const COMPLAINT = /error|exception|what\(\):|panic|not found|not recognized/i
const NEVER_PLAYED = 'it must answer each turn on its input, as pacgum.run(bot) does in Python'

export interface ProcessSettings {
  /** Gets each line that the bot prints, made safe for a terminal and without its newline. */
  readonly onOutput?: (line: string) => void
}

/** A bot's process and all that it starts. It is killed as soon as its channel fails. */
export class BotProcess {
  readonly channel: BotChannel
  /** Games begun, the current one included. */
  games = 0
  /** Whether it left of its own accord, with no error. */
  hasQuit = false
  private readonly input: Writable
  private readonly kill: () => void
  private readonly checkLimits: RoomProcess['checkLimits']
  private readonly closed: Promise<void>
  private readonly onOutput: ProcessSettings['onOutput']
  private hasAnswered = false
  private printed = 0
  private lastWords = ''

  constructor(launch: Launch, room: BotRoom, { onOutput }: ProcessSettings) {
    const [readsOn, answersOn] = launch.isModule ? [MODULE_DESCRIPTOR, MODULE_DESCRIPTOR] : [0, 1]
    const stdio = launch.isModule ? (['ignore', 'pipe', 'pipe', 'pipe'] as const) : (['pipe', 'pipe', 'pipe'] as const)
    const onBreach = (reason: string): void => this.channel.fail(new BotFailure('crashed', reason))
    const { child, kill, checkLimits } = room.start(launch, stdio, onBreach)
    this.checkLimits = checkLimits
    this.input = child.stdio[readsOn] as Writable
    this.onOutput = onOutput
    this.kill = kill
    this.channel = new BotChannel({ send: (text) => this.tell(text), onFailure: this.kill })
    for (let descriptor = 1; descriptor < stdio.length; descriptor++) {
      const stream = child.stdio[descriptor] as Readable
      if (descriptor !== answersOn) readLines(stream, PRINTED_LINE_BYTES, (line) => this.print(room.tidy(line)))
      else readLines(stream, LIMITS.botMessageBytes, (line, isCut) => this.hear(room.tidy(line), isCut))
    }
    // A broken pipe means that it is exiting, and its exit has the better reason.
    for (const stream of child.stdio) stream?.on('error', () => {})
    child.on('error', ({ message }) => this.channel.fail(new BotFailure('crashed', `could not start: ${message}`)))
    this.closed = new Promise((resolve) => {
      child.on('close', (code, killedBy) => {
        const signal = killedBy ?? room.signalOf(code)
        this.hasQuit = code === 0
        const how = signal ? `was killed by ${signal}` : `exited with code ${code}`
        const why = this.lastWords || (this.hasQuit && !this.hasAnswered && !launch.isModule ? NEVER_PLAYED : '')
        this.channel.fail(new BotFailure('crashed', why ? `${how}: ${why}` : how))
        resolve()
      })
    })
  }

  beginGame(): void {
    this.games++
    this.printed = 0
    this.lastWords = ''
  }

  /** Closes its input, and kills it if it has not exited in time. Returns whether that was needed. */
  async close(graceMs: number): Promise<boolean> {
    let hasLingered = false
    this.input.end()
    const grace = setTimeout(() => {
      hasLingered = true
      this.kill()
    }, graceMs)
    await this.closed
    clearTimeout(grace)
    return hasLingered
  }

  private tell(text: string): void {
    if (this.input.writableLength <= MOST_UNREAD_BYTES) this.input.write(`${text}\n`)
    else this.channel.fail(new BotFailure('invalid', 'does not read what it is sent'))
  }

  private hear(line: string, isCut: boolean): void {
    if (!this.hasAnswered && line !== LOADED) {
      this.hasAnswered = true
      // So that a game which ends before the clock's first look at its limits has had one too.
      this.checkLimits?.()
    }
    if (isCut) this.channel.refuseOversized()
    else this.channel.receive(line)
  }

  private print(line: string): void {
    if (this.printed > PRINTED_CHARACTERS_A_GAME) return
    this.printed += line.length + 1
    const text = line.replaceAll('\t', '    ')
    // The last line of a crash is often a stack frame or a version, so a line that names an error wins.
    if (COMPLAINT.test(text) || (text.trim() && !COMPLAINT.test(this.lastWords))) {
      this.lastWords = excerpt(text.trim(), REASON_CHARACTERS)
    }
    this.onOutput?.(excerpt(text, PRINTED_LINE_BYTES))
    if (this.printed > PRINTED_CHARACTERS_A_GAME) {
      this.onOutput?.(`(over ${PRINTED_CHARACTERS_A_GAME / 1024} KB printed in one game: the rest is not shown)`)
    }
  }
}
