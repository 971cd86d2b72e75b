import { setImmediate } from 'node:timers/promises'
import { NOT_YET, type Pilot } from '../../bots/pilot.ts'
import type { StopRules } from '../../bots/referee.ts'
import { messageOf } from '../../core/errors.ts'
import type { Inputs } from '../../core/game.ts'
import type { Setup } from '../../games/definition.ts'
import { type BotCommand, BotProcess, type ProcessSettings } from './bot-process.ts'

/** Time to save what it has learnt, after its input closes. */
const GRACE_MS = 1000
/** A program that ignores the end of its input would otherwise cost a second in every game. */
const SHORT_GRACE_MS = 20
const LINGERINGS_ALLOWED = 3

/** How one kind of bot is run. */
export interface Hosting {
  /** Whether a process may go on to another game. */
  readonly isReused: boolean
  commandFor(setup: Setup): BotCommand
  pilotOf(process: BotProcess, setup: Setup, stopRules?: StopRules): Pilot
}

/** Sees that a bot has a process for each game, and ends those that it is done with. */
export class ProcessKeeper {
  private readonly hosting: Hosting
  private readonly settings: ProcessSettings
  private readonly closing = new Set<Promise<void>>()
  private process: BotProcess | undefined
  private isPlaying = false
  private lingerings = 0

  constructor(hosting: Hosting, settings: ProcessSettings) {
    this.hosting = hosting
    this.settings = settings
  }

  pilot(setup: Setup, stopRules?: StopRules): Pilot {
    const { hosting } = this
    // An answer that is still on its way would be taken for the new game's.
    if (this.isPlaying) this.retire()
    this.isPlaying = true
    let process = this.processFor(setup)
    let pilot = hosting.pilotOf(process, setup, stopRules)
    let hasMoved = false
    const beforeFirstMove: Inputs[] = []
    const next: Pilot['next'] = (game, seat) => {
      try {
        const input = pilot.next(game, seat)
        hasMoved ||= input !== null && input !== NOT_YET
        return input
      } catch (error) {
        // A process may exit or babble once a game is over, and the next game is not to blame for that.
        if (hasMoved || process.games === 1 || !process.channel.hasFailed || process !== this.process) throw error
        if (!process.hasQuit) this.settings.onOutput?.(`(restarted between games: ${messageOf(error)})`)
        process = this.processFor(setup)
        pilot = hosting.pilotOf(process, setup, stopRules)
        for (const inputs of beforeFirstMove) pilot.hear?.(inputs)
        return next(game, seat)
      }
    }
    return {
      next,
      whenReady: () => process.channel.whenReady(),
      thoughts: () => pilot.thoughts?.() ?? null,
      hear(inputs) {
        if (!hasMoved) beforeFirstMove.push(inputs)
        pilot.hear?.(inputs)
      },
      end: (result) => {
        pilot.end?.(result)
        if (process !== this.process) return
        this.isPlaying = false
        if (!hosting.isReused || process.channel.hasFailed) this.retire()
      },
    }
  }

  async settle(): Promise<void> {
    // What it printed comes by another pipe than its last move.
    await Promise.all([setImmediate(), ...this.closing])
  }

  async close(): Promise<void> {
    this.retire()
    await Promise.all(this.closing)
  }

  private processFor(setup: Setup): BotProcess {
    if (this.process?.channel.hasFailed) this.retire()
    this.process ??= new BotProcess(this.hosting.commandFor(setup), this.settings)
    this.process.beginGame()
    return this.process
  }

  private retire(): void {
    if (!this.process) return
    const graceMs = this.lingerings < LINGERINGS_ALLOWED ? GRACE_MS : SHORT_GRACE_MS
    const closed: Promise<void> = this.process.close(graceMs).then((hasLingered) => {
      this.lingerings = hasLingered ? this.lingerings + 1 : 0
      this.closing.delete(closed)
    })
    this.closing.add(closed)
    this.process = undefined
  }
}
