import { existsSync } from 'node:fs'
import type { Content } from '../app/choosing/content.ts'
import { gameOfContent, optionsOfContent } from '../app/choosing/content.ts'
import { MAX_SEED } from '../core/dice.ts'
import { InputError } from '../core/errors.ts'
import { wholeNumberOf } from '../core/text.ts'
import { extensionOf } from '../formats/text/source.ts'
import { definitionOfFile, findDefinition, GAMES } from '../games/catalogue.ts'
import type { GameDefinition, OptionSpec, Setup } from '../games/definition.ts'
import { optionsInForce } from '../games/level-games.ts'
import { ALONE, type Mode } from '../games/modes.ts'
import { countLevels, resolveSetup } from '../games/setup.ts'
import { readContent } from '../host/content.ts'
import { isFolder } from '../host/files.ts'
import { randomSecret, randomSeed } from '../host/random.ts'
import { flagOf } from './flags.ts'

/** The game flags as typed: these, and one for each option in the table of games. */
export interface GameFlags {
  readonly seed?: string
  readonly secret?: string
  readonly level?: string
  readonly versus?: boolean
  readonly asGhost?: boolean
}

export interface ChosenGame {
  readonly definition: GameDefinition
  readonly files: readonly string[]
  readonly content: Content
  /** Its seed is the one given, a random one for `random`, or 1. */
  readonly setup: Setup
}

function seedOf({ seed = '1' }: GameFlags): number {
  return seed.toLowerCase() === 'random' ? randomSeed() : wholeNumberOf('--seed', seed, 0, MAX_SEED)
}

export function secretOf(flag = 'none'): string | undefined {
  if (flag.toLowerCase() === 'none') return undefined
  return flag.toLowerCase() === 'random' ? randomSecret() : flag
}

/** The game that is named first, or else the one for the first file's extension. */
function splitWords(words: readonly string[]): {
  readonly definition: GameDefinition
  readonly files: readonly string[]
  readonly isNamed: boolean
} {
  if (words.length === 0) return { definition: GAMES[0], files: [], isNamed: false }
  const [first, ...rest] = words
  const named = findDefinition(first.toLowerCase())
  if (named) return { definition: named, files: rest, isNamed: true }
  if (!existsSync(first) && !/[./\\]/.test(first)) {
    throw new InputError(`"${first}" is not a command, a game (${GAMES.map(({ id }) => id).join(', ')}) or a file`)
  }
  return { definition: definitionOfFile(isFolder(first) ? '.screen' : first), files: words, isNamed: false }
}

function flaggedOptions(flags: GameFlags): OptionSpec[] {
  // A `--no-` flag that was not given reads as true.
  return GAMES.flatMap(({ options }) => options).filter(({ key }) => (Reflect.get(flags, key) ?? true) !== true)
}

export function hasGameFlags(flags: GameFlags): boolean {
  const { seed, secret, level, versus, asGhost } = flags
  return [seed, secret, level, versus, asGhost].some((flag) => flag !== undefined) || flaggedOptions(flags).length > 0
}

function modeOfFlags({ id, modes }: GameDefinition, { versus, asGhost }: GameFlags): Mode {
  if (!versus && !asGhost) return ALONE
  const mode = modes?.find((known) => known.id === (versus ? 'versus-2' : 'ghost'))
  if (mode) return mode
  throw new InputError(`the ${id} game does not take ${versus ? '--versus' : '--as-ghost'}`)
}

/** The values of the option flags that were given. One that this game does not take is an error. */
function givenOptions(definition: GameDefinition, { levels }: Content, flags: GameFlags): Record<string, unknown> {
  const given = flaggedOptions(flags)
  const foreign = given.find(({ key }) => !definition.options.some((option) => option.key === key))
  if (foreign) throw new InputError(`the ${definition.id} game does not take ${flagOf(foreign)}`)
  const replaced = given.find(({ key }) => !optionsInForce(definition, levels).some((option) => option.key === key))
  if (replaced) throw new InputError(`${flagOf(replaced)} does not go with level files, which are played in its place`)
  return Object.fromEntries(given.map(({ key }) => [key, Reflect.get(flags, key)]))
}

export function setupOf(definition: GameDefinition, content: Content, flags: GameFlags): Setup {
  const { levels, config } = content
  const options = {
    ...optionsOfContent(content, definition),
    ...givenOptions(definition, content, flags),
    game: definition.id,
    seed: seedOf(flags),
    secret: secretOf(flags.secret),
    levels,
    config,
    steering: modeOfFlags(definition, flags).steering,
  }
  const all = { ...resolveSetup(options), levels: levels ?? definition.builtInLevels?.() }
  const { level = '1' } = flags
  const isName = all.levels !== undefined && !/^[\s\d+.-]*$/.test(level)
  return resolveSetup({ ...options, level: isName ? level : wholeNumberOf('--level', level, 1, countLevels(all)) })
}

/** Reads `[GAME] [FILE...]` and the game flags. The caller shows `content.notices`. */
export async function chooseGame(words: readonly string[], flags: GameFlags): Promise<ChosenGame> {
  const { definition: reader, files, isNamed } = splitWords(words)
  const replay = files.find((file) => extensionOf(file) === '.replay')
  if (replay) throw new InputError('this is a replay, which "pacgum replay" shows', { file: replay })
  const content = await readContent(reader, files)
  const definition = isNamed ? reader : gameOfContent(content, reader)
  return { definition, files, content, setup: setupOf(definition, content, flags) }
}
