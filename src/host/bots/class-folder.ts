import { sep } from 'node:path'
import { InputError } from '../../core/errors.ts'
import { hasCoursesName, hasTeamsName, holdsCourseCode, isContestTeam } from './contest.ts'
import { manifestsBelow } from './entrants.ts'
import { manifestIn } from './manifest.ts'
import {
  entriesOf,
  entryOf,
  imports,
  isProgram,
  nameRankOf,
  type SourceFile,
  sourcesIn,
  takesTurns,
} from './sources.ts'

const OWN_SOURCES = 'src'

/** Those that a file needs, with the file itself. */
function reachOf(main: SourceFile, sources: readonly SourceFile[]): Set<SourceFile> {
  const reached = new Set([main])
  for (const file of reached) for (const other of sources) if (imports(file, other)) reached.add(other)
  return reached
}

const isTeam = ({ path, text }: SourceFile): boolean => isContestTeam(path, text)

/** Whether it has a manifest, or a main file that is named as one, and no other bot beside that. */
export function isOneBot(folder: string): boolean {
  if (manifestIn(folder)) return true
  if (manifestsBelow(folder).length > 0) return false
  try {
    const sources = sourcesIn(folder)
    const isAtTop = (file: SourceFile): boolean => !file.path.includes(sep) || entryOf(file) === OWN_SOURCES
    const named = sources.filter((file) => isAtTop(file) && isProgram(file) && Number.isFinite(nameRankOf(file)))
    const team = sources.find((file) => isAtTop(file) && hasTeamsName(file.path) && isTeam(file))
    const main = team ?? named.find(takesTurns) ?? named.at(0)
    if (!main) return false
    const used = [...reachOf(main, sources)].map(entryOf)
    // Beside bot.ts, a bot.js is what it was compiled to.
    const isOwn = (entry: string): boolean =>
      [entry, entry.replace(/js$/, 'ts'), entry.replace(/ts$/, 'js')].some((name) => used.includes(name))
    const hasCourse = holdsCourseCode(folder)
    const others = team ? sources.filter(({ path }) => !hasCoursesName(path)) : sources
    const holds = (entry: string, sign: typeof isTeam): boolean =>
      others.some((file) => entryOf(file) === entry && sign(file))
    const holdsBot = (entry: string): boolean =>
      holds(entry, isTeam) || (!hasCourse && holds(entry, isProgram) && holds(entry, takesTurns))
    return !sources.map(entryOf).some((entry) => !isOwn(entry) && holdsBot(entry))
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
