import type { SyncBotFactory } from '../../bots/bot.ts'
import { dangerBot } from '../../bots/danger/bot.ts'
import { Driver } from '../../bots/driver.ts'
import { localPilot } from '../../bots/pilot.ts'
import { Referee } from '../../bots/referee.ts'
import { Dice } from '../../core/dice.ts'
import type { Move } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import { LIMITS } from '../../core/limits.ts'
import type { Outcome } from '../../core/result.ts'
import type { Sketch } from '../../core/sketch.ts'
import { clockOf } from '../../core/text.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { GameDefinition, Setup } from '../../games/definition.ts'
import { startGame } from '../../games/setup.ts'
import { standInSeats } from '../input/stand-ins.ts'
import { DeathMap } from './death-map.ts'
import type { TestReport } from './screens.ts'

const GAMES = 30
/** Four agents take more thought than one. */
const TEAM_GAMES = 10
/** It gives up after this much game time with no dot eaten. */
const PATIENCE_MS = 180_000
const TURNS_PER_LAPSE = 20
const LAPSE_TURNS = 2

/** Where there are spare lives, a level can be cleared every time and still cost many. */
function verdictOn(cleared: number, deaths: number): string {
  if (cleared >= GAMES * 0.8) return deaths <= GAMES / 5 ? 'easy' : 'fair'
  return cleared >= GAMES * 0.4 ? 'hard' : 'very hard'
}

/** The danger bot, which now and then looks away and goes straight on. Unless it did, it would hardly ever die. */
const tester: SyncBotFactory = (game) => {
  const bot = dangerBot()(game)
  const dice = Dice.simulated(game.seed)
  let move: Move | undefined
  let turnsAway = 0
  return {
    move(turn) {
      if (turnsAway-- <= 0 && dice.chance(1, TURNS_PER_LAPSE)) turnsAway = LAPSE_TURNS
      if (!move || turnsAway <= 0) move = bot.move(turn)
      return move
    },
  }
}

/** A bot's games on a level. They are played a slice at a time, so that the editor goes on meanwhile. */
export class BotTest {
  readonly sketch: Sketch
  isRunning = true
  readonly deathMap: DeathMap
  private readonly setup: Setup
  private readonly definition: GameDefinition
  private readonly games: number
  private readonly outcomes: Outcome[] = []
  private readonly clearedTicks: number[] = []
  private playing: { readonly game: Game; readonly driver: Driver }

  /** Throws an InputError if the game refuses the level. */
  constructor(sketch: Sketch, setup: Setup) {
    this.sketch = sketch
    this.deathMap = new DeathMap(sketch.rows)
    this.setup = setup
    this.definition = definitionOf(setup.game)
    this.games = this.definition.field ? TEAM_GAMES : GAMES
    this.playing = this.begin()
  }

  /** Whether it is a test of this, whatever it is called now. */
  isOf({ rows, legend }: Sketch, game: GameDefinition, options: Setup['options']): boolean {
    const { sketch, setup } = this
    return (
      game === this.definition &&
      rows.length === sketch.rows.length &&
      rows.every((row, y) => row === sketch.rows[y]) &&
      JSON.stringify(legend) === JSON.stringify(sketch.legend) &&
      Object.entries(options).every(([key, value]) => setup.options[key] === value)
    )
  }

  report(isStale: boolean): TestReport {
    const { games, outcomes, isRunning } = this
    const { field } = this.definition
    const lines = [...(field ? this.teamLines() : this.soloLines()), isStale && 'Before your changes']
    const keyTitle = field ? 'Catches' : 'Deaths'
    return {
      games,
      outcomes: [...outcomes],
      isRunning,
      isStale,
      keyTitle,
      lines: lines.filter((line) => line !== false),
    }
  }

  /** The same bot plays both sides, so a lopsided tally is the level's doing, or chance. */
  private teamLines(): string[] {
    const { outcomes, definition, deathMap } = this
    const count = (wanted: Outcome): number => outcomes.filter((outcome) => outcome === wanted).length
    const [first, second] = definition.teams.map(({ name }) => name)
    return [
      `Wins: ${first} ${count('won')}, ${second} ${count('lost')}`,
      `Draws: ${count('drawn')}`,
      `Catches: ${deathMap.deaths}`,
    ]
  }

  private soloLines(): (string | false)[] {
    const { outcomes, isRunning, clearedTicks } = this
    const { deaths } = this.deathMap
    const { tickMs } = this.definition
    const median = clearedTicks.toSorted((a, b) => a - b)[clearedTicks.length >> 1]
    const stuck = outcomes.filter((outcome) => outcome === 'unfinished').length
    return [
      outcomes.length > 0 ? `Cleared ${clearedTicks.length} of ${outcomes.length}` : isRunning ? 'Playing' : 'Stopped',
      clearedTicks.length > 0 && `Usual time ${clockOf(median * tickMs)}`,
      `Lives lost: ${deaths}`,
      outcomes.length === GAMES && stuck === 0 && `For the bot: ${verdictOn(clearedTicks.length, deaths)}`,
      stuck > 0 && `Gave up in ${stuck}`,
    ]
  }

  playFor(ms: number): void {
    for (const end = performance.now() + ms; this.isRunning && performance.now() < end; ) {
      const { game, driver } = this.playing
      for (const event of driver.step(game) ?? [])
        if (event.type === 'death' || event.type === 'caught') this.deathMap.add(event)
      if (!driver.stop) continue
      if (driver.stop.outcome === 'won') this.clearedTicks.push(game.tick)
      this.isRunning = this.outcomes.push(driver.stop.outcome) < this.games
      if (this.isRunning) this.playing = this.begin()
    }
  }

  /** The seeds are always the same, so that a different result comes from a different level. */
  private begin(): BotTest['playing'] {
    const seed = this.outcomes.length + 1
    const game = startGame({ ...this.setup, seed })
    const rules = { maxTicks: LIMITS.ticks, idleTicks: Math.round(PATIENCE_MS / this.definition.tickMs), stopAfter: 1 }
    const pilots = this.definition.field ? standInSeats({ ...this.setup, seed }) : localPilot(tester, { seed })
    return { game, driver: new Driver(pilots, new Referee(rules, game)) }
  }
}
