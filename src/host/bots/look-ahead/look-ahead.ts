import { Observer, type ObserverOptions, openMovesOf } from '../../../batch/observer.ts'
import { playTurn } from '../../../bots/bot.ts'
import { type BotMessage, readRequest } from '../../../bots/protocol.ts'
import { MOVES } from '../../../core/direction.ts'
import { InputError, messageOf } from '../../../core/errors.ts'
import { NO_EVENTS } from '../../../core/events.ts'
import { hasExit } from '../../../core/exits.ts'
import type { Game } from '../../../core/game.ts'
import { FIRST_SEAT } from '../../../core/seats.ts'
import { describeValue } from '../../../core/text.ts'
import type { Setup } from '../../../games/definition.ts'
import { ALONE } from '../../../games/modes.ts'
import { modeOf } from '../../../games/setup.ts'
import { checkedInputs, checkedMove, checkedMoves, checkedPath, checkedWishes, wholeNumber } from './fields.ts'
import { afterStep, agentsOf, choicesIn, type Played, type Step } from './steps.ts'
import { Trees } from './trees.ts'

const MOST_COPIES = 100_000
/** A copy may hold a bit for each tile, so a large level allows fewer. */
const MOST_COPIED_TILES = 2 ** 28
/** Nothing is played on the real game or a plain clone of it, which would give its dice away. */
const ASKS_OF_THE_REAL_GAME: readonly unknown[] = ['simulate', 'view', 'observe']

type Request = Readonly<Record<string, unknown>>

const placed = (game: Game): Played => ({ game, events: NO_EVENTS })
const agentIn = (request: Request): number => wholeNumber('agent', request.agent)

/** The requests that make a copy. */
const PLAYS = new Map<unknown, (from: Game, request: Request) => Played>(
  Object.entries({
    simulate: (from, { seed }) => placed(from.clone(wholeNumber('seed', seed ?? 0))),
    clone: placed,
    play(from, { moves }) {
      const game = from.clone()
      return { game, events: checkedMoves(moves).flatMap((move) => playTurn(game, move)) }
    },
    step(from, { move }) {
      const game = from.clone()
      return { game, events: game.step(checkedInputs(move)) }
    },
    successor: (from, request) => afterStep(from, agentIn(request), checkedMove(request.move)),
    withAgentAt(from, request) {
      const tile = { x: wholeNumber('x', request.x), y: wholeNumber('y', request.y) }
      return placed(agentsOf(from, 'withAgentAt').withAgentAt(agentIn(request), tile))
    },
  } satisfies Record<string, (from: Game, request: Request) => Played>),
)

/** Serves a program's requests in one game. A copy never changes, and lasts until the turn is answered. */
export class LookAhead {
  private readonly setup: Setup
  private readonly hasSteeredGhosts: boolean
  private readonly copies = new Map<unknown, Game>()
  private made = 0
  private seat = FIRST_SEAT
  private observing: { readonly key: string; readonly observer: Observer } | undefined
  private trees: Trees | undefined

  constructor(setup: Setup) {
    this.setup = setup
    this.hasSteeredGhosts = modeOf(setup) !== ALONE
  }

  /** For one turn. What it returns gives the reply to a message, or undefined if that is no request. */
  open(real: Game, seat = FIRST_SEAT): (text: string) => BotMessage | undefined {
    // The real game may be rewound while the bot thinks.
    const game = real.clone()
    this.copies.clear()
    this.seat = seat
    return (text) => {
      const request = readRequest(text)
      if (!request) return undefined
      const { drop } = request
      const id = typeof request.id === 'number' ? request.id : undefined
      try {
        for (const copy of Array.isArray(drop) ? drop : [drop]) this.copies.delete(copy)
        return { type: 'reply', id, ...this.serve(request, game) }
      } catch (error) {
        return { type: 'reply', id, error: messageOf(error) }
      }
    }
  }

  private serve(request: Request, real: Game): object {
    const { ask, copy } = request
    const wishes = request.packed === undefined ? undefined : checkedWishes(request.packed)
    const path = request.path === undefined ? [] : checkedPath(request.path)
    const isReal = copy === undefined && path.length === 0 && ASKS_OF_THE_REAL_GAME.includes(ask)
    const subject = (): Game => (isReal ? real : this.copyAt(copy, path))
    const play = PLAYS.get(ask)
    if (!play) return this.tell(request, subject)
    const played = play(subject(), request)
    if (!wishes) return this.keep(played.game, this.factsOf(played))
    const lastBy = ask === 'clone' ? path.at(-1)?.by : undefined
    return this.keep(played.game, this.treesFor(real).grow(played, wishes, lastBy, ask === 'simulate'))
  }

  /** The requests that make no copy. */
  private tell(request: Request, subject: () => Game): object {
    switch (request.ask) {
      case 'view':
        return { view: subject().view(request.agent === undefined ? undefined : agentIn(request)) }
      case 'observe':
        return this.observe(subject(), request)
      case 'key':
        return { key: subject().key() }
      case 'legalMoves':
        return { moves: agentsOf(subject(), 'legalMoves').legalMoves(agentIn(request)) }
      case 'ghostOdds':
        return { odds: agentsOf(subject(), 'ghostOdds').ghostOdds(agentIn(request)) }
      default:
        throw new InputError(`there is no request called ${describeValue(request.ask)} in this release of Pacgum`)
    }
  }

  /** A tree's positions are not kept. One is named by the steps to it, and played again. */
  private copyAt(number: unknown, path: readonly Step[]): Game {
    const game = this.copies.get(number)
    if (game) return path.reduce((from, { by, move }) => afterStep(from, by, move).game, game)
    throw new InputError(`there is no copy ${describeValue(number)}: simulate makes one, which lasts for one turn`)
  }

  private keep(game: Game, reply: object): object {
    const most = Math.min(MOST_COPIES, Math.floor(MOST_COPIED_TILES / game.board.size))
    if (this.copies.size >= most)
      throw new InputError(`the limit of ${most} copies at once is reached: drop some, or keep only their keys`)
    this.copies.set(++this.made, game)
    return { copy: this.made, ...reply }
  }

  private factsOf({ game, events }: Played): object {
    const { phase, tick, level, score, lives, deaths, dotsLeft, isTurn, pacmanX, pacmanY } = game
    const facts = { phase, tick, level, score, lives, deaths, dotsLeft, isTurn, pacmanX, pacmanY, events }
    return this.hasSteeredGhosts ? { ...facts, choices: choicesIn(game) } : facts
  }

  private treesFor(game: Game): Trees {
    return (this.trees ??= new Trees({
      agents: 'successor' in (game as object) ? (game.view().agents?.length ?? 1 + game.ghostCount) : 0,
      hasSteeredGhosts: this.hasSteeredGhosts,
    }))
  }

  private observe(game: Game, { observation, size }: Request): object {
    const options = { observation: observation ?? undefined, size: size ?? undefined } as ObserverOptions
    const key = JSON.stringify(options)
    if (this.observing?.key !== key) this.observing = { key, observer: new Observer([this.setup], options) }
    const { observer } = this.observing
    const { score, lives, level } = game
    const exits = openMovesOf(game, this.seat)
    return {
      shape: observer.format.shape,
      [options.observation ?? 'planes']: Buffer.from(observer.observe(game, this.seat).buffer).toString('base64'),
      actionMask: MOVES.map((_, direction) => Number(hasExit(exits, direction))),
      score,
      lives,
      level,
    }
  }
}
