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
import type { Setup } from '../../games/definition.ts'
import { startGame } from '../../games/setup.ts'
import { DeathMap } from './death-map.ts'
import type { TestReport } from './screens.ts'

const GAMES = 30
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
  private readonly tickMs: number
  private readonly outcomes: Outcome[] = []
  private readonly clearedTicks: number[] = []
  private playing: { readonly game: Game; readonly driver: Driver }

  /** Throws an InputError if the game refuses the level. */
  constructor(sketch: Sketch, setup: Setup) {
    this.sketch = sketch
    this.deathMap = new DeathMap(sketch.rows)
    this.setup = setup
    this.tickMs = definitionOf(setup.game).tickMs
    this.playing = this.begin()
  }

  reportOn(sketch: Sketch): TestReport {
    const { outcomes, isRunning, clearedTicks, deathMap, tickMs } = this
    const { deaths } = deathMap
    const isStale = sketch !== this.sketch
    const median = clearedTicks.toSorted((a, b) => a - b)[clearedTicks.length >> 1]
    const stuck = outcomes.filter((outcome) => outcome === 'unfinished').length
    const lines = [
      outcomes.length > 0 ? `Cleared ${clearedTicks.length} of ${outcomes.length}` : isRunning ? 'Playing' : 'Stopped',
      clearedTicks.length > 0 && `Usual time ${clockOf(median * tickMs)}`,
      `Lives lost: ${deaths}`,
      outcomes.length === GAMES && stuck === 0 && `For the bot: ${verdictOn(clearedTicks.length, deaths)}`,
      stuck > 0 && `Gave up in ${stuck}`,
      isStale && 'Before your changes',
    ]
    return { games: GAMES, outcomes: [...outcomes], isRunning, isStale, lines: lines.filter((line) => line !== false) }
  }

  playFor(ms: number): void {
    for (const end = performance.now() + ms; this.isRunning && performance.now() < end; ) {
      const { game, driver } = this.playing
      for (const event of driver.step(game) ?? []) if (event.type === 'death') this.deathMap.add(event)
      if (!driver.stop) continue
      if (driver.stop.outcome === 'won') this.clearedTicks.push(game.tick)
      this.isRunning = this.outcomes.push(driver.stop.outcome) < GAMES
      if (this.isRunning) this.playing = this.begin()
    }
  }

  /** The seeds are always the same, so that a different result comes from a different level. */
  private begin(): BotTest['playing'] {
    const seed = this.outcomes.length + 1
    const game = startGame({ ...this.setup, seed })
    const rules = { maxTicks: LIMITS.ticks, idleTicks: Math.round(PATIENCE_MS / this.tickMs), stopAfter: 1 }
    return { game, driver: new Driver(localPilot(tester, { seed }), new Referee(rules, game)) }
  }
}
