import { scramble } from '../core/dice.ts'
import { isMove, type Move } from '../core/direction.ts'
import type { GameEvent } from '../core/events.ts'
import { type Game, isOver } from '../core/game.ts'
import type { Outcome } from '../core/result.ts'
import type { Choice, Question } from '../core/seats.ts'
import { PACMAN_TEAM } from '../core/seats.ts'
import { type Seeding, secretDiceOf } from '../core/secret-dice.ts'
import type { Thoughts } from '../core/thoughts.ts'
import type { AgentView, View } from '../core/view.ts'

export type { Thoughts }

export interface Turn {
  readonly view: View
  /** A copy of the game with other dice. */
  readonly simulate: (seed?: number) => Game
}

/** A ghost bot's turn. A move that is not among the exits leaves the choice to the ghost. */
export interface GhostTurn extends Turn, Choice {}

/** A team bot's turn. It steers both of a team's agents, and the view is this one's. */
export interface TeamTurn extends Turn {
  readonly agent: number
  readonly view: View & { readonly agents: readonly AgentView[]; readonly distances: readonly number[] }
}

/** A bot that answers at once, as the built-in ones do. */
export interface SyncBot<Asked extends Turn = Turn> {
  move(turn: Asked): Move
  /** Worked out on request, so that a bot that is not watched pays nothing. */
  thoughts?(): Thoughts | null
}

/** Called once a game. */
export type SyncBotFactory<Asked extends Turn = Turn> = (game: { readonly seed: number }) => SyncBot<Asked>

/** What a user's module may be. It runs in a process of its own, so it can be waited for. */
export interface Bot<Asked extends Turn = Turn> {
  move(turn: Asked): Move | Promise<Move>
  thoughts?(): Thoughts | null | Promise<Thoughts | null>
}

export type BotFactory<Asked extends Turn = Turn> = (game: {
  readonly seed: number
}) => Bot<Asked> | Promise<Bot<Asked>>

export type GhostBotFactory = BotFactory<GhostTurn>
export type TeamBotFactory = BotFactory<TeamTurn>

/** A bot's fault, which ends its game. */
export class BotFailure extends Error {
  override readonly name = 'BotFailure'
  readonly outcome: Extract<Outcome, 'timeout' | 'crashed' | 'invalid'>

  constructor(outcome: BotFailure['outcome'], reason: string) {
    super(reason)
    this.outcome = outcome
  }
}

/** Under a secret it says nothing of the dice, nor of the other team's seed. */
export function botSeedOf(seeding: Seeding, teamName = PACMAN_TEAM.name): number {
  return secretDiceOf(seeding, teamName)?.below(2 ** 32) ?? scramble(scramble(seeding.seed) ^ 0x2f6b0751) >>> 0
}

/** The view is made only if the bot reads it. Both parts are of the game as it stands, so a turn is not to be kept. */
export function turnOf(game: Game, question?: Question): Turn {
  let view: View | undefined
  const turn: Turn = {
    get view() {
      return (view ??= game.view())
    },
    simulate: (seed = 0) => game.clone(seed),
  }
  return Object.assign(turn, question)
}

/** Makes a move, steps on to a bot's next turn or the end, and returns the events on the way. */
export function playTurn(game: Game, move: Move): GameEvent[] {
  if (!isMove(move)) throw new RangeError(`${String(move)} is not a move`)
  const events = [...game.step(move)]
  while (!game.isTurn && !isOver(game)) {
    if (game.phase !== 'playing') game.skipPause?.()
    const more = game.step(null)
    if (more.length > 0) events.push(...more)
  }
  return events
}
