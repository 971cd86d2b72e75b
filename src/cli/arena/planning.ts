import { randomUUID } from 'node:crypto'
import { InputError } from '../../core/errors.ts'
import { hasEqualTeams } from '../../games/definition.ts'
import { Ledger } from '../../host/arena/kept/ledger.ts'
import type { ResultsFolder } from '../../host/arena/kept/results-folder.ts'
import type { ArenaPlan } from '../../host/arena/plan.ts'
import { NOT_A_BOT } from '../../host/bots/entrants.ts'
import type { BotSpec } from '../../host/bots/spec.ts'
import { randomSecret } from '../../host/random.ts'
import { botSettingsOf } from '../bot-options.ts'
import { secretOf } from '../game-options.ts'
import { type EntryFlags, entryOf, outputsOf } from './entry.ts'
import type { Programme, ProgrammeFlags } from './programme.ts'
import { underAliases } from './report/privacy.ts'
import type { Workbench } from './workbench.ts'

export interface PlanFlags extends ProgrammeFlags, EntryFlags {}

export interface Planning {
  readonly plan: ArenaPlan<BotSpec>
  /** Present if results are kept. */
  readonly ledger?: Ledger
  /** To be said before it is played. */
  readonly notices: readonly string[]
  /** The files in a folder of bots that are not entered. */
  readonly skipped: readonly string[]
  /** The folders and archives of entrants that are among them. */
  readonly classes: readonly string[]
}

function secretFor(flag: string, results?: ResultsFolder): string | undefined {
  // As from a variable that is not set. A class would get dice that anybody can work out.
  if (flag === '') throw new InputError('--secret needs a text, or random or none')
  // A run that goes on must have the dice that it began with.
  return results && flag.toLowerCase() === 'random' ? results.remember('secret', randomSecret) : secretOf(flag)
}

/** Who plays the programme, and on which dice. */
export function planOf(
  { definition, venues, seeds, notices }: Programme,
  flags: PlanFlags,
  bench: Workbench,
  results?: ResultsFolder,
): Planning {
  const { entrants, classes, skipped } = entryOf(definition, flags, bench)
  const salt = flags.anonymous && (results?.remember('aliases', randomUUID) ?? randomUUID())
  const secret = secretFor(flags.secret ?? (classes.length > 0 ? 'random' : 'none'), results)
  const plan = {
    venues: venues.map((venue) => ({ ...venue, setup: { ...venue.setup, ...(secret && { secret }) } })),
    seeds,
    entrants: salt ? underAliases(entrants, salt) : entrants,
    sides: hasEqualTeams(definition) ? definition.teams : undefined,
    settings: botSettingsOf(flags),
    replayFolder: flags.record,
  }
  const ledger = results && new Ledger(results, plan, outputsOf(flags))
  const skips = skipped.map((file) => `Skipped ${file}: ${NOT_A_BOT}`)
  return { plan: ledger?.plan ?? plan, ledger, classes, notices: [...notices, ...skips], skipped }
}
