import { isMove, MOVES, type Move } from '../core/direction.ts'
import type { Playable } from '../core/game.ts'
import { parseObject } from '../core/json.ts'
import type { Result } from '../core/result.ts'
import type { Question } from '../core/seats.ts'
import { printable } from '../core/text.ts'
import { checkedThoughts, type Thoughts } from '../core/thoughts.ts'
import type { View } from '../core/view.ts'
import { BotFailure } from './bot.ts'

const PROTOCOL_VERSION = 1
const QUOTED_CHARACTERS = 60
const REASON_CHARACTERS = 500
const NO_FIGURES = /(?<=:\s?)-?(nan|inf(inity)?)\b/gi

/** What a bot is sent, as JSON. No message holds the game's seed. */
export type BotMessage =
  | { readonly type: 'start'; readonly protocol: number; readonly view: View }
  | ({ readonly type: 'turn'; readonly turn: number; readonly view: View } & Question)
  | { readonly type: 'end'; readonly result: Omit<Result, 'seed'>; readonly view?: View }
  | { readonly type: 'reply'; readonly id?: number; readonly error?: string }

export interface Answer {
  readonly move: Move
  readonly thoughts: Thoughts | null
}

/** What a bot is sent of a game, as its seat sees it. */
export interface Messages {
  start(seen: Playable): object
  turn(turn: number, seen: Playable, question: Question): object
}

export const VIEW_MESSAGES: Messages = {
  start: (seen): BotMessage => ({ type: 'start', protocol: PROTOCOL_VERSION, view: seen.view() }),
  turn: (turn, seen, question): BotMessage => ({ type: 'turn', turn, ...question, view: seen.view() }),
}

export function endMessage({ seed: _secret, ...result }: Result, view?: View): BotMessage {
  return { type: 'end', result, view }
}

/** The start of a bot's text, safe to show. */
export function excerpt(text: string, length = QUOTED_CHARACTERS): string {
  return printable(text.length > length ? `${text.slice(0, length)}...` : text)
}

export function notAMove(shown: string): BotFailure {
  return new BotFailure('invalid', `${excerpt(shown)} is not a move: use ${MOVES.join(', ')}`)
}

/** Null for any other message. An answer may have an `ask` of its own, so a request is told by having no `turn`. */
export function readRequest(text: string): Readonly<Record<string, unknown>> | null {
  const request = text.includes('"ask"') ? parseObject(text) : null
  return request?.ask !== undefined && request.turn === undefined ? request : null
}

/** A bot's answer to this turn. Throws a BotFailure that says what is wrong with it. */
export function readAnswer(text: string, turn: number): Answer {
  // Python and C++ write such figures in their thoughts, though JSON has none.
  const answer = parseObject(text) ?? parseObject(text.replace(NO_FIGURES, '0'))
  if (answer?.turn === turn && isMove(answer.move)) {
    return { move: answer.move, thoughts: checkedThoughts(answer.thoughts, answer.move) }
  }
  const { outcome, reason } = Object(answer?.failure)
  if (typeof reason === 'string')
    throw new BotFailure(outcome === 'invalid' ? outcome : 'crashed', excerpt(reason, REASON_CHARACTERS))
  if (answer?.turn === turn && typeof answer.move === 'string') throw notAMove(JSON.stringify(answer.move))
  if (typeof answer?.turn === 'number' && answer.turn !== turn) {
    throw new BotFailure('invalid', `answered turn ${answer.turn} when asked for turn ${turn}: answer each turn once`)
  }
  if (!answer && text.includes('"ask"'))
    throw new BotFailure('invalid', `sent a request that is cut off, or is not JSON: '${excerpt(text)}'`)
  const hint = answer ? '' : ' (print anything else to standard error)'
  throw new BotFailure('invalid', `sent '${excerpt(text)}' in place of {"turn":${turn},"move":"left"}${hint}`)
}
