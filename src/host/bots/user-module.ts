import { spawnSync } from 'node:child_process'
import { readFileSync, realpathSync } from 'node:fs'
import { register } from 'node:module'
import { basename } from 'node:path'
import { pathToFileURL } from 'node:url'
import { inspect } from 'node:util'
import { BotFailure, type Thoughts, type Turn, turnOf } from '../../bots/bot.ts'
import { excerpt, notAMove } from '../../bots/protocol.ts'
import { isMove, type Move } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import { builtFile } from '../built-file.ts'

const REASON_CHARACTERS = 300
const LABEL_CHARACTERS = 24
const MOST_TERMS = 8
const SHAPE = "export default () => ({ move: ({ view }) => 'left' })"

interface UncheckedBot {
  move?(turn: Turn): unknown
  thoughts?(): Thoughts | null
}

/** A user's bot, with all that it returns checked. */
export interface UserBot {
  move(game: Game): Promise<Move>
  thoughts(): Thoughts | null
}

/** Lets a bot import `pacgum` from any folder, though Pacgum is installed elsewhere. */
function provideLibrary(url: string): void {
  const hook = `export const resolve = (name, context, next) => next(name === 'pacgum' ? ${JSON.stringify(url)} : name, context)`
  register(`data:text/javascript,${encodeURIComponent(hook)}`)
}

/** Thoughts are only for show, so malformed ones cost no game. */
function checkedThoughts(bot: UncheckedBot): Thoughts | null {
  try {
    const thoughts = bot.thoughts?.()
    if (!thoughts || !isMove(thoughts.move)) return null
    const label = (text: string): string => excerpt(String(text), LABEL_CHARACTERS)
    const figure = (value: number): number => (Number.isFinite(value) ? value : 0)
    const directions = thoughts.directions.filter(({ move }) => isMove(move)).slice(0, 4)
    return {
      mode: label(thoughts.mode),
      move: thoughts.move,
      directions: directions.map(({ move, score, terms }) => {
        const entries = Object.entries(terms ?? {}).slice(0, MOST_TERMS)
        const checked = entries.map(([name, value]) => [label(name), figure(value)] as const)
        return { move, score: figure(score), terms: Object.fromEntries(checked) }
      }),
    }
  } catch {
    return null
  }
}

/** A bot's file, and its faults put in words that help its author. */
export class UserModule {
  private readonly path: string
  private readonly url: string
  private loading: Promise<{ readonly default?: unknown }> | undefined

  private constructor(path: string) {
    this.path = path
    this.url = pathToFileURL(realpathSync(path)).href
  }

  /** Does our share of the loading, before the bot's clock starts. */
  static async prepare(path: string): Promise<UserModule> {
    const library = pathToFileURL(builtFile('index.js')).href
    await import(library)
    provideLibrary(library)
    return new UserModule(path)
  }

  load(): Promise<{ readonly default?: unknown }> {
    return (this.loading ??= import(this.url).catch((error: unknown) => {
      throw new BotFailure('crashed', `failed to load: ${this.crashOf(error).message}`)
    }))
  }

  async newBot(seed: number): Promise<UserBot> {
    const { default: factory } = await this.load()
    if (typeof factory !== 'function') {
      throw new BotFailure('invalid', `the default export must be a function, as in: ${SHAPE}`)
    }
    const bot = (await factory({ seed })) as UncheckedBot | undefined
    if (typeof bot?.move !== 'function') {
      throw new BotFailure('invalid', `the default export must return an object with a move, as in: ${SHAPE}`)
    }
    return {
      async move(game) {
        const move = await bot.move?.(turnOf(game))
        if (isMove(move)) return move
        throw notAMove(inspect(move, { breakLength: Number.POSITIVE_INFINITY }))
      },
      thoughts: () => checkedThoughts(bot),
    }
  }

  crashOf(error: unknown): BotFailure {
    if (!(error instanceof Error))
      return new BotFailure('crashed', `threw ${excerpt(inspect(error), REASON_CHARACTERS)}`)
    const line = this.lineOf(error)
    const place = line ? ` (${excerpt(basename(this.path))}, line ${line})` : ''
    return new BotFailure('crashed', excerpt(String(error).split('\n')[0], REASON_CHARACTERS) + place)
  }

  private lineOf(error: Error): string | undefined {
    const inStack = String(error.stack).split(`${this.url}:`).at(1)?.match(/^\d+/)?.[0]
    if (inStack || !(error instanceof SyntaxError)) return inStack
    // An import's syntax error does not say where it is, but Node's checker does.
    const input = readFileSync(this.path)
    const { stderr } = spawnSync(process.execPath, ['--check', '--input-type=module'], { input, encoding: 'utf8' })
    return /^\[stdin\]:(\d+)/m.exec(stderr)?.[1]
  }
}
