import type { Messages } from '../../../bots/protocol.ts'
import type { Question } from '../../../core/seats.ts'
import { type Changes, Sender } from '../../../core/transfer.ts'
import type { Setup } from '../../../games/definition.ts'

/** A module's runner reads and answers on this one, which leaves the standard three to the bot. */
export const MODULE_DESCRIPTOR = 3

/** The line that it sends before a game's first move is begun. */
export const LOADED = '"loaded"'

export interface ModuleStart {
  readonly type: 'start'
  /** Without the game's seed and secret. */
  readonly setup: Setup
  /** The bot's own. */
  readonly seed: number
  readonly wantsThoughts: boolean
}

export interface ModuleTurn {
  readonly type: 'turn'
  readonly turn: number
  readonly position: Changes
  readonly question: Question
}

export type ModuleMessage = ModuleStart | ModuleTurn | { readonly type: 'end' }

/** The protocol's messages, with what the runner needs to make the views itself. */
export function moduleMessages(setup: Setup, seed: number, wantsThoughts: boolean): Messages {
  const sender = new Sender()
  return {
    start: (): ModuleStart => ({
      type: 'start',
      setup: { ...setup, seed: 0, secret: undefined },
      seed,
      wantsThoughts,
    }),
    turn: (turn, seen, question): ModuleTurn => ({ type: 'turn', turn, position: sender.changesIn(seen), question }),
  }
}
