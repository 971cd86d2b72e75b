import { scramble } from '../core/dice.ts'
import { isMove, type Move } from '../core/direction.ts'
import type { GameEvent } from '../core/events.ts'
import { type Choice, type Game, isOver, type Outcome, type Result } from '../core/game.ts'
import { choiceAt, PACMAN_SEAT } from '../core/seats.ts'
import type { Thoughts } from '../core/thoughts.ts'
import type { View } from '../core/view.ts'

export type { Thoughts }

export interface Turn {
  readonly view: View
  /** A copy of the game with other dice. */
  readonly simulate: (seed?: number) => Game
}

/** A ghost bot's turn. A move that is not among the exits leaves the choice to the ghost. */
export interface GhostTurn extends Turn, Choice {}

export interface Bot<Asked extends Turn = Turn> {
  move(turn: Asked): Move
  /** Worked out on request, so that a bot that is not watched pays nothing. */
  thoughts?(): Thoughts | null
}

/** Called once a game. */
export type BotFactory<Asked extends Turn = Turn> = (game: { readonly seed: number }) => Bot<Asked>

/** What a user's module may be. It runs in a process of its own, so it can be waited for. */
export interface ModuleBot<Asked extends Turn = Turn> {
  move(turn: Asked): Move | Promise<Move>
  thoughts?(): Thoughts | null | Promise<Thoughts | null>
}

export type ModuleBotFactory<Asked extends Turn = Turn> = (game: {
  readonly seed: number
}) => ModuleBot<Asked> | Promise<ModuleBot<Asked>>

export type GhostBotFactory = ModuleBotFactory<GhostTurn>

/** A bot's fault, which ends its game. */
export class BotFailure extends Error {
  override readonly name = 'BotFailure'
  readonly outcome: Extract<Outcome, 'timeout' | 'crashed' | 'invalid'>

  constructor(outcome: BotFailure['outcome'], reason: string) {
    super(reason)
    this.outcome = outcome
  }
}

/** Whether the bot, and not the game, ended it. */
export function isBotFailure({ outcome }: Result): boolean {
  return outcome === 'timeout' || outcome === 'crashed' || outcome === 'invalid'
}

export function botSeedOf(gameSeed: number): number {
  return scramble(scramble(gameSeed) ^ 0x2f6b0751) >>> 0
}

/** The view is made only if the bot reads it. Both parts are of the game as it stands, so a turn is not to be kept. */
export function turnOf(game: Game, seat = PACMAN_SEAT): Turn {
  let view: View | undefined
  const turn: Turn = {
    get view() {
      return (view ??= game.view())
    },
    simulate: (seed = 0) => game.clone(seed),
  }
  return seat === PACMAN_SEAT ? turn : Object.assign(turn, choiceAt(game, seat))
}

/** Makes a move, steps on to a bot's next turn or the end, and returns the events on the way. */
export function playTurn(game: Game, move: Move): GameEvent[] {
  if (!isMove(move)) throw new RangeError(`${String(move)} is not a move`)
  const events = [...game.step(move)]
  while (!game.isTurn && !isOver(game)) events.push(...game.step(null))
  return events
}
