import { basename, join, sep } from 'node:path'
import { InputError } from '../../core/errors.ts'
import { hasCoursesName, hasTeamsName, holdsCourseCode, isContestTeam } from '../bots/contest.ts'
import { manifestsBelow } from '../bots/entrants.ts'
import { manifestIn } from '../bots/manifest.ts'
import {
  entriesOf,
  entryOf,
  imports,
  isProgram,
  nameRankOf,
  type SourceFile,
  sourcesIn,
  takesTurns,
} from '../bots/sources.ts'
import { isArchive, namesIn } from './archive.ts'
import { isOtherWork, isRunnable, withoutTxt } from './file-kinds.ts'
import { partReaderOf } from './sites.ts'

const OWN_SOURCES = 'src'

const isTeam = ({ path, text }: SourceFile): boolean => isContestTeam(path, text)

/** At any depth. */
export function holdsBot(folder: string): boolean {
  return manifestsBelow(folder).length > 0 || sourcesIn(folder).some((file) => takesTurns(file) || isTeam(file))
}

/** Those that a file needs, with the file itself. */
function reachOf(main: SourceFile, sources: readonly SourceFile[]): Set<SourceFile> {
  const reached = new Set([main])
  for (const file of reached) for (const other of sources) if (imports(file, other)) reached.add(other)
  return reached
}

/** Whether there are other sources, and each is one that it needs, or needs one of those. */
function tiesAll(main: SourceFile, sources: readonly SourceFile[]): boolean {
  const reach = [...reachOf(main, sources)]
  return sources.length > 1 && sources.every((file) => reach.some((own) => own === file || imports(file, own)))
}

/** Undefined unless the sources look like one project. */
function projectsMainOf(sources: readonly SourceFile[]): SourceFile | undefined {
  const atTop = sources.filter((file) => !file.path.includes(sep) || entryOf(file) === OWN_SOURCES)
  const named = atTop.filter((file) => isProgram(file) && Number.isFinite(nameRankOf(file)))
  const [bot, rival] = atTop.filter((file) => isProgram(file) && takesTurns(file))
  return (
    atTop.find((file) => hasTeamsName(file.path) && isTeam(file)) ??
    named.find(takesTurns) ??
    named.at(0) ??
    (bot && !rival && tiesAll(bot, sources) ? bot : undefined)
  )
}

/** One archive that holds the main file's namesake is the bot, packed to be handed in. */
function hasOthersArchives(folder: string, main: SourceFile): boolean {
  const [names, more] = entriesOf(folder)
    .filter(isArchive)
    .map((entry) => namesIn(join(folder, entry)))
    .filter((inside) => inside.some(isRunnable))
  return more !== undefined || names?.includes(basename(main.path)) === false
}

function hasOtherBot(folder: string, main: SourceFile, sources: readonly SourceFile[]): boolean {
  const used = [...reachOf(main, sources)].map(entryOf)
  // Beside bot.ts, a bot.js is what it was compiled to.
  const isOwn = (entry: string): boolean =>
    [entry, entry.replace(/js$/, 'ts'), entry.replace(/ts$/, 'js')].some((name) => used.includes(name))
  const hasCourse = holdsCourseCode(folder)
  const others = isTeam(main) ? sources.filter(({ path }) => !hasCoursesName(path)) : sources
  const holds = (entry: string, sign: typeof isTeam): boolean =>
    others.some((file) => entryOf(file) === entry && sign(file))
  const isBot = (entry: string): boolean =>
    holds(entry, isTeam) || (!hasCourse && holds(entry, isProgram) && holds(entry, takesTurns))
  return sources.map(entryOf).some((entry) => !isOwn(entry) && isBot(entry))
}

/** A bot's logs and models can have names like Canvas's, as run_2024_11_05.log has, but they are nobody's work. */
function hasWorkFromSite(folder: string, sources: readonly SourceFile[]): boolean {
  const partOf = partReaderOf(folder)
  const isWork = (entry: string): boolean =>
    isRunnable(withoutTxt(entry)) || isOtherWork(entry) || sources.some((file) => entryOf(file) === entry)
  return entriesOf(folder).some((entry) => {
    const site = partOf(entry)?.site
    return site === 'canvas' ? isWork(entry) : site !== undefined
  })
}

/** Whether it is one person's project, and not a class. In doubt it is a class, whose bots are confined. */
export function isOneBot(folder: string): boolean {
  if (manifestIn(folder)) return true
  try {
    if (manifestsBelow(folder).length > 0) return false
    const sources = sourcesIn(folder)
    const main = projectsMainOf(sources)
    if (!main || hasWorkFromSite(folder, sources)) return false
    return !hasOtherBot(folder, main, sources) && !hasOthersArchives(folder, main)
  } catch (error) {
    // Whatever cannot be read gets a row of its own.
    if (error instanceof InputError) return false
    throw error
  }
}

/** What lies in a class's folder. Among the course's own files, that is only the teams. */
export function classEntriesOf(folder: string): string[] {
  const teams = holdsCourseCode(folder) ? sourcesIn(folder).filter(isTeam).map(entryOf) : undefined
  return entriesOf(folder).filter((entry) => teams?.includes(entry) ?? true)
}
