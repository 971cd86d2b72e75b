// All that a user's module gives is checked here, and its faults are put in words that help its author.
import { readFileSync } from 'node:fs'
import type { SourceMap } from 'node:module'
import { basename } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { inspect } from 'node:util'
import { type Bot, type BotFactory, BotFailure } from '../../../bots/bot.ts'
import { excerpt, notAMove } from '../../../bots/protocol.ts'
import { isMove, type Move } from '../../../core/direction.ts'
import { checkedThoughts, type Thoughts } from '../../../core/thoughts.ts'

const REASON_CHARACTERS = 300
const SHAPE = "export default () => ({ move: ({ view }) => 'left' })"
const NOT_OWN = /\bnode:|\bnode_modules\b|<stdin>|\bdist.(library|workers)\b|pacgum-bot\.[cm]js/
const PLACE = /([^(\s][^(]*):(\d+):\d+\)?$/

function shown(value: unknown): string {
  return inspect(value, { breakLength: Number.POSITIVE_INFINITY })
}

/** Lets stack traces name the bot's files. Node's own way would read the map at each start, and not at the first trace. */
export function mapStackTraces(): void {
  const program = process.argv[1]
  let map: SourceMap | undefined
  const describe = (site: NodeJS.CallSite & { toString(): string }): string => {
    if (!site.getFileName()?.endsWith(basename(program))) return String(site)
    // Loading this module would delay every start.
    map ??= new (process.getBuiltinModule('module').SourceMap)(JSON.parse(readFileSync(`${program}.map`, 'utf8')))
    const origin = map.findOrigin(site.getLineNumber() ?? 1, site.getColumnNumber() ?? 1)
    if (!('fileName' in origin)) return String(site)
    const file = fileURLToPath(new URL(origin.fileName, pathToFileURL(program)))
    return `${site.getFunctionName() ?? '<anonymous>'} (${file}:${origin.lineNumber}:${origin.columnNumber})`
  }
  Error.prepareStackTrace = (error, sites) => [String(error), ...sites.map(describe)].join('\n    at ')
}

/** The innermost line of the bot's own. */
function placeOf({ stack }: Error): string {
  const own = String(stack)
    .split('\n    at ')
    .slice(1)
    .filter((frame) => !NOT_OWN.test(frame))
  const [, file, line] = own.map((frame) => PLACE.exec(frame)).find(Boolean) ?? []
  return file ? ` (${excerpt(basename(file))}, line ${line})` : ''
}

export function failureOf(error: unknown): BotFailure {
  if (error instanceof BotFailure) return error
  if (!(error instanceof Error)) return new BotFailure('crashed', `threw ${excerpt(shown(error), REASON_CHARACTERS)}`)
  return new BotFailure('crashed', excerpt(String(error).split('\n')[0], REASON_CHARACTERS) + placeOf(error))
}

export async function checkedBot(exported: unknown, seed: number): Promise<Bot> {
  const { default: given } = Object(exported)
  // A compiler turns `export default` into `exports.default`.
  const factory: BotFactory | undefined = given?.default ?? given
  if (typeof factory !== 'function')
    throw new BotFailure('invalid', `the default export must be a function, as in: ${SHAPE}`)
  const bot = await factory({ seed })
  if (typeof bot?.move === 'function') return bot
  throw new BotFailure('invalid', `the default export must return an object with a move, as in: ${SHAPE}`)
}

export function checkedMove(move: unknown): Move {
  if (isMove(move)) return move
  throw notAMove(shown(move))
}

export async function thoughtsOf(bot: Bot, made: Move): Promise<Thoughts | null> {
  try {
    return checkedThoughts(await bot.thoughts?.(), made)
  } catch {
    // They are only for show, and cost no game.
    return null
  }
}
