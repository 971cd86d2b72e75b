import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { InputError } from '../../core/errors.ts'
import type { BotSpec } from '../bots/spec.ts'
import { isFolder, listFolder, onFile, realPathOf } from '../files.ts'
import { fileNamesOf, shortNameOf } from './names.ts'
import {
  type ArenaPlan,
  type Entrant,
  type Fixture,
  fixturesOf,
  groupsOf,
  isSuite,
  type Lineup,
  lineupsOf,
} from './plan.ts'

/** Lists the folders that arenas have recorded in, since any other is its owner's. */
const BOT_FOLDERS = '.pacgum-bots'
/** One for the opponent, and one for the level. */
const MOST_SUBFOLDERS = 2

/** Undefined unless the games are recorded. */
export type ReplayFiles = (lineup: Lineup<BotSpec>, fixture: Fixture) => string | undefined

/** A folder for each bot. In a match it holds one for each opponent, and in a suite that holds one for each level. */
export function replayFilesOf(plan: ArenaPlan<BotSpec>): ReplayFiles {
  const { replayFolder, venues } = plan
  const levels = isSuite(plan) ? fileNamesOf(venues.map(({ name = '' }) => name)) : ['']
  // In a round robin both groups play first, so namesakes would share their files.
  const names = (plan.sides ? [plan.entrants] : groupsOf(plan)).flatMap((entrants) =>
    fileNamesOf(entrants.map(({ bot }) => shortNameOf(bot))),
  )
  const nameOf = (entrant: Entrant<BotSpec>): string => names[plan.entrants.indexOf(entrant)]
  return (lineup, { venue, seed }) =>
    replayFolder === undefined
      ? undefined
      : join(replayFolder, ...lineup.map(nameOf), levels[venues.indexOf(venue)], `${seed}.replay`)
}

/** Those that are named and laid out as an arena's, in a bot's folder. */
function replaysIn(folder: string, depth = 0): string[] {
  const entries = isFolder(folder) ? readdirSync(folder, { withFileTypes: true }) : []
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) return depth < MOST_SUBFOLDERS ? replaysIn(path, depth + 1) : []
    return entry.isFile() && /^\d+\.replay$/.test(entry.name) ? path : []
  })
}

/** And the folders that held nothing else. */
function removeReplay(top: string, file: string): void {
  rmSync(file)
  for (let folder = dirname(file); relative(top, folder) && readdirSync(folder).length === 0; folder = dirname(folder))
    rmdirSync(folder)
}

/** Those of the first so many fixtures. */
function filesOf(plan: ArenaPlan<BotSpec>, count?: number): string[] {
  const fileOf = replayFilesOf(plan)
  const fixtures = fixturesOf(plan).slice(0, count)
  return lineupsOf(plan).flatMap((lineup) => fixtures.flatMap((fixture) => fileOf(lineup, fixture) ?? []))
}

function listBotFolders(top: string, files: readonly string[], flag: 'a' | 'w'): void {
  const names = new Set(files.map((file) => relative(top, file).split(sep)[0]))
  writeFileSync(join(top, BOT_FOLDERS), `${[...names].join('\n')}\n`, { flag })
}

/** Refuses before any game is played, so that no result is lost to a folder that cannot be used. */
export function prepareReplayFolders(plan: ArenaPlan<BotSpec>, mayReplace: boolean): void {
  const top = plan.replayFolder
  if (top === undefined) return
  const files = filesOf(plan)
  const file = mayReplace ? undefined : files.find((path) => existsSync(path))
  if (file) throw new InputError('it exists already: choose another folder, or add --force', { file })
  onFile(top, 'make the folder', () => {
    for (const folder of new Set(files.map(dirname))) mkdirSync(folder, { recursive: true })
    listBotFolders(top, files, 'a')
  })
}

/** Leaves only those of the fixtures that were played. It comes last, so that a run that fails has destroyed nothing. */
export function removeEarlierReplays(plan: ArenaPlan<BotSpec>, fixturesPlayed: number): void {
  const top = plan.replayFolder
  if (top === undefined) return
  const files = filesOf(plan, fixturesPlayed)
  onFile(top, 'remove the earlier replays', () => {
    // By their real paths, since some file systems ignore case.
    const own = new Set(files.map(realPathOf))
    const listed = readFileSync(join(top, BOT_FOLDERS), 'utf8').split('\n')
    const replays = listFolder(top).flatMap((name) => (listed.includes(name) ? replaysIn(join(top, name)) : []))
    for (const file of replays) if (!own.has(realPathOf(file))) removeReplay(top, file)
    listBotFolders(top, files, 'w')
  })
}
