import { builtInBotsFor, STAND_INS } from '../bots/built-in.ts'
import { InputError } from '../core/errors.ts'
import type { Team } from '../core/seats.ts'
import { type GameDefinition, hasEqualTeams } from '../games/definition.ts'
import { AGAINST_A_BOT, AGAINST_THE_PACK, type Steering } from '../games/modes.ts'
import { refusal } from './checks.ts'

const EVERY_TEAM = 'all'

export interface SideOptions {
  /** Whose seats take the actions: a team's name, or `all`. The default is Pac-Man, or of equal teams a drawn one. */
  readonly team?: string
  /** The built-in bot that steers the ghosts. By default they steer themselves. */
  readonly ghostBot?: string
  /** The built-in bot that plays Pac-Man or the other of two equal teams. */
  readonly against?: string
}

/** Who plays an episode. */
export interface Side {
  /** Those that take the actions. */
  readonly teams: readonly Team[]
  readonly rival?: { readonly team: Team; readonly bot: string }
}

function rivalOf(team: Team | undefined, { ghostBot, against }: SideOptions): Side['rival'] {
  const isGhosts = team?.role === 'ghosts'
  if (ghostBot !== undefined && !isGhosts)
    throw new InputError('ghostBot needs ghosts that can be steered, and that take no actions')
  if (against !== undefined && isGhosts) throw new InputError("the ghosts' bot is given as ghostBot, not as against")
  if (against !== undefined && !team) throw new InputError('against names a bot for the other team, and there is none')
  const bot = isGhosts ? ghostBot : team && (against ?? STAND_INS[team.role])
  if (!team || bot === undefined) return undefined
  const bots = builtInBotsFor(team.role)
  if (bots.includes(bot)) return { team, bot }
  throw refusal(isGhosts ? 'ghostBot' : 'against', `a built-in bot: ${bots.join(', ')}`, bot)
}

/** Each episode draws one. */
export function sidesOf(definition: GameDefinition, options: SideOptions): Side[] {
  const { teams } = definition
  const sideOf = (own: readonly Team[]): Side => ({
    teams: own,
    rival: rivalOf(
      teams.find((team) => !own.includes(team)),
      options,
    ),
  })
  if (options.team === EVERY_TEAM) return [sideOf(teams)]
  if (options.team === undefined) return (hasEqualTeams(definition) ? teams : [teams[0]]).map((team) => sideOf([team]))
  const named = teams.filter(({ name }) => name === options.team)
  if (named.length > 0) return [sideOf(named)]
  throw refusal('team', `one of ${[...teams.map(({ name }) => name), EVERY_TEAM].join(', ')}`, options.team)
}

/** As the arena would have it. */
export function steeringOf({ teams, rival }: Side): Steering | undefined {
  if (rival?.team.role === 'ghosts') return AGAINST_THE_PACK.steering
  return teams.some(({ role }) => role === 'ghosts') ? AGAINST_A_BOT.steering : undefined
}

export function isPacmanAlone({ teams, rival }: Side): boolean {
  return teams.length === 1 && !rival
}
