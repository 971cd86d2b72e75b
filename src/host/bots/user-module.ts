import { basename } from 'node:path'
import { pathToFileURL } from 'node:url'
import { inspect, types } from 'node:util'
import { BotFailure, type Turn, turnOf } from '../../bots/bot.ts'
import { excerpt, notAMove } from '../../bots/protocol.ts'
import { Board } from '../../core/board.ts'
import { isMove, type Move } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import { checkedThoughts, type Thoughts } from '../../core/thoughts.ts'
import type { View } from '../../core/view.ts'
import * as library from '../../index.ts'
import { ModuleLoader } from './module-loader.ts'

const REASON_CHARACTERS = 300
const SHAPE = "export default () => ({ move: ({ view }) => 'left' })"

interface UncheckedBot {
  move?(turn: Turn): unknown
  thoughts?(): unknown
}

/** A user's bot, with all that it returns checked. */
export interface UserBot {
  move(game: Game, seat: number): Promise<Move>
  thoughts(made: Move): Promise<Thoughts | null>
}

/** The library keeps its boards from game to game, so a bot gets copies, which it may scribble on. */
function ownBoards(): typeof library.boardOf {
  const copies = new WeakMap<Board, Board>()
  return (view: View) => {
    const shared = library.boardOf(view)
    const copy = copies.get(shared) ?? (Object.setPrototypeOf(structuredClone(shared), Board.prototype) as Board)
    copies.set(shared, copy)
    return copy
  }
}

/** One loading of a bot's file, and its faults put in words that help its author. */
export class UserModule {
  private readonly path: string
  private readonly loader = new ModuleLoader({ ...library, boardOf: ownBoards() })
  private loading: Promise<unknown> | undefined

  constructor(path: string) {
    this.path = path
  }

  /** Whether it has loaded something that only a new process can load again. */
  get hasPackages(): boolean {
    return this.loader.hasPackages
  }

  /** Resolves to its default export. */
  load(): Promise<unknown> {
    return (this.loading ??= this.loader.import(pathToFileURL(this.path).href, this.path).then(
      ({ namespace }) => {
        const { default: exported } = namespace as { readonly default?: { readonly default?: unknown } }
        // A compiler turns `export default` into `exports.default`.
        return exported?.default ?? exported
      },
      (error: unknown) => {
        throw new BotFailure('crashed', `failed to load: ${this.crashOf(error).message}`)
      },
    ))
  }

  async newBot(seed: number): Promise<UserBot> {
    const factory = await this.load()
    if (typeof factory !== 'function') {
      throw new BotFailure('invalid', `the default export must be a function, as in: ${SHAPE}`)
    }
    const bot = (await factory({ seed })) as UncheckedBot | undefined
    if (typeof bot?.move !== 'function') {
      throw new BotFailure('invalid', `the default export must return an object with a move, as in: ${SHAPE}`)
    }
    return {
      async move(game, seat) {
        const move = await bot.move?.(turnOf(game, seat))
        if (isMove(move)) return move
        throw notAMove(inspect(move, { breakLength: Number.POSITIVE_INFINITY }))
      },
      async thoughts(made) {
        try {
          return checkedThoughts(await bot.thoughts?.(), made)
        } catch {
          // They are only for show, and cost no game.
          return null
        }
      },
    }
  }

  crashOf(error: unknown): BotFailure {
    if (!types.isNativeError(error)) {
      return new BotFailure('crashed', `threw ${excerpt(inspect(error), REASON_CHARACTERS)}`)
    }
    return new BotFailure('crashed', excerpt(String(error).split('\n')[0], REASON_CHARACTERS) + this.placeOf(error))
  }

  /** The innermost line of the bot's own. */
  private placeOf({ stack }: Error): string {
    for (const frame of String(stack).split('\n')) {
      for (const file of this.loader.files) {
        const line = frame.split(`${file}:`).at(1)?.match(/^\d+/)?.[0]
        if (line) return ` (${excerpt(basename(file))}, line ${line})`
      }
    }
    return ''
  }
}
