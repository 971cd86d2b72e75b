// The pieces that stored formats' schemas share.
import * as v from 'valibot'

export type Shape<Value> = v.GenericSchema<unknown, Value>

/** JSON can spell a number that is too large to be one. */
export const figure: Shape<number> = v.pipe(v.number(), v.finite())

export const whole = (least = Number.MIN_SAFE_INTEGER, most = Number.MAX_SAFE_INTEGER): Shape<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))

export const count = whole(0)

export const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern))

export const textOfAtMost = (characters: number): Shape<string> => v.pipe(v.string(), v.maxLength(characters))

/** Stops at the first fault, since a large file may have a million. */
export function examine<Value>(shape: Shape<Value>, value: unknown): { readonly data?: Value; readonly path?: string } {
  const result = v.safeParse(shape, value, { abortEarly: true })
  return result.success ? { data: result.output } : { path: v.getDotPath(result.issues[0]) ?? '' }
}
