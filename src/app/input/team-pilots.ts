import type { NOT_YET, Pilot } from '../../bots/pilot.ts'
import { isMove, type Move } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import type { Result } from '../../core/result.ts'
import { FIRST_SEAT, type Input } from '../../core/seats.ts'
import type { Thoughts } from '../../core/thoughts.ts'
import { seatsOf } from '../../games/modes.ts'
import type { Playthrough } from '../play/playthrough.ts'
import type { BotChoice } from '../scene.ts'
import { KeyboardPilot } from './keyboard-pilot.ts'
import { standInFor } from './stand-ins.ts'

/** A slow seat stands still for one round in so many. */
const ROUNDS_PER_REST = 4

/** A person's keys for one agent. */
class AgentKeys extends KeyboardPilot {
  private blocked: Input = null

  /** A blocked move on its turn would stop the agent. Given a tick later, it is a turn to take at the next opening. */
  inputFor(game: Game, seat: number): Input {
    const { blocked } = this
    this.blocked = null
    if (!game.questionFor(seat)) return blocked
    const input = this.next(game.view(seat))
    if (game.legalMoves(seat).some((move) => move === input)) return input
    this.blocked = input
    return null
  }
}

/** The pilots of two equal teams: people, and a bot for each team's other seats. */
export class TeamPilots implements Pilot {
  private readonly playthrough: Playthrough
  private readonly keys = new Map<number, AgentKeys>()
  /** By team. */
  private readonly bots: Pilot[]
  /** Whether the first team's bot has the player's seat too. */
  private isHandedOver = false
  private asked: Pilot | undefined

  /** Without a `rival`, the second team has a stand-in. */
  constructor(playthrough: Playthrough, rival?: BotChoice) {
    const { definition, mode } = playthrough
    this.playthrough = playthrough
    for (const seat of [...seatsOf(mode, 'player'), ...seatsOf(mode, 'person')])
      this.keys.set(seat, new AgentKeys(definition))
    this.bots = [this.pilotFor(0), this.pilotFor(1, rival)]
  }

  /** Gives the first team to a bot, or with null, its first seat back to the player. */
  handTo(bot: BotChoice | null): void {
    this.isHandedOver = bot !== null
    this.bots[0] = this.pilotFor(0, bot)
    this.keys.get(FIRST_SEAT)?.clear()
  }

  /** After a rewind, what the stand-in remembers is of a future that was taken back. */
  restartRival(): void {
    this.bots[1] = this.pilotFor(1)
  }

  press(seat: number, move: Move, isGameRunning: boolean): void {
    this.keysFor(seat)?.press(move, isGameRunning)
  }

  next(game: Game, seat: number): Input | typeof NOT_YET {
    const keys = this.keysFor(seat)
    const bot = this.bots[this.playthrough.definition.teams.findIndex(({ seats }) => seats.includes(seat))]
    if (game.questionFor(seat)) this.asked = keys ? undefined : bot
    if (keys) return keys.inputFor(game, seat)
    const input = bot.next(game, seat)
    const { pilots } = this.playthrough.mode
    const rests = pilots[seat] === 'slow' && Math.floor(game.tick / pilots.length) % ROUNDS_PER_REST === 0
    return rests && isMove(input) ? 'stay' : input
  }

  thoughts(): Thoughts | null {
    return this.asked?.thoughts?.() ?? null
  }

  end(result: Result): void {
    for (const bot of this.bots) bot.end?.(result)
  }

  private keysFor(seat: number): AgentKeys | undefined {
    return seat === FIRST_SEAT && this.isHandedOver ? undefined : this.keys.get(seat)
  }

  private pilotFor(team: number, bot?: BotChoice | null): Pilot {
    const { definition, setup } = this.playthrough
    return (bot ?? standInFor(definition.teams[team])).pilot(setup)
  }
}
