import { existsSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { InputError } from '../../core/errors.ts'
import type { BotSpec } from '../bots/spec.ts'
import { onFile } from '../files.ts'
import { fileNamesOf, shortNameOf } from './names.ts'
import {
  type ArenaPlan,
  type Entrant,
  entrantsByTeam,
  type Fixture,
  fixturesOf,
  isSuite,
  type Lineup,
  lineupsOf,
} from './plan.ts'

/** Undefined unless the games are recorded. */
export type ReplayFiles = (lineup: Lineup<BotSpec>, fixture: Fixture) => string | undefined

/** A folder for each bot. In a match it holds one for each opponent, and in a suite that holds one for each level. */
export function replayFilesOf(plan: ArenaPlan<BotSpec>): ReplayFiles {
  const { replayFolder, venues } = plan
  const levels = isSuite(plan) ? fileNamesOf(venues.map(({ name = '' }) => name)) : ['']
  const names = entrantsByTeam(plan).flatMap((entrants) => fileNamesOf(entrants.map(({ bot }) => shortNameOf(bot))))
  const nameOf = (entrant: Entrant<BotSpec>): string => names[plan.entrants.indexOf(entrant)]
  return (lineup, { venue, seed }) =>
    replayFolder === undefined
      ? undefined
      : join(replayFolder, ...lineup.map(nameOf), levels[venues.indexOf(venue)], `${seed}.replay`)
}

/** Refuses before any game is played, so that no result is lost to a folder that cannot be used. */
export function prepareReplayFolders(plan: ArenaPlan<BotSpec>, mayOverwrite: boolean): void {
  if (plan.replayFolder === undefined) return
  const fileOf = replayFilesOf(plan)
  const fixtures = fixturesOf(plan)
  const files = lineupsOf(plan).flatMap((lineup) => fixtures.flatMap((fixture) => fileOf(lineup, fixture) ?? []))
  const file = mayOverwrite ? undefined : files.find((path) => existsSync(path))
  if (file) throw new InputError('it exists already: choose another folder, or add --force', { file })
  for (const folder of new Set(files.map(dirname)))
    onFile(folder, 'make the folder', () => mkdirSync(folder, { recursive: true }))
}
