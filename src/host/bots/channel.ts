import { BotFailure } from '../../bots/bot.ts'
import { NOT_YET } from '../../bots/pilot.ts'
import { LIMITS } from '../../core/limits.ts'
import type { TimeLimit } from './time-limits.ts'

const UNREAD_MESSAGES = 64

export interface ChannelOptions {
  /** Delivers one message: a line to a process, or a frame to a socket. */
  readonly send: (text: string) => void
  /** Called once, when the channel fails for any reason: the moment to hang up. */
  readonly onFailure?: (failure: BotFailure) => void
}

/**
 * The line to a bot outside this thread, good for many games until it fails.
 * Whoever owns the connection calls `receive`, `refuseOversized` and `fail`; a pilot calls the rest.
 */
export class BotChannel {
  /** Sees each message until the next one is taken. If it gives a reply, that is sent, and the bot's time runs on. */
  responder: ((text: string) => object | undefined) | undefined
  private readonly options: ChannelOptions
  private readonly unread: string[] = []
  private failure: BotFailure | undefined
  private clock: { readonly limit: TimeLimit; readonly timer: NodeJS.Timeout } | undefined
  /** Goes up with each message that is waited for, and is undefined between them. */
  private wait: number | undefined
  private waits = 0
  private waiters: (() => void)[] = []

  constructor(options: ChannelOptions) {
    this.options = options
  }

  get hasFailed(): boolean {
    return this.failure !== undefined
  }

  receive(text: string): void {
    if (this.failure) return
    const reply = this.unread.length === 0 ? this.responder?.(text) : undefined
    if (reply) return this.send(reply)
    if (this.unread.length >= UNREAD_MESSAGES) {
      return this.fail(new BotFailure('invalid', 'sent a flood of messages: answer each turn once'))
    }
    this.unread.push(text)
    this.wake()
  }

  /** Messages that came earlier are still read first, so a game's result does not depend on timing. */
  fail(failure: BotFailure): void {
    if (this.failure) return
    this.failure = failure
    this.wake()
    this.options.onFailure?.(failure)
  }

  refuseOversized(): void {
    this.fail(new BotFailure('invalid', `sent a message larger than the limit of ${LIMITS.botMessageBytes / 1024} KB`))
  }

  /** An answer that is still on its way would be taken for the next game's. */
  abandonTurn(): void {
    this.fail(new BotFailure('timeout', 'the game ended before the answer came'))
  }

  send(message: object): void {
    if (!this.failure) this.options.send(JSON.stringify(message))
  }

  /** The next message. If there is none yet, the bot's time starts to run. Throws the channel's failure. */
  take(limit?: TimeLimit): string | typeof NOT_YET {
    const text = this.unread.shift()
    if (text !== undefined) {
      this.responder = undefined
      return text
    }
    if (this.failure) throw this.failure
    if (limit && limit.ms > 0 && this.wait === undefined) this.startClock(limit)
    return NOT_YET
  }

  /** Resolves once `take` has something else to say than NOT_YET. */
  whenReady(): Promise<void> {
    if (this.unread.length > 0 || this.failure) return Promise.resolve()
    return new Promise((resolve) => this.waiters.push(resolve))
  }

  /** One timer serves move after move, since a new one for each would cost more than a quick bot's move. */
  private startClock(limit: TimeLimit): void {
    this.wait = ++this.waits
    if (this.clock?.limit === limit) return void this.clock.timer.refresh()
    const expire = (wait: number | undefined): void => {
      if (wait !== undefined && wait === this.wait) this.fail(new BotFailure('timeout', limit.reason))
    }
    clearTimeout(this.clock?.timer)
    // One more look at the input first: if we were the ones held up, the answer is waiting there.
    this.clock = { limit, timer: setTimeout(() => setImmediate(expire, this.wait), limit.ms).unref() }
  }

  private wake(): void {
    this.wait = undefined
    for (const resolve of this.waiters.splice(0)) resolve()
  }
}
