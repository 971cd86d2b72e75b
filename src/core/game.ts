import type { Agents } from './agents.ts'
import type { Direction } from './direction.ts'
import type { Events } from './events.ts'
import type { Choice, Inputs, Question } from './seats.ts'
import type { Senses } from './senses.ts'
import type { Transfer } from './transfer.ts'
import type { Phase, View } from './view.ts'

/** All that it takes to play, record and rank a game. */
export interface Playable {
  readonly phase: Phase
  readonly tick: number
  readonly level: number
  readonly score: number
  readonly lives: number
  readonly deaths: number
  readonly dotsLeft: number
  /** The last direction asked for, or NONE. */
  readonly request: Direction
  /** Present where players take turns at games of their own: each one's score. */
  readonly scores?: readonly number[]
  /** Plays one tick, and returns its events. A game that is over stays as it is. */
  step(inputs?: Inputs): Events
  /** Where agents have views of their own, with a number it is that agent's. */
  view(agent?: number): View
  /** An independent copy with the same future, or with a seed, one whose future chance is all different. */
  clone(seed?: number): Playable
  /** Undefined unless a bot in this seat is asked for a move before the next step. */
  questionFor(seat: number): Question | undefined
  /** The game without what this seat cannot see, which may be the game itself. A bot's view and copies come from it. */
  seenBy(seat: number): Playable
  /** Gives or takes its position, which is all that changes in play but for the dice. */
  transfer(transfer: Transfer): void
}

/** A game as the library and a bot get it. */
export interface Game extends Playable, Senses, Agents<Game> {
  clone(seed?: number): Game
  seenBy(seat: number): Game
  /**
   * The same text for equal positions, on which the same moves and dice would bring the same events and points. It leaves
   * out the dice, the score, the deaths, the tick and the time left, and takes Pac-Man to be given a move on each turn.
   */
  key(): string
  /** Present if it has long pauses. In one it does at once what steps with no input would, up to the last tick. */
  skipPause?(): void
  /** Present if its ghosts can be steered: the question for this one's seat. */
  choiceOf?(ghost: number): Choice | undefined
}

export function isOver({ phase }: { readonly phase: Phase }): boolean {
  return phase === 'won' || phase === 'lost' || phase === 'drawn'
}
