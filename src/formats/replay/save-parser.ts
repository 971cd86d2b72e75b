import * as z from 'zod/mini'
import { InputError } from '../../core/errors.ts'
import { isValidName } from '../highscores/highscore-table.ts'
import { withoutByteOrderMark } from '../text/source.ts'
import { DATE } from './contest.ts'
import { InputLog } from './input-log.ts'
import { parseReplay } from './replay-parser.ts'
import { verifyReplay } from './replay-verdict.ts'
import { HELPS, type Save } from './save.ts'

const saveSchema = z.object({
  save: z.object({
    table: z.object({
      // These become a file's name and its path.
      name: z.string().check(z.regex(/^[\w-]+$/)),
      file: z.optional(z.string().check(z.regex(/\.json$/i))),
      title: z.string(),
      subtitle: z.string(),
    }),
    help: z.optional(z.object({ kind: z.enum(HELPS), score: z.int() })),
    devices: z.optional(z.array(z.string())),
    // Its date becomes a file's name too.
    day: z.optional(z.object({ date: z.string().check(z.regex(DATE)), par: z.int() })),
    rival: z.optional(
      z.object({
        name: z.optional(z.string().check(z.refine(isValidName))),
        isOwn: z.optional(z.boolean()),
        isPractice: z.boolean(),
        score: z.int(),
        inputs: z.string(),
      }),
    ),
  }),
})

/** Throws an InputError unless the game plays again as it was saved. */
export function parseSave(id: string, text: string): Save {
  const replay = parseReplay(text)
  const { data } = saveSchema.safeParse(JSON.parse(withoutByteOrderMark(text)))
  if (!data) throw new InputError('its table or its standing is missing or invalid')
  const { difference } = verifyReplay(replay)
  if (difference !== undefined) throw new InputError(difference)
  const { rival, ...rest } = data.save
  return { id, replay, ...rest, ...(rival && { rival: { ...rival, inputs: InputLog.parse(rival.inputs) } }) }
}
