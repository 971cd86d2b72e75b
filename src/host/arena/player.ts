import { BotFailure } from '../../bots/bot.ts'
import { type Seat, seated } from '../../bots/driver.ts'
import { NOT_YET, type Pilot } from '../../bots/pilot.ts'
import type { Stop } from '../../core/result.ts'
import type { Team } from '../../core/seats.ts'
import type { Setup } from '../../games/definition.ts'
import { type BotHandle, failingPilot, openBot } from '../bots/open.ts'
import { isStartTimeout, startLimit } from '../bots/time-limits.ts'
import { Printout } from './game-log.ts'
import type { Entrant, Fixture } from './plan.ts'
import type { MoveCounts, WorkerData } from './worker-messages.ts'

/** A program that never flushes would otherwise cost the whole start timeout on every seed. */
const FALSE_STARTS_ALLOWED = 5
/** A count of false starts is set to these, which it could never reach or come back from. */
const [HAS_STARTED, GIVEN_UP] = [-(2 ** 30), 2 ** 30]

const noMoves = (): MoveCounts => ({ timed: 0, totalMs: 0, mostMs: 0, choices: 0, astray: 0 })

/** One entrant in one worker, where it plays a game at a time. */
export class EntrantPlayer {
  /** Both are of its latest game. */
  moves = noMoves()
  printout = new Printout()
  readonly handle: BotHandle
  private readonly data: WorkerData
  private readonly entrant: Entrant
  private readonly say: (line: string) => void

  constructor(data: WorkerData, entrant: Entrant, wantsThoughts: boolean, say: (line: string) => void) {
    this.data = data
    this.entrant = entrant
    this.say = say
    this.handle = openBot(entrant.bot, {
      ...data.plan.settings,
      skipsThoughts: !wantsThoughts,
      onOutput: (line) => {
        if (data.archiveFolder !== undefined) this.printout.add(line)
        if (!data.isQuiet) say(line)
      },
      onMove: (ms) => {
        this.moves.timed++
        this.moves.totalMs += ms
        this.moves.mostMs = Math.max(this.moves.mostMs, ms)
      },
    })
  }

  seats(setup: Setup, fixture: Fixture, team: Team): Seat[] {
    this.moves = noMoves()
    this.printout = new Printout()
    return seated(team, this.counting(this.isGivenUp(fixture) ? this.falseStart() : this.handle.pilot(setup, team)))
  }

  /** Resolves once the game's output has been heard. */
  async finish(fixture: Fixture, stop: Stop): Promise<void> {
    const [{ falseStarts }, counter] = [this.data, this.counterOf(fixture)]
    if (isStartTimeout(stop)) Atomics.add(falseStarts, counter, 1)
    else if (this.moves.timed > 0) Atomics.store(falseStarts, counter, HAS_STARTED)
    await this.handle.settle()
  }

  private counterOf({ venue }: Fixture): number {
    const { entrants, venues } = this.data.plan
    return entrants.indexOf(this.entrant) * venues.length + venues.indexOf(venue)
  }

  private isGivenUp(fixture: Fixture): boolean {
    const [{ falseStarts }, counter] = [this.data, this.counterOf(fixture)]
    if (Atomics.load(falseStarts, counter) < FALSE_STARTS_ALLOWED) return false
    if (Atomics.exchange(falseStarts, counter, GIVEN_UP) < GIVEN_UP)
      this.say(
        `(it started in none of its first ${FALSE_STARTS_ALLOWED} games, so the rest count as timeouts unplayed)`,
      )
    return true
  }

  /** The game ends as the bot's first ones ended, without the wait. */
  private falseStart(): Pilot {
    const { bot } = this.entrant
    const { reason } = startLimit(this.data.plan.settings, bot.kind === 'program' && bot.launch.isModule)
    return failingPilot(new BotFailure('timeout', reason))
  }

  /** A move that is no exit is allowed, so only a count can show a bot that never steers. */
  private counting(pilot: Pilot): Pilot {
    const next: Pilot['next'] = (game, seat) => {
      const input = pilot.next(game, seat)
      const exits = input === null || input === NOT_YET ? undefined : game.questionFor(seat)?.exits
      if (exits) this.moves.choices++
      if (exits?.every((exit) => exit !== input)) this.moves.astray++
      return input
    }
    return { ...pilot, next }
  }
}
