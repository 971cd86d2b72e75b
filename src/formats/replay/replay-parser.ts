import * as z from 'zod/mini'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { OUTCOMES } from '../../core/result.ts'
import { describeValue } from '../../core/text.ts'
import { findDefinition } from '../../games/catalogue.ts'
import type { Setup } from '../../games/definition.ts'
import { restoreSetup, startGame } from '../../games/setup.ts'
import { levelSchema } from '../level/level-schema.ts'
import { checkJsonLimits } from '../text/json-limits.ts'
import { checkText, withoutByteOrderMark } from '../text/source.ts'
import { InputLog } from './input-log.ts'
import { REPLAY_FORMAT, REPLAY_VERSION, type Replay } from './replay.ts'
import { ThoughtLog } from './thought-log.ts'

const count = z.int().check(z.minimum(0))

const headerSchema = z.object({ format: z.literal(REPLAY_FORMAT), version: z.int().check(z.minimum(1)) })

export const setupSchema = z.object({
  game: z.string(),
  rulesVersion: z.int().check(z.minimum(1)),
  seed: count,
  secret: z.optional(z.string()),
  level: count,
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  levels: z.optional(z.array(levelSchema)),
  config: z.optional(z.looseObject({})),
  steering: z.optional(
    z.union([z.object({ by: z.enum(['pack', 'bot', 'slow']) }), z.object({ by: z.literal('people'), players: count })]),
  ),
})

const replaySchema = z.extend(setupSchema, {
  result: z.object({
    seed: count,
    outcome: z.enum(OUTCOMES),
    score: z.number(),
    level: count,
    ticks: count,
    deaths: count,
    reason: z.optional(z.string()),
    scores: z.optional(z.array(z.number())),
    ghostFailure: z.optional(z.object({ outcome: z.enum(OUTCOMES), reason: z.optional(z.string()) })),
  }),
  inputs: z.string(),
  checkpoints: z.object({ every: z.int().check(z.minimum(1)), sums: z.array(z.string().check(z.length(8))) }),
  thoughts: z.optional(
    z.object({
      forms: z.array(z.tuple([z.string(), z.string()], z.array(z.string()))),
      turns: z.array(z.tuple([count], z.number())),
      marks: z.optional(z.array(z.tuple([count], z.string()))),
    }),
  ),
})

const UPGRADE = 'update Pacgum to open it'

function readJson(text: string): unknown {
  if (text.trim() === '') throw new InputError('the file is empty')
  try {
    return JSON.parse(text)
  } catch {
    const isOurs = text.slice(0, 200).includes(REPLAY_FORMAT)
    throw new InputError(isOurs ? 'the replay is cut short or damaged: it is not valid JSON' : 'not a Pacgum replay')
  }
}

/** Throws an InputError, in which `holder` is what the setup came in. */
export function readSetup(stored: Parameters<typeof restoreSetup>[0], holder: string): Setup {
  const { game, rulesVersion } = stored
  const definition = findDefinition(game)
  if (!definition)
    throw new InputError(`${holder} is of a game called ${describeValue(game)}, which is unknown here: ${UPGRADE}`)
  if (rulesVersion > definition.rulesVersion) {
    throw new InputError(
      `${holder} needs version ${rulesVersion} of the ${game} rules, and this Pacgum has ${definition.rulesVersion}: ${UPGRADE}`,
    )
  }
  const setup = restoreSetup(stored)
  // Some setups are refused only by the game itself.
  startGame(setup)
  return setup
}

function readReplay(json: unknown): Replay {
  const header = headerSchema.safeParse(json).data
  if (!header) throw new InputError('not a Pacgum replay')
  if (header.version > REPLAY_VERSION) {
    throw new InputError(
      `the replay's format is version ${header.version}, and this Pacgum reads ${REPLAY_VERSION}: ${UPGRADE}`,
    )
  }
  const { data, error } = replaySchema.safeParse(json)
  if (!data)
    throw new InputError(
      `the replay is damaged: ${describeValue(error?.issues[0].path.join('.'))} is missing or invalid`,
    )

  const { result, inputs, checkpoints, thoughts, ...stored } = data
  const setup = readSetup(stored, 'the replay')
  const told = thoughts && { thoughts: ThoughtLog.parse(thoughts) }
  return { setup, inputs: InputLog.parse(inputs), result, checkpoints, ...told }
}

export function parseReplay(text: string, file?: string): Replay {
  checkText(text, LIMITS.largeFileBytes, file)
  checkJsonLimits(text, LIMITS.largeFileValues, file)
  try {
    return readReplay(readJson(withoutByteOrderMark(text)))
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason, { file }) : error
  }
}
