import { planesOf } from '../../batch/painter.ts'
import { PLANES } from '../../batch/planes.ts'
import { checkedSize, sizesOf } from '../../batch/size.ts'
import { playTurn } from '../../bots/bot.ts'
import { type BotMessage, readRequest } from '../../bots/protocol.ts'
import type { Agents } from '../../core/agents.ts'
import { isMove, MOVES, type Move } from '../../core/direction.ts'
import { InputError, messageOf } from '../../core/errors.ts'
import type { Events } from '../../core/events.ts'
import type { Game } from '../../core/game.ts'
import type { Choice, Inputs } from '../../core/seats.ts'
import { describeValue } from '../../core/text.ts'
import type { Setup } from '../../games/definition.ts'
import { ALONE } from '../../games/modes.ts'
import { modeOf } from '../../games/setup.ts'

const MOST_COPIES = 100_000
/** A copy may hold a bit for each tile, so a large level allows fewer. */
const MOST_COPIED_TILES = 2 ** 28
/** A move's time limit cannot break into a request, so each must be short. */
const MOST_MOVES = 1000

type Request = Readonly<Record<string, unknown>>

function checkedMove(value: unknown): Move {
  if (isMove(value)) return value
  throw new InputError(`${describeValue(value)} is not a move: use ${MOVES.join(', ')}`)
}

function checkedMoves(value: unknown): Move[] {
  if (Array.isArray(value) && value.length <= MOST_MOVES) return value.map(checkedMove)
  throw new InputError(`moves must be a list of at most ${MOST_MOVES} moves`)
}

function checkedInputs(value: unknown): Inputs {
  const inputOf = (one: unknown): Move | null => (one === null || one === undefined ? null : checkedMove(one))
  return Array.isArray(value) ? value.map(inputOf) : inputOf(value)
}

function choicesIn(game: Game): Choice[] {
  return Array.from({ length: game.ghostCount }).flatMap((_, ghost) => game.choiceOf?.(ghost) ?? [])
}

function wholeNumber(name: string, value: unknown): number {
  if (Number.isSafeInteger(value)) return value as number
  throw new InputError(`${name} must be a whole number, not ${describeValue(value)}`)
}

/** Serves a program's requests in one game. A copy never changes, and lasts until the turn is answered. */
export class LookAhead {
  private readonly setup: Setup
  private readonly copies = new Map<unknown, Game>()
  private made = 0
  private sizes: ReturnType<typeof sizesOf> | undefined

  constructor(setup: Setup) {
    this.setup = setup
  }

  /** For one turn. What it returns gives the reply to a message, or undefined if that is no request. */
  open(real: Game): (text: string) => BotMessage | undefined {
    // The real game may be rewound while the bot thinks.
    const game = real.clone()
    this.copies.clear()
    return (text) => {
      const request = readRequest(text)
      if (!request) return undefined
      try {
        for (const copy of [request.drop].flat()) this.copies.delete(copy)
        return { type: 'reply', ...this.serve(request, game) }
      } catch (error) {
        return { type: 'reply', error: messageOf(error) }
      }
    }
  }

  /** Nothing is played on the real game or a plain clone of it, which would give its dice away. */
  private serve(request: Request, real: Game): object {
    const { ask, copy, agent } = request
    const shown = (): Game => (copy === undefined ? real : this.copyOf(copy))
    switch (ask) {
      case 'simulate':
        return this.keep(shown().clone(wholeNumber('seed', request.seed ?? 0)))
      case 'play': {
        const game = this.copyOf(copy).clone()
        const events = checkedMoves(request.moves).flatMap((move) => playTurn(game, move))
        return this.keep(game, events)
      }
      case 'step': {
        const game = this.copyOf(copy).clone()
        return this.keep(game, game.step(checkedInputs(request.move)))
      }
      case 'view':
        return { view: shown().view(agent === undefined ? undefined : wholeNumber('agent', agent)) }
      case 'observe':
        return this.observe(shown(), request.size)
      case 'legalMoves':
        return { moves: this.agentsOf(copy, ask).legalMoves(wholeNumber('agent', agent)) }
      case 'successor':
        return this.keep(this.agentsOf(copy, ask).successor(wholeNumber('agent', agent), checkedMove(request.move)))
      case 'withAgentAt': {
        const tile = { x: wholeNumber('x', request.x), y: wholeNumber('y', request.y) }
        return this.keep(this.agentsOf(copy, ask).withAgentAt(wholeNumber('agent', agent), tile))
      }
      case 'ghostOdds':
        return { odds: this.agentsOf(copy, ask).ghostOdds(wholeNumber('agent', agent)) }
      default:
        throw new InputError(`there is no request called ${describeValue(ask)} in this release of Pacgum`)
    }
  }

  private copyOf(number: unknown): Game {
    const game = this.copies.get(number)
    if (game) return game
    throw new InputError(`there is no copy ${describeValue(number)}: simulate makes one, which lasts for one turn`)
  }

  private agentsOf(number: unknown, member: keyof Agents<Game>): Agents<Game> {
    const game = this.copyOf(number)
    if (member in game) return game
    throw new InputError(
      `${member} needs a game whose agents move one at a time, such as ${member === 'withAgentAt' ? 'capture' : 'berkeley'}`,
    )
  }

  private keep(game: Game, events: Events = []): object {
    const most = Math.min(MOST_COPIES, Math.floor(MOST_COPIED_TILES / game.board.size))
    if (this.copies.size >= most) throw new InputError(`the limit of ${most} copies at once is reached: drop some`)
    this.copies.set(++this.made, game)
    const { phase, tick, level, score, lives, deaths, dotsLeft, isTurn, pacmanX, pacmanY } = game
    const facts = { phase, tick, level, score, lives, deaths, dotsLeft, isTurn, pacmanX, pacmanY }
    return { copy: this.made, ...facts, events, ...(modeOf(this.setup) !== ALONE && { choices: choicesIn(game) }) }
  }

  private observe(game: Game, given: unknown): object {
    this.sizes ??= sizesOf([this.setup])
    const size = checkedSize(given ?? this.sizes.usual, this.sizes.least)
    const { score, lives, level, board, pacmanTile } = game
    return {
      shape: [PLANES.length, ...size],
      planes: Buffer.from(planesOf(game, size)).toString('base64'),
      actionMask: MOVES.map((move, direction) => Number(move === 'stay' || board.isOpen(pacmanTile, direction))),
      score,
      lives,
      level,
    }
  }
}
