import { InputError } from '../../core/errors.ts'
import { type GameDefinition, hasEqualTeams } from '../../games/definition.ts'
import type { Entrant } from '../../host/arena/plan.ts'
import type { BotSpec } from '../../host/bots/spec.ts'
import { type BotFlags, botsNamedBy, confinedAll, type NamedBots } from '../bot-options.ts'

export interface EntryFlags extends BotFlags {
  readonly against?: readonly string[]
  readonly record?: string
  readonly report?: string
}

export interface Entry extends Omit<NamedBots, 'specs'> {
  readonly entrants: readonly Entrant<BotSpec>[]
}

type Group = NamedBots & Omit<Entrant, 'bot'>

/** A team that would have nobody to play meets the built-in one. */
function roundRobinOf({ teams: [team] }: GameDefinition, flags: EntryFlags, outputs: readonly string[]): Group[] {
  const own = botsNamedBy(flags.bot || flags.botCmd ? flags : { ...flags, bot: 'raid' }, team.role, outputs)
  const against = flags.against ?? (own.specs.length > 1 ? [] : 'raid')
  const opponents = botsNamedBy({ ...flags, bot: against, botCmd: undefined }, team.role, outputs)
  return [
    { ...own, team },
    { ...opponents, team, isOpponent: true },
  ]
}

function teamsOf({ id, teams }: GameDefinition, flags: EntryFlags, outputs: readonly string[]): Group[] {
  if (flags.against) throw new InputError(`--against is for a game of two teams, such as capture, and not for ${id}`)
  const named = flags.bot || flags.botCmd ? flags : { ...flags, bot: 'danger' }
  return teams.map((team) => ({ ...botsNamedBy(named, team.role, outputs), team }))
}

/** Who plays, by the flags. It is refused if they cannot be confined as they should be. */
export function entryOf(definition: GameDefinition, flags: EntryFlags): Entry {
  const outputs = [flags.record, flags.report].flatMap((folder) => folder ?? [])
  const groups = (hasEqualTeams(definition) ? roundRobinOf : teamsOf)(definition, flags, outputs)
  const classes = groups.flatMap((group) => group.classes)
  const bots = confinedAll(
    groups.flatMap(({ specs }) => specs),
    flags,
    [...classes, ...outputs],
  )
  const places = groups.flatMap(({ specs, team, isOpponent }) => specs.map(() => ({ team, isOpponent })))
  return {
    entrants: places.map((place, index) => ({ ...place, bot: bots[index] })),
    classes,
    skipped: [...new Set(groups.flatMap(({ skipped }) => skipped))],
  }
}
