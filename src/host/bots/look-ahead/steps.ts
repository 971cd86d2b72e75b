import { playTurn } from '../../../bots/bot.ts'
import type { Agents } from '../../../core/agents.ts'
import type { Move } from '../../../core/direction.ts'
import { InputError } from '../../../core/errors.ts'
import { type Events, NO_EVENTS } from '../../../core/events.ts'
import type { Game } from '../../../core/game.ts'
import type { Choice } from '../../../core/seats.ts'

/** Who makes a step: one agent, Pac-Man for a whole turn, or the clock for a tick with no input. */
export type Mover = number | 'turn' | 'tick'

export interface Step {
  readonly by: Mover
  readonly move: Move
}

/** A new game, and what happened on the way to it. */
export interface Played {
  readonly game: Game
  readonly events: Events
}

export function agentsOf(game: Game, member: keyof Agents<Game>): Agents<Game> {
  if (member in game) return game
  if (member === 'withAgentAt') throw new InputError('an agent can be placed only in capture')
  throw new InputError(
    "agents move one at a time only in berkeley and capture: here, find the legal moves from a copy's view, and play whole turns",
  )
}

export function afterStep(from: Game, by: Mover, move: Move): Played {
  if (typeof by === 'number') return { game: agentsOf(from, 'successor').successor(by, move), events: NO_EVENTS }
  const game = from.clone()
  return { game, events: by === 'turn' ? playTurn(game, move) : game.step(null) }
}

/** What a ghost bot would be asked before the next tick. */
export function choicesIn(game: Game): Choice[] {
  const choices: Choice[] = []
  for (let ghost = 0; ghost < game.ghostCount; ghost++) {
    const choice = game.choiceOf?.(ghost)
    if (choice) choices.push(choice)
  }
  return choices
}
