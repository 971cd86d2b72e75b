import { BUILT_IN_BOTS } from '../bots/built-in.ts'
import { seated } from '../bots/driver.ts'
import { packBot } from '../bots/pack/pack.ts'
import { localPilot, NOT_YET, type Pilot } from '../bots/pilot.ts'
import type { Move } from '../core/direction.ts'
import type { Cheat, Game, Input, Inputs, Result } from '../core/game.ts'
import { inputAt, PACMAN_SEAT } from '../core/seats.ts'
import type { Thoughts } from '../core/thoughts.ts'
import type { View } from '../core/view.ts'
import { definitionOf } from '../games/catalogue.ts'
import type { Setup } from '../games/definition.ts'
import type { Device } from './intents.ts'
import { KeyboardPilot } from './keyboard-pilot.ts'
import { People } from './people.ts'
import { MOVE_TO_START } from './picture.ts'
import type { BotChoice, Platform } from './scene.ts'
import type { Telling } from './thinking.ts'

export function builtInBot(name: string, { dangerMap }: Pick<Platform, 'dangerMap'>): BotChoice {
  return { name, isBuiltIn: true, pilot: ({ seed }) => localPilot(BUILT_IN_BOTS[name]({ dangerMap }), seed) }
}

/** Who is flying a game just now. It is Pac-Man's pilot, for a person or a bot, and has the ghosts'. */
export class Controls implements Pilot {
  bot: BotChoice | null = null
  readonly people: People | undefined
  private pilot: Pilot | null = null
  private readonly ghosts: Pilot | undefined
  private readonly setup: Setup
  private readonly keyboard: KeyboardPilot
  private readonly viewOf: () => View
  private cheat: Cheat | null = null
  private hasBegun = false

  /** `viewOf` gives the game as it stands. */
  constructor(setup: Setup, viewOf: () => View, ghostBot?: Platform['ghostBot']) {
    this.viewOf = viewOf
    this.setup = setup
    this.keyboard = new KeyboardPilot(definitionOf(setup.game))
    const by = setup.steering?.by
    this.people = by === 'people' ? new People(viewOf) : undefined
    this.ghosts = by === 'pack' ? localPilot(packBot, setup.seed) : by === 'bot' ? ghostBot?.pilot(setup) : this.people
  }

  /** By seat. */
  get pilots(): Pilot[] {
    return seated(this, this.ghosts)
  }

  /** A user's own bot must see its game from start to end. */
  get isLocked(): boolean {
    return this.bot?.isBuiltIn === false || this.setup.steering?.by === 'bot'
  }

  /** Between people, a rewind or an autopilot would be one's way to cheat the other. */
  get refusesHelp(): boolean {
    return this.isLocked || this.people !== undefined
  }

  /** Nothing moves until the first key, so that it never costs a life to find the keys. */
  get prompt(): string | undefined {
    if (this.people) return this.people.prompt
    return !this.hasBegun && this.viewOf().phase === 'playing' ? MOVE_TO_START : undefined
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

  press(move: Move, isGameRunning: boolean, device?: Device): void {
    this.hasBegun = true
    const isForPacman = this.people?.press(move, device) ?? true
    if (isForPacman && !this.pilot) this.keyboard.press(move, isGameRunning)
  }

  /** Who steered by a tick's inputs, not counting a ghost bot. */
  giverOf(inputs: Inputs): 'person' | 'bot' | undefined {
    if (this.people && Array.isArray(inputs)) return 'person'
    if (inputAt(inputs, PACMAN_SEAT) === null) return undefined
    return this.bot ? 'bot' : 'person'
  }

  useCheat(cheat: Cheat): void {
    if (!this.isLocked) this.cheat = cheat
  }

  next(game: Game, seat: number): Input | typeof NOT_YET {
    const { cheat } = this
    this.cheat = null
    if (cheat) return cheat
    const view = this.viewOf()
    if (view.phase === 'playing' && this.prompt) return NOT_YET
    if (this.pilot) return this.pilot.next(game, seat)
    const input = this.keyboard.next(view)
    // Ticks spent waiting for a key would only be dead time in the replay.
    return input === null && view.phase === 'ready' && view.phaseLength === 0 ? NOT_YET : input
  }

  hear(inputs: Inputs): void {
    this.pilot?.hear?.(inputs)
  }

  end(result: Result): void {
    this.pilot?.end?.(result)
    this.ghosts?.end?.(result)
  }
}
