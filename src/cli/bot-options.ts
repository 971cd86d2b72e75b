import { statSync } from 'node:fs'
import { dirname } from 'node:path'
import { builtInBotsFor } from '../bots/built-in.ts'
import { DANGER_MEASURES } from '../bots/danger/map.ts'
import { InputError } from '../core/errors.ts'
import type { Role } from '../core/seats.ts'
import { wholeNumberOf } from '../core/text.ts'
import { GAMES } from '../games/catalogue.ts'
import type { GameDefinition } from '../games/definition.ts'
import { findContest, NEEDS_CONTEST } from '../host/bots/contest.ts'
import { entrantAt } from '../host/bots/entrants.ts'
import { findSandbox } from '../host/bots/isolation/find-sandbox.ts'
import { copiedEntrant } from '../host/bots/isolation/master.ts'
import type { BotOptions } from '../host/bots/open.ts'
import { type BotSpec, needsBuild } from '../host/bots/spec.ts'
import { isFolder, onFile } from '../host/files.ts'
import { isArchive } from '../host/submissions/archive.ts'

/** The longest that a timer can wait. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1

/** The bot flags as typed. */
export interface BotFlags {
  readonly bot?: string | readonly string[]
  readonly botCmd?: string | readonly string[]
  readonly ghostBot?: string | readonly string[]
  readonly ghostCmd?: string | readonly string[]
  readonly dangerMap?: string
  readonly moveTimeout?: string
  readonly startTimeout?: string
  readonly keepState?: boolean
  /** Undefined if neither `--sandbox` nor `--no-sandbox` is given. */
  readonly sandbox?: boolean
  readonly contest?: string
}

const KINDS = {
  pacman: { noun: 'bot', flag: '--bot', commandFlag: '--bot-cmd', builtIn: builtInBotsFor('pacman') },
  team: { noun: 'team', flag: '--bot', commandFlag: '--bot-cmd', builtIn: builtInBotsFor('team') },
  ghosts: {
    noun: 'ghost bot',
    flag: '--ghost-bot',
    commandFlag: '--ghost-cmd',
    builtIn: builtInBotsFor('ghosts'),
  },
} as const

/** The flag that enters this bot again. */
export function botFlagOf(role: Role, { kind, folder }: BotSpec): string {
  return kind === 'program' && folder === undefined ? KINDS[role].commandFlag : KINDS[role].flag
}

export function valuesOf(flags: BotFlags, role: Role): { readonly paths: string[]; readonly commands: string[] } {
  const [paths = [], commands = []] = role === 'ghosts' ? [flags.ghostBot, flags.ghostCmd] : [flags.bot, flags.botCmd]
  return { paths: [paths].flat(), commands: [commands].flat() }
}

/** Whether a value of `--bot` or `--ghost-bot` is a folder, and not a built-in bot that has a folder's name. */
export function namesFolder(value: string, role: Role = 'pacman'): boolean {
  return !KINDS[role].builtIn.includes(value) && isFolder(value)
}

function unknownBot(name: string, role: Role): InputError {
  if (KINDS.ghosts.builtIn.includes(name)) return new InputError(`${name} steers the ghosts: give it to --ghost-bot`)
  if (role === 'team' && KINDS.pacman.builtIn.includes(name))
    return new InputError(`${name} plays one Pac-Man, and no team: choose ${KINDS.team.builtIn.join(', ')}`)
  if (role === 'pacman' && KINDS.team.builtIn.includes(name)) return new InputError(`${name} is a team, for capture`)
  if (KINDS.pacman.builtIn.includes(name)) return new InputError(`${name} plays Pac-Man: give it to --bot`)
  if (/[./\\]/.test(name)) return new InputError('no such file', { file: name })
  const { noun, builtIn } = KINDS[role]
  return new InputError(
    `there is no ${noun} called "${name}": choose ${builtIn.join(', ')}, or give a bot's file or folder`,
  )
}

function specOfBot(path: string, role: Role): BotSpec {
  if (KINDS[role].builtIn.includes(path)) return { kind: 'built-in', name: path }
  if (!onFile(path, 'read it', () => statSync(path, { throwIfNoEntry: false }))) throw unknownBot(path, role)
  if (isArchive(path)) throw new InputError('unpack it first: only the arena takes an archive', { file: path })
  try {
    return entrantAt(path)
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, { file: path }) : error
  }
}

function specOfCommand(command: string, role: Role): BotSpec {
  if (command.trim() === '')
    throw new InputError(`${KINDS[role].commandFlag} needs a command, such as "python3 bot.py"`)
  return { kind: 'program', name: command, launch: { program: command } }
}

/** `--sandbox` confines even the bots that are named one by one. */
export function namedBots(
  flags: BotFlags,
  role: Role,
  paths: readonly string[],
  commands: readonly string[],
): BotSpec[] {
  const specs = [...paths.map((path) => specOfBot(path, role)), ...commands.map((line) => specOfCommand(line, role))]
  return specs.map((spec) => {
    if (spec.kind === 'unbuilt' && spec.needsContest && flags.contest === undefined)
      throw new InputError(NEEDS_CONTEST, { file: spec.name })
    if (!flags.sandbox || spec.kind === 'built-in') return spec
    const isCommand = spec.kind === 'program' && spec.folder === undefined
    return isCommand ? { kind: 'copied', name: spec.name, command: spec.launch } : copiedEntrant(spec.name)
  })
}

/**
 * Gives a sandbox to all that are played from copies, unless the flags say not to. `own` are hidden from them too.
 * So is the folder of `--contest`, of which a team gets only the course's modules.
 */
export function confinedAll(given: readonly BotSpec[], flags: BotFlags, own: readonly string[] = []): BotSpec[] {
  const contest = flags.contest === undefined ? undefined : findContest(flags.contest)
  const specs = given.map((spec) => (contest && needsBuild(spec) ? { ...spec, contest } : spec))
  const copied = specs.filter(({ kind }) => kind === 'copied')
  if (flags.sandbox === false || copied.length === 0) return specs
  const teachers = contest ? [contest.name, dirname(contest.files[0])] : []
  const sandbox = findSandbox([...own, ...teachers, ...copied.flatMap(({ folder }) => folder ?? [])])
  return specs.map((spec) => (spec.kind === 'copied' ? { ...spec, sandbox } : spec))
}

/** For a command that plays one game: a role's bot, if it has one. A folder is one bot. */
export function botSpecOf(flags: BotFlags, role: Role = 'pacman'): BotSpec | undefined {
  const { paths, commands } = valuesOf(flags, role)
  const specs = namedBots(flags, role, paths, commands)
  if (specs.length > 1)
    throw new InputError(`only one ${KINDS[role].noun} can play a game: \`pacgum arena\` compares several`)
  return confinedAll(specs, flags).at(0)
}

/** Refuses a ghost bot for a game whose ghosts it cannot steer. */
export function checkGhostFlags({ ghostBot, ghostCmd }: BotFlags, definition: GameDefinition): void {
  const takesBot = ({ teams }: GameDefinition): boolean => teams.some(({ role }) => role === 'ghosts')
  if (!(ghostBot ?? ghostCmd) || takesBot(definition)) return
  const games = GAMES.filter(takesBot).map(({ id }) => id)
  const flag = ghostBot ? KINDS.ghosts.flag : KINDS.ghosts.commandFlag
  throw new InputError(`the ${definition.id} game's ghosts cannot be steered: ${flag} goes with ${games.join(' or ')}`)
}

export function botSettingsOf({ dangerMap, moveTimeout, startTimeout, keepState }: BotFlags): BotOptions {
  const measure = DANGER_MEASURES.find((name) => name === dangerMap)
  if (dangerMap !== undefined && !measure) {
    throw new InputError(`--danger-map must be one of ${DANGER_MEASURES.join(', ')}, not "${dangerMap}"`)
  }
  const msOf = (flag: string, text?: string): number | undefined =>
    text === undefined ? undefined : wholeNumberOf(flag, text, 0, MAX_TIMEOUT_MS)
  return {
    dangerMap: measure,
    moveTimeout: msOf('--move-timeout', moveTimeout),
    startTimeout: msOf('--start-timeout', startTimeout),
    keepState,
  }
}
