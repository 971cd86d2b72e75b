import { BUILT_IN_BOTS } from '../bots/built-in.ts'
import { localPilot, NOT_YET, type Pilot } from '../bots/pilot.ts'
import type { Move } from '../core/direction.ts'
import type { Cheat, Game, Input, Inputs, Result } from '../core/game.ts'
import type { Thoughts } from '../core/thoughts.ts'
import type { View } from '../core/view.ts'
import { definitionOf } from '../games/catalogue.ts'
import type { Setup } from '../games/definition.ts'
import { KeyboardPilot } from './keyboard-pilot.ts'
import type { BotChoice, Platform } from './scene.ts'
import type { Telling } from './thinking.ts'

export function builtInBot(name: string, { dangerMap }: Pick<Platform, 'dangerMap'>): BotChoice {
  return { name, isBuiltIn: true, pilot: ({ seed }) => localPilot(BUILT_IN_BOTS[name]({ dangerMap }), seed) }
}

/** Who is flying a game just now: the player or a bot. */
export class Controls implements Pilot {
  bot: BotChoice | null = null
  private pilot: Pilot | null = null
  private readonly setup: Setup
  private readonly keyboard: KeyboardPilot
  private readonly viewOf: () => View
  private cheat: Cheat | null = null
  private hasBegun = false

  /** `viewOf` gives the game as it stands. */
  constructor(setup: Setup, viewOf: () => View) {
    this.viewOf = viewOf
    this.setup = setup
    this.keyboard = new KeyboardPilot(definitionOf(setup.game))
  }

  /** A user's own bot must see its game from start to end. */
  get isLocked(): boolean {
    return this.bot?.isBuiltIn === false
  }

  /** Nothing moves until the first key, so that it never costs a life to find the keys. */
  get isAwaitingKey(): boolean {
    return !this.hasBegun && this.viewOf().phase === 'playing'
  }

  get telling(): Telling | undefined {
    return this.bot ? { name: this.bot.name, thoughts: this.thoughts() } : undefined
  }

  thoughts(): Thoughts | null {
    return this.pilot?.thoughts?.() ?? null
  }

  /** With null, to the player. */
  handTo(bot: BotChoice | null): void {
    this.bot = bot
    this.hasBegun ||= bot !== null
    this.pilot = bot?.pilot(this.setup) ?? null
    this.keyboard.clear()
  }

  press(move: Move, isGameRunning: boolean): void {
    this.hasBegun = true
    if (!this.pilot) this.keyboard.press(move, isGameRunning)
  }

  useCheat(cheat: Cheat): void {
    if (!this.isLocked) this.cheat = cheat
  }

  next(game: Game, seat: number): Input | typeof NOT_YET {
    const { cheat } = this
    this.cheat = null
    if (cheat) return cheat
    if (this.pilot) return this.pilot.next(game, seat)
    if (this.isAwaitingKey) return NOT_YET
    const view = this.viewOf()
    const input = this.keyboard.next(view)
    // Ticks spent waiting for a key would only be dead time in the replay.
    return input === null && view.phase === 'ready' && view.phaseLength === 0 ? NOT_YET : input
  }

  hear(inputs: Inputs): void {
    this.pilot?.hear?.(inputs)
  }

  end(result: Result): void {
    this.pilot?.end?.(result)
  }
}
