// The teacher's copy of the code of UC Berkeley's capture contest, and the teams that are written against it.

import { spawnSync } from 'node:child_process'
import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { excerpt } from '../../bots/protocol.ts'
import { InputError } from '../../core/errors.ts'
import { stemOf } from '../../formats/text/source.ts'
import { isFolder, listFolder, listIfThere, onFile } from '../files.ts'
import { findPython, PYTHON_COMMANDS, pythonLauncher, pythonPath } from './python.ts'

/** Where the modules lie in a checkout. */
const PLACES = ['.', 'contest', 'src/contest', 'src']
const NEEDED = ['capture', 'captureAgents', 'game', 'layout', 'util']
const OPTIONAL = `baselineTeam distanceCalculator keyboardAgents mazeGenerator textDisplay graphicsUtils graphicsDisplay
  captureGraphicsDisplay pacman pacmanAgents ghostAgents`.split(/\s+/)
const MAKES_TEAM = /^(def\s+|from\s+\S+\s+import\s[^#\n]*?\b)?(createTeam|create_team)\b/m
const USES_PACKAGE = /^(import|from)\s+pacgum\b/m
const TOP_IMPORTS = /^(?:from\s+(?!contest\s)\S+|(?:from\s+contest\s+)?import\s[^#\n]*)/gm
const REASON_CHARACTERS = 300

export const NEEDS_CONTEST =
  "it is written for the course's contest: add --contest DIR, the folder that holds the course's capture.py"

export interface Contest {
  /** As it is given on the command line. */
  readonly name: string
  /** The files of the course's modules, which are all that a team gets to see of their folder. */
  readonly files: readonly string[]
}

/** One edition has `myTeam.py`, and another `my_team.py`. */
const folded = (name: string): string => name.replaceAll('_', '').toLowerCase()
const isModule = (file: string, name: string): boolean => folded(basename(file)) === folded(`${name}.py`)

export const hasTeamsName = (file: string): boolean => isModule(file, 'myTeam')
export const hasCoursesName = (file: string): boolean => [...NEEDED, ...OPTIONAL].some((name) => isModule(file, name))

export function isContestTeam(file: string, text: string): boolean {
  if (!/\.py$/i.test(file) || USES_PACKAGE.test(text)) return false
  return MAKES_TEAM.test(text) || (hasTeamsName(file) && !/\bstdin\b|\binput\(\)/.test(text))
}

function missingFrom(folder: string): string[] {
  const names = listIfThere(folder)
  return NEEDED.filter((needed) => !names.some((name) => isModule(name, needed)))
}

export const holdsCourseCode = (folder: string): boolean => missingFrom(folder).length === 0

/** With any of the teacher's own that they import, but never a team. */
function modulesIn(folder: string): string[] {
  const files = listFolder(folder).flatMap((name) => (name.endsWith('.py') ? join(folder, name) : []))
  const textOf = (file: string): string => onFile(file, 'read it', () => readFileSync(file, 'latin1'))
  const modules = new Set(files.filter(hasCoursesName))
  for (const module of modules) {
    const words = (textOf(module).match(TOP_IMPORTS) ?? []).flatMap((line) => line.split(/\W+/))
    for (const file of files) if (words.includes(stemOf(file)) && !isContestTeam(file, textOf(file))) modules.add(file)
  }
  return [...modules]
}

/** Undefined if the modules load. */
function faultOf(files: readonly string[]): string | undefined {
  const python = findPython('.')
  if (!python) return `${PYTHON_COMMANDS[0]} is not installed, or not on the PATH`
  const { status, stderr } = spawnSync(python.executable, ['-B', pythonLauncher(), 'check-contest', ...files], {
    // With a seed, as in a bot, the package leaves Gymnasium alone.
    env: { ...process.env, PYTHONPATH: pythonPath(), PACGUM_SEED: '0' },
    encoding: 'utf8',
  })
  return status === 0 ? undefined : excerpt(stderr?.trim().split('\n').at(-1) ?? '', REASON_CHARACTERS)
}

/** One that is seen to load, or else an InputError that says why not. */
export function findContest(given: string): Contest {
  const refusal = (reason: string): InputError => new InputError(`--contest ${given}: ${reason}`)
  if (!existsSync(given)) throw refusal('no such folder')
  const top = isModule(given, 'capture') ? dirname(given) : given
  if (!isFolder(top)) throw refusal("it is a file: give the folder that holds the course's capture.py")
  const places = PLACES.map((place) => resolve(top, place))
  const [folder] = places.toSorted((a, b) => missingFrom(a).length - missingFrom(b).length)
  const missing = missingFrom(folder).map((name) => `${name}.py`)
  if (missing.length > 0) throw refusal(`it is not the course's contest code, as it lacks ${missing.join(', ')}`)
  const files = modulesIn(folder)
  const fault = faultOf(files)
  if (fault !== undefined) throw refusal(fault)
  return { name: given, files }
}

/** Returns the folder of the copy. */
export function copyContest(contest: Contest, scratch: string): string {
  const folder = join(scratch, 'contest')
  mkdirSync(folder)
  for (const file of contest.files) copyFileSync(file, join(folder, basename(file)))
  return folder
}
