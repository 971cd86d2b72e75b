import { NOT_YET, type Pilot } from '../../bots/pilot.ts'
import { messageOf } from '../../core/errors.ts'
import { type BotCommand, BotProcess, type ProcessSettings } from './bot-process.ts'

/** Keeps one process of a bot going from game to game, and replaces it when it fails. */
export class ProcessKeeper {
  private readonly command: BotCommand
  private readonly settings: ProcessSettings
  private readonly closing = new Set<Promise<void>>()
  private process: BotProcess | undefined
  private isPlaying = false

  constructor(command: BotCommand, settings: ProcessSettings) {
    this.command = command
    this.settings = settings
  }

  pilot(pilotOf: (process: BotProcess) => Pilot): Pilot {
    // An answer that is still on its way would be taken for the new game's.
    if (this.isPlaying) this.retire()
    this.isPlaying = true
    let process = this.processForGame()
    let pilot = pilotOf(process)
    let hasMoved = false
    const next: Pilot['next'] = (game) => {
      try {
        const input = pilot.next(game)
        hasMoved ||= input !== null && input !== NOT_YET
        return input
      } catch (error) {
        // A process may exit or babble once a game is over, and the next game is not to blame for that.
        if (hasMoved || process.games === 1 || !process.channel.hasFailed || process !== this.process) throw error
        if (!process.hasQuit) this.settings.onOutput?.(`(restarted between games: ${messageOf(error)})`)
        process = this.processForGame()
        pilot = pilotOf(process)
        return next(game)
      }
    }
    return {
      next,
      whenReady: () => process.channel.whenReady(),
      thoughts: () => pilot.thoughts?.() ?? null,
      end: (result) => {
        if (process === this.process) this.isPlaying = false
        pilot.end?.(result)
      },
    }
  }

  async close(): Promise<void> {
    this.retire()
    await Promise.all(this.closing)
  }

  private processForGame(): BotProcess {
    if (this.process?.channel.hasFailed) this.retire()
    this.process ??= new BotProcess(this.command, this.settings)
    this.process.beginGame()
    return this.process
  }

  private retire(): void {
    if (!this.process) return
    const closed = this.process.close().finally(() => this.closing.delete(closed))
    this.closing.add(closed)
    this.process = undefined
  }
}
