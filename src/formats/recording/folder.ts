import { InputError } from '../../core/errors.ts'
import type { Game, Playable } from '../../core/game.ts'
import { LIMITS } from '../../core/limits.ts'
import type { Setup } from '../../games/definition.ts'
import { ScreenGame, STARTING_LIVES } from '../../games/screen/game.ts'
import { resolveSetup } from '../../games/setup.ts'
import { parseLevel } from '../level/level.ts'
import { InputLog } from '../replay/input-log.ts'
import { extensionOf, inByteOrder, stemOf } from '../text/source.ts'
import { playBack } from './playback.ts'
import { RecordedChance } from './recorded-chance.ts'
import { type Happening, makeResults, parseResults } from './results.ts'
import { Steps } from './steps.ts'

const RESULTS_EXTENSIONS = ['.results', '.result']
const RECORDING_EXTENSIONS = ['.steps', ...RESULTS_EXTENSIONS]
/** A point, or a tick with a hit, a win or a loss. */
const RECORDING_START = /^\s*(\(\s*-?\d+\s*,\s*-?\d+\s*\)\s*([WXADS]|$)|\d+\s*(C\s*\(|[WL]\s*$))/i

/** A directory, or the files dropped on a page. */
export interface Folder {
  readonly names: readonly string[]
  /** Throws an InputError if the file is unreadable or larger than the limit. */
  read(name: string, limitBytes: number): string
}

export interface RecordingTest {
  readonly name: string
  /** Absent if the level passed. */
  readonly failure?: string
  /** What there is to watch, unless a file was missing or refused. */
  readonly run?: { readonly setup: Setup; readonly start: Game; readonly inputs: InputLog }
  readonly summary?: string
}

export function isRecordingFile(name: string): boolean {
  return RECORDING_EXTENSIONS.includes(extensionOf(name))
}

/** Other programs use these extensions too, so one that lies alone must also start as a recording does. */
export function recordingsIn(folder: Folder): string[] {
  const hasCompany = (file: string): boolean =>
    folder.names.some(
      (other) =>
        other !== file &&
        stemOf(other) === stemOf(file) &&
        (isRecordingFile(other) || extensionOf(other) === '.screen'),
    )
  const startsAsOne = (file: string): boolean => {
    try {
      return RECORDING_START.test(folder.read(file, LIMITS.largeFileBytes))
    } catch {
      return false
    }
  }
  return folder.names.filter((file) => isRecordingFile(file) && (hasCompany(file) || startsAsOne(file)))
}

export function describeTest({ name, failure, summary }: RecordingTest): string {
  return failure === undefined ? `${name}: passed (${summary})` : `${name}: failed: ${failure}`
}

function filesOf(folder: Folder, name: string, extensions: readonly string[]): string[] {
  const files = folder.names.filter((file) => stemOf(file) === name && extensions.includes(extensionOf(file)))
  if (files.length === 0) throw new InputError(`${name}${extensions[0]} is missing`)
  return files
}

function readResults(folder: Folder, name: string): Happening[] {
  const files = filesOf(folder, name, RESULTS_EXTENSIONS)
  const [first, ...others] = files.map((file) => parseResults(folder.read(file, LIMITS.largeFileBytes), file))
  if (others.every((other) => makeResults(other) === makeResults(first))) return first
  throw new InputError(`${files.join(' and ')} differ: remove the one that is out of date`)
}

interface Carry {
  lives: number
  score: number
}

function testLevel(folder: Folder, name: string, carry: Carry): RecordingTest {
  const results = readResults(folder, name)
  const { lives, score } = carry
  // Lives follow the results file, so that one failed level does not fail those after it.
  carry.lives -= results.length - 1
  const [levelFile] = filesOf(folder, name, ['.screen'])
  const { level } = parseLevel(folder.read(levelFile, LIMITS.smallFileBytes), levelFile)
  const [stepsFile] = filesOf(folder, name, ['.steps'])
  const steps = new Steps(folder.read(stepsFile, LIMITS.largeFileBytes), level.ghosts.length, stepsFile)

  const start = ScreenGame.start([level], 1, lives, new RecordedChance(steps))
  start.score = score
  const game = start.clone()
  const inputs = new InputLog()
  const failure = playBack(game, steps, results, inputs)
  carry.score = game.score
  const setup = resolveSetup({ game: 'screen', levels: [level] })
  return {
    name,
    failure,
    run: { setup, start: start as Playable as Game, inputs },
    summary: `${game.phase} at tick ${game.levelTick}, score ${game.score}`,
  }
}

/** Plays back every level that has a recording, in order, with lives carried over. */
export function testRecordings(folder: Folder): RecordingTest[] {
  const names = [...new Set(recordingsIn(folder).map(stemOf))]
  let carry: Carry = { lives: 0, score: 0 }
  return names
    .sort((a, b) => inByteOrder(`${a}.screen`, `${b}.screen`))
    .map((name) => {
      // What follows a lost game can only be another game.
      if (carry.lives <= 0) carry = { lives: STARTING_LIVES, score: 0 }
      try {
        return testLevel(folder, name, carry)
      } catch (error) {
        if (error instanceof InputError) return { name, failure: error.message }
        throw error
      }
    })
}
