import { InputError } from '../../core/errors.ts'
import { describeValue } from '../../core/text.ts'
import type { Shard } from '../../host/arena/kept/ledger.ts'
import { ResultsFolder } from '../../host/arena/kept/results-folder.ts'
import { randomSeed } from '../../host/random.ts'

const MOST_SHARDS = 100_000

export interface KeepingFlags {
  readonly results?: string
  readonly shard?: string
  readonly on?: string
  readonly keepState?: boolean
  readonly seed?: string
}

export function shardOf({ shard }: KeepingFlags): Shard | undefined {
  if (shard === undefined) return undefined
  const [part, parts] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard)?.slice(1).map(Number) ?? [0, 0]
  if (part >= 1 && part <= parts && parts <= MOST_SHARDS) return [part, parts]
  throw new InputError(`--shard must be I/N, with I from 1 to N, as in 2/8, not ${describeValue(shard)}`)
}

/** Undefined unless results are kept. */
export function resultsFolderOf(flags: KeepingFlags): ResultsFolder | undefined {
  const { results, shard, on, keepState } = flags
  if (on !== undefined && on.toLowerCase() !== 'slurm')
    throw new InputError(`--on must be slurm, not ${describeValue(on)}`)
  if (results === undefined && (shard ?? on) !== undefined)
    throw new InputError(`${shard ? '--shard' : '--on'} needs --results, with a folder that all the parts can reach`)
  if (results !== undefined && keepState)
    throw new InputError('--results does not go with --keep-state, where each game depends on all before it')
  return results === undefined ? undefined : new ResultsFolder(results)
}

/** A run that goes on must have the seed that it began with. */
export function withKeptSeed<Flags extends KeepingFlags>(flags: Flags, folder: ResultsFolder | undefined): Flags {
  const isRandom = flags.seed?.toLowerCase() === 'random'
  return folder && isRandom ? { ...flags, seed: folder.remember('seed', () => String(randomSeed())) } : flags
}
