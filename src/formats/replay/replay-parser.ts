import * as v from 'valibot'
import { aboutFile, InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { OUTCOMES } from '../../core/result.ts'
import { describeValue } from '../../core/text.ts'
import { findDefinition } from '../../games/catalogue.ts'
import type { Setup } from '../../games/definition.ts'
import { restoreSetup, startGame } from '../../games/setup.ts'
import { levelSchema } from '../level/level-schema.ts'
import { checkJsonLimits } from '../text/json-limits.ts'
import { count, examine, figure, whole } from '../text/shapes.ts'
import { checkText, withoutByteOrderMark } from '../text/source.ts'
import { InputLog } from './input-log.ts'
import { REPLAY_FORMAT, REPLAY_VERSION, type Replay } from './replay.ts'
import { ThoughtLog } from './thought-log.ts'

const headerSchema = v.object({ format: v.literal(REPLAY_FORMAT), version: whole(1) })

export const setupSchema = v.object({
  game: v.string(),
  rulesVersion: whole(1),
  seed: count,
  secret: v.optional(v.string()),
  level: count,
  options: v.record(v.string(), v.union([v.string(), figure, v.boolean()])),
  levels: v.optional(v.array(levelSchema)),
  config: v.optional(v.looseObject({})),
  steering: v.optional(
    v.union([
      v.object({ by: v.picklist(['pack', 'bot', 'slow']) }),
      v.object({ by: v.literal('people'), players: count }),
    ]),
  ),
})

const replaySchema = v.object({
  ...setupSchema.entries,
  result: v.object({
    seed: count,
    outcome: v.picklist(OUTCOMES),
    score: figure,
    level: count,
    ticks: count,
    deaths: count,
    reason: v.optional(v.string()),
    scores: v.optional(v.array(figure)),
    ghostFailure: v.optional(v.object({ outcome: v.picklist(OUTCOMES), reason: v.optional(v.string()) })),
  }),
  inputs: v.string(),
  checkpoints: v.object({ every: whole(1), sums: v.array(v.pipe(v.string(), v.length(8))) }),
  thoughts: v.optional(
    v.object({
      forms: v.array(v.tupleWithRest([v.string(), v.string()], v.array(v.string()))),
      turns: v.array(v.tupleWithRest([count], figure)),
      marks: v.optional(v.array(v.tupleWithRest([count], v.string()))),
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
  const header = examine(headerSchema, json).data
  if (!header) throw new InputError('not a Pacgum replay')
  if (header.version > REPLAY_VERSION) {
    throw new InputError(
      `the replay's format is version ${header.version}, and this Pacgum reads ${REPLAY_VERSION}: ${UPGRADE}`,
    )
  }
  const { data, path } = examine(replaySchema, json)
  if (!data) throw new InputError(`the replay is damaged: ${describeValue(path)} is missing or invalid`)

  const { result, inputs, checkpoints, thoughts, ...stored } = data
  const setup = readSetup(stored, 'the replay')
  const told = thoughts && { thoughts: ThoughtLog.parse(thoughts) }
  return { setup, inputs: InputLog.parse(inputs), result, checkpoints, ...told }
}

export function parseReplay(text: string, file?: string): Replay {
  checkText(text, LIMITS.largeFileBytes, file)
  checkJsonLimits(text, LIMITS.largeFileValues, file)
  return aboutFile(file, () => readReplay(readJson(withoutByteOrderMark(text))))
}
