import { dirname } from 'node:path'
import { STAND_INS } from '../../bots/built-in.ts'
import { InputError, unlessRefused } from '../../core/errors.ts'
import type { Team } from '../../core/seats.ts'
import { type GameDefinition, hasEqualTeams } from '../../games/definition.ts'
import type { Entrant } from '../../host/arena/plan.ts'
import { NEEDS_CONTEST } from '../../host/bots/contest.ts'
import { entrantAt, KNOWN_FILES } from '../../host/bots/entrants.ts'
import { copiedEntrant } from '../../host/bots/isolation/master.ts'
import type { BotSpec } from '../../host/bots/spec.ts'
import { brokenBot } from '../../host/bots/spec.ts'
import { isArchive } from '../../host/submissions/archive.ts'
import { isOneBot } from '../../host/submissions/class-folder.ts'
import { type Download, readDownload } from '../../host/submissions/download.ts'
import { readSubmission, type Submission } from '../../host/submissions/submission.ts'
import { type BotFlags, confinedAll, namedBots, namesFolder, valuesOf } from '../bot-options.ts'
import type { Workbench } from './workbench.ts'

export interface EntryFlags extends BotFlags {
  readonly against?: readonly string[]
  readonly anonymous?: boolean
  /** Whether `bot` is one student's work, whatever it holds. */
  readonly isOneSubmission?: boolean
  readonly record?: string
  readonly report?: string
  readonly results?: string
  readonly out?: string
}

export interface Entry {
  readonly entrants: readonly Entrant<BotSpec>[]
  /** The folders and archives of entrants that they are from. */
  readonly classes: readonly string[]
  /** The files in those that are not entered. */
  readonly skipped: readonly string[]
}

/** The folders that this command writes. */
export const outputsOf = ({ record, report, results, out }: EntryFlags): string[] =>
  [record, report, results, out].flatMap((folder) => folder ?? [])

/** A few such teams must not stop a class that is not written for the contest, so they only fail to build. */
function isForContest(entrants: readonly string[]): boolean {
  const isContestTeam = (entrant: string): boolean =>
    unlessRefused(
      () => 'needsContest' in entrantAt(entrant),
      () => false,
    )
  return 2 * entrants.filter(isContestTeam).length > entrants.length
}

function specOf({ name, path, fault }: Submission): BotSpec {
  const copied = { ...copiedEntrant(path), name }
  return fault === undefined ? copied : brokenBot(copied, fault)
}

/** Undefined if the path names a bot of the user's own. */
function downloadAt(
  path: string,
  { role }: Team,
  flags: EntryFlags,
  { downloads, scratch }: Workbench,
): Download | undefined {
  const isOne = flags.isOneSubmission === true && path === flags.bot
  if (!isOne && !isArchive(path) && (!namesFolder(path, role) || isOneBot(path))) return undefined
  const download =
    downloads.get(path) ??
    (isOne
      ? { submissions: [readSubmission(path, scratch)], skipped: [], isClass: false }
      : readDownload(path, scratch, outputsOf(flags)))
  downloads.set(path, download)
  const paths = download.submissions.map((submission) => submission.path)
  if (paths.length === 0)
    throw new InputError(`it holds no bot: neither ${KNOWN_FILES} nor a subfolder`, { file: path })
  if (role === 'team' && flags.contest === undefined && isForContest(paths))
    throw new InputError(NEEDS_CONTEST, { file: path })
  return download
}

/** Every bot that the flags name for a team. */
function groupOf(team: Team, flags: EntryFlags, bench: Workbench, isOpponent?: true): Entry {
  const { paths, commands } = valuesOf(flags, team.role)
  const downloads = paths.map((path) => downloadAt(path, team, flags, bench))
  const named = (own: string[], lines: string[]): Entrant<BotSpec>[] =>
    namedBots(flags, team.role, own, lines).map((bot) => ({ team, bot, isOpponent }))
  const entrantOf = (submission: Submission): Entrant<BotSpec> => {
    const { origin, isTidied } = submission
    return { team, bot: specOf(submission), isOpponent, submission: { origin, isTidied } }
  }
  const entrants = [
    ...paths.flatMap((path, index) => downloads[index]?.submissions.map(entrantOf) ?? named([path], [])),
    ...named([], commands),
  ]
  return {
    entrants,
    classes: paths.filter((_, index) => downloads[index]?.isClass),
    skipped: downloads.flatMap((download) => download?.skipped ?? []),
  }
}

const withStandIn = (flags: EntryFlags, { role }: Team): EntryFlags =>
  flags.bot || flags.botCmd ? flags : { ...flags, bot: STAND_INS[role] }

/** A team that would have nobody to play meets the built-in one. */
function roundRobinOf({ teams: [team] }: GameDefinition, flags: EntryFlags, bench: Workbench): Entry[] {
  const own = groupOf(team, withStandIn(flags, team), bench)
  const against = flags.against ?? (own.entrants.length > 1 ? [] : [STAND_INS.team])
  return [own, groupOf(team, { ...flags, bot: against, botCmd: undefined }, bench, true)]
}

function teamsOf({ id, teams }: GameDefinition, flags: EntryFlags, bench: Workbench): Entry[] {
  if (flags.against) throw new InputError(`--against is for a game of two teams, such as capture, and not for ${id}`)
  return teams.map((team) => groupOf(team, withStandIn(flags, teams[0]), bench))
}

/** Who plays, by the flags. It is refused if they cannot be confined as they should be. */
export function entryOf(definition: GameDefinition, flags: EntryFlags, bench: Workbench): Entry {
  const groups = (hasEqualTeams(definition) ? roundRobinOf : teamsOf)(definition, flags, bench)
  const classes = groups.flatMap((group) => group.classes)
  const entrants = groups.flatMap((group) => group.entrants)
  const bots = confinedAll(
    entrants.map(({ bot }) => bot),
    flags,
    [...classes.map((path) => (isArchive(path) ? dirname(path) : path)), ...outputsOf(flags)],
  )
  return {
    entrants: entrants.map((entrant, index) => ({ ...entrant, bot: bots[index] })),
    classes,
    skipped: [...new Set(groups.flatMap(({ skipped }) => skipped))],
  }
}
