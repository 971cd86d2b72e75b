import { STAND_INS } from '../../bots/built-in.ts'
import { type Seat, seated } from '../../bots/driver.ts'
import { NOT_YET, type Pilot } from '../../bots/pilot.ts'
import type { Move } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import type { Result } from '../../core/result.ts'
import type { Cheat, Input, Inputs } from '../../core/seats.ts'
import { FIRST_SEAT, inputAt } from '../../core/seats.ts'
import type { Thoughts } from '../../core/thoughts.ts'
import type { View } from '../../core/view.ts'
import type { Setup } from '../../games/definition.ts'
import { type Mode, needsUserBot, type PilotKind } from '../../games/modes.ts'
import { MOVE_TO_START } from '../picture/picture.ts'
import type { ToldThoughts } from '../picture/thinking.ts'
import type { Playthrough } from '../play/playthrough.ts'
import { type BotChoice, namedBotsOf, type Platform } from '../scene.ts'
import type { Device } from './intents.ts'
import { KeyboardPilot } from './keyboard-pilot.ts'
import { People } from './people.ts'
import { builtInBot } from './stand-ins.ts'
import { TeamPilots } from './team-pilots.ts'

type Choices = Pick<Platform, 'bot' | 'teamBots' | 'ghostBot' | 'devices'>

/** Who is flying a game just now. It is the first seat's pilot, for a person or a bot, and has those of the others. */
export class Controls implements Pilot {
  bot: BotChoice | null = null
  /** The bot that a command has named to play this game from its start. */
  readonly named: BotChoice | undefined
  readonly people: People | undefined
  readonly seats: readonly Seat[]
  /** Present where two teams play, and then it flies every seat. */
  private readonly teams: TeamPilots | undefined
  /** The bot that a command has named for the second team. */
  private readonly rival: BotChoice | undefined
  private pilot: Pilot | null = null
  private readonly setup: Setup
  private readonly mode: Mode
  private readonly keyboard: KeyboardPilot
  private readonly viewOf: () => View
  private cheat: Cheat | null = null
  private hasBegun = false

  /** `viewOf` gives the game as it stands, and `owned` is what each person steered with before. */
  constructor(playthrough: Playthrough, viewOf: () => View, choices: Choices = {}, owned?: readonly Device[]) {
    const { setup, definition, mode, game } = playthrough
    const takesNamed = game.tick === 0 && mode.pilots[FIRST_SEAT] !== 'person'
    const [named, rival] = takesNamed ? namedBotsOf(choices, definition) : []
    this.named = named
    this.rival = rival
    this.teams = definition.field && new TeamPilots(playthrough, rival)
    this.viewOf = viewOf
    this.setup = setup
    this.mode = mode
    this.keyboard = new KeyboardPilot(definition)
    this.people = mode.pilots.includes('person')
      ? new People(mode, viewOf, { owned, atHand: choices.devices })
      : undefined
    this.seats = definition.teams.flatMap((team) => {
      if (this.teams) return seated(team, this)
      const botOf = (kind: PilotKind): Pilot | undefined =>
        (kind === 'bot' ? choices.ghostBot : builtInBot(kind, {}, team))?.pilot(setup)
      let bot: Pilot | undefined
      const pilotOf = (kind: PilotKind): Pilot | undefined => (kind === 'person' ? this.people : (bot ??= botOf(kind)))
      return team.seats.flatMap((seat) => {
        const pilot = seat === FIRST_SEAT ? this : seat in mode.pilots && pilotOf(mode.pilots[seat])
        return pilot ? { seat, team, pilot } : []
      })
    })
  }

  /** A user's own bot must see its game from start to end, and a save cannot name an opponent. */
  get isLocked(): boolean {
    return this.bot?.isBuiltIn === false || this.rival !== undefined || needsUserBot(this.mode)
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

  /** Present if a command has named a bot for either team: who plays for each. A person has no name. */
  get teamNames(): (string | undefined)[] | undefined {
    return this.teams && (this.named ?? this.rival) && [this.bot?.name, this.rival?.name ?? STAND_INS.team]
  }

  get telling(): ToldThoughts | undefined {
    return this.bot ? { name: this.bot.name, thoughts: this.thoughts() } : undefined
  }

  thoughts(): Thoughts | null {
    return (this.teams ?? this.pilot)?.thoughts?.() ?? null
  }

  /** With null, to the player. */
  handTo(bot: BotChoice | null): void {
    this.bot = bot
    this.hasBegun ||= bot !== null
    if (this.teams) return this.teams.handTo(bot)
    this.pilot = bot?.pilot(this.setup) ?? null
    this.keyboard.clear()
  }

  /** The game has gone back, so no bot may keep what it remembers. */
  forgetFuture(): void {
    this.handTo(this.bot)
    this.teams?.restartRival()
  }

  press(move: Move, isGameRunning: boolean, device?: Device): void {
    this.hasBegun = true
    const seat = this.people ? this.people.seatOf(device) : FIRST_SEAT
    if (seat === undefined) return
    if (this.teams) this.teams.press(seat, move, isGameRunning)
    else if (seat !== FIRST_SEAT) this.people?.press(seat, move)
    else if (!this.pilot) this.keyboard.press(move, isGameRunning)
  }

  /** Who steered by a tick's inputs, not counting a ghost bot. */
  giverOf(inputs: Inputs): 'person' | 'bot' | undefined {
    if (this.people && Array.isArray(inputs)) return 'person'
    if (inputAt(inputs, FIRST_SEAT) === null) return undefined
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
    const pilot = this.teams ?? this.pilot
    if (pilot) return pilot.next(game, seat)
    const input = this.keyboard.next(view)
    // Ticks spent waiting for a key would only be dead time in the replay.
    return input === null && view.phase === 'ready' && view.phaseLength === 0 ? NOT_YET : input
  }

  end(result: Result): void {
    const pilot = this.teams ?? this.pilot
    pilot?.end?.(result)
  }
}
