import * as v from 'valibot'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import type { Sketch } from '../../core/sketch.ts'
import type { OptionValue } from '../../games/definition.ts'
import { whole } from '../text/shapes.ts'
import { sizeError } from '../text/source.ts'
import { sketchSchema } from './level-schema.ts'
import { checkSize } from './sketch.ts'

const DRAFT_FORMAT = 'pacgum-draft'
const DRAFT_VERSION = 2

/** The file that a sketch was read from, or is to be saved in. */
export interface Origin {
  readonly file: string
  /** The hash of its text when it was last read or written. Absent if there was no such file. */
  readonly hash?: string
  /** Whether it holds more than the sketch, such as comments or another program's characters. */
  readonly hasMore?: boolean
}

/** A sketch that the editor keeps while it is being worked on. */
export interface Draft {
  readonly sketch: Sketch
  readonly origin?: Origin
  /** What it is played with, under `game.option`. Version 1 has neither this nor a time. */
  readonly options?: Readonly<Record<string, OptionValue>>
  /** Of its last change, in milliseconds from 1970. */
  readonly time?: number
}

const headerSchema = v.object({ format: v.literal(DRAFT_FORMAT), version: whole(1) })
const draftSchema = v.object({
  sketch: sketchSchema,
  origin: v.optional(v.object({ file: v.string(), hash: v.optional(v.string()), hasMore: v.optional(v.boolean()) })),
  options: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
  time: v.optional(v.number()),
})

export function makeDraft({ sketch, origin, options, time }: Draft): string {
  return `${JSON.stringify({ format: DRAFT_FORMAT, version: DRAFT_VERSION, time, origin, options, sketch }, null, 1)}\n`
}

/** Throws an InputError. */
export function parseDraft(text: string): Draft {
  if (text.length > LIMITS.smallFileBytes) throw sizeError(LIMITS.smallFileBytes, 'the draft')
  try {
    const json: unknown = JSON.parse(text)
    if (v.parse(headerSchema, json).version > DRAFT_VERSION)
      throw new InputError('the draft is from a later Pacgum: update it to open this')
    const draft = v.parse(draftSchema, json)
    checkSize(draft.sketch)
    return draft
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('the draft is damaged')
  }
}
