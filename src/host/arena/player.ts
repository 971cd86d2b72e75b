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
    const { plan, falseStarts } = this.data
    const { bot } = this.entrant
    this.moves = noMoves()
    this.printout = new Printout()
    // The game ends as the bot's first ones ended, without the wait.
    const pilot =
      Atomics.load(falseStarts, this.counterOf(fixture)) === this.allFalseStarts
        ? failingPilot(
            new BotFailure('timeout', startLimit(plan.settings, bot.kind === 'program' && bot.launch.isModule).reason),
          )
        : this.handle.pilot(setup, team)
    return seated(team, this.counting(pilot))
  }

  /** Resolves once the game's output has been heard. */
  async finish(fixture: Fixture, stop: Stop): Promise<void> {
    if (isStartTimeout(stop) && fixture.seedIndex < this.firstSeeds) this.noteFalseStart(fixture)
    await this.handle.settle()
  }

  private get firstSeeds(): number {
    return Math.min(FALSE_STARTS_ALLOWED, this.data.plan.seeds)
  }

  private get allFalseStarts(): number {
    return 2 ** this.firstSeeds - 1
  }

  private counterOf({ venue }: Fixture): number {
    const { entrants, venues } = this.data.plan
    return entrants.indexOf(this.entrant) * venues.length + venues.indexOf(venue)
  }

  private noteFalseStart(fixture: Fixture): void {
    const { firstSeeds, allFalseStarts } = this
    const { plan, falseStarts } = this.data
    const bit = 1 << fixture.seedIndex
    const before = Atomics.or(falseStarts, this.counterOf(fixture), bit)
    const isLast = before !== allFalseStarts && (before | bit) === allFalseStarts
    const hasMore =
      plan.seeds > firstSeeds ||
      plan.sides !== undefined ||
      plan.entrants.filter(({ team }) => team !== this.entrant.team).length > 1
    const seeds = firstSeeds > 1 ? `any of the first ${firstSeeds} seeds` : 'the first seed'
    if (isLast && hasMore) this.say(`(it did not start on ${seeds}, so the rest count as timeouts unplayed)`)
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
