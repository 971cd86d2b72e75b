import { setImmediate } from 'node:timers/promises'
import { botSeedOf } from '../../bots/bot.ts'
import { NOT_YET, type Pilot } from '../../bots/pilot.ts'
import { messageOf } from '../../core/errors.ts'
import type { Team } from '../../core/seats.ts'
import type { Setup } from '../../games/definition.ts'
import { BotProcess, type ProcessSettings } from './bot-process.ts'
import type { BotRoom } from './isolation/room.ts'
import { pythonPath } from './python.ts'
import { type PilotSettings, remotePilot } from './remote-pilot.ts'
import type { Launch } from './spec.ts'

/** Time to save what it has learnt, after its input closes. */
const GRACE_MS = 1000
/** A program that ignores the end of its input would otherwise cost a second in every game. */
const SHORT_GRACE_MS = 20
const LINGERINGS_ALLOWED = 3

export interface ProgramSettings extends ProcessSettings, PilotSettings {
  /** Whether one process plays game after game. */
  readonly keepState?: boolean
}

/** A user's bot, in any language. It sees that there is a process for each game, and ends those that it is done with. */
export class Program {
  private readonly launch: Launch
  private readonly newRoom: () => BotRoom
  private readonly settings: ProgramSettings
  private readonly closing = new Set<Promise<void>>()
  private process: BotProcess | undefined
  /** It lasts for as long as the process, or with `keepState` for all of them. */
  private room: BotRoom | undefined
  private isPlaying = false
  private lingerings = 0

  constructor(launch: Launch, newRoom: () => BotRoom, settings: ProgramSettings) {
    this.launch = launch
    this.newRoom = newRoom
    this.settings = settings
  }

  pilot(setup: Setup, team?: Team): Pilot {
    // An answer that is still on its way would be taken for the new game's.
    if (this.isPlaying) this.retire()
    this.isPlaying = true
    let { process, pilot } = this.begin(setup, team)
    let hasMoved = false
    const next: Pilot['next'] = (game, seat) => {
      try {
        const input = pilot.next(game, seat)
        hasMoved ||= input !== null && input !== NOT_YET
        return input
      } catch (error) {
        // A process may exit or babble once a game is over, and the next game is not to blame for that.
        if (hasMoved || process.games === 1 || !process.channel.hasFailed || process !== this.process) throw error
        if (!process.hasQuit) this.settings.onOutput?.(`(restarted between games: ${messageOf(error)})`)
        ;({ process, pilot } = this.begin(setup, team))
        return next(game, seat)
      }
    }
    return {
      next,
      whenReady: () => process.channel.whenReady(),
      thoughts: () => pilot.thoughts?.() ?? null,
      end: (result) => {
        pilot.end?.(result)
        if (process !== this.process) return
        this.isPlaying = false
        if (!this.settings.keepState || process.channel.hasFailed) this.retire()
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
    this.room?.leave()
  }

  private begin(setup: Setup, team?: Team): { process: BotProcess; pilot: Pilot } {
    const { launch } = this
    const settings = { ...this.settings, team }
    if (this.process?.channel.hasFailed) this.retire()
    const process = (this.process ??= new BotProcess(
      withSeed(launch, botSeedOf(setup, settings.team?.name)),
      (this.room ??= this.newRoom()),
      settings,
    ))
    process.beginGame()
    return { process, pilot: remotePilot(process.channel, setup, settings, process.games === 1, launch.isModule) }
  }

  private retire(): void {
    if (!this.process) return
    const left = this.settings.keepState ? undefined : this.room
    if (left) this.room = undefined
    const graceMs = this.lingerings < LINGERINGS_ALLOWED ? GRACE_MS : SHORT_GRACE_MS
    const closed: Promise<void> = this.process.close(graceMs).then((hasLingered) => {
      this.lingerings = hasLingered ? this.lingerings + 1 : 0
      left?.leave()
      this.closing.delete(closed)
    })
    this.closing.add(closed)
    this.process = undefined
  }
}

function withSeed(launch: Launch, seed: number): Launch {
  return { ...launch, env: { ...launch.env, PACGUM_SEED: String(seed), PYTHONPATH: pythonPath() } }
}
