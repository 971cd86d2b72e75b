import * as v from 'valibot'
import { InputError } from '../../core/errors.ts'
import { isValidName } from '../highscores/highscore-table.ts'
import { examine, matching, whole } from '../text/shapes.ts'
import { withoutByteOrderMark } from '../text/source.ts'
import { DATE } from './contest.ts'
import { InputLog } from './input-log.ts'
import { parseReplay } from './replay-parser.ts'
import { verifyReplay } from './replay-verdict.ts'
import { HELPS, type Save } from './save.ts'

const saveSchema = v.object({
  save: v.object({
    table: v.object({
      // These become a file's name and its path.
      name: matching(/^[\w-]+$/),
      file: v.optional(matching(/\.json$/i)),
      title: v.string(),
      subtitle: v.string(),
    }),
    help: v.optional(v.object({ kind: v.picklist(HELPS), score: whole() })),
    devices: v.optional(v.array(v.string())),
    // Its date becomes a file's name too.
    day: v.optional(v.object({ date: matching(DATE), par: whole() })),
    rival: v.optional(
      v.object({
        name: v.optional(
          v.pipe(
            v.string(),
            v.check((name) => isValidName(name)),
          ),
        ),
        isOwn: v.optional(v.boolean()),
        isPractice: v.boolean(),
        score: whole(),
        inputs: v.string(),
      }),
    ),
  }),
})

/** Throws an InputError unless the game plays again as it was saved. */
export function parseSave(id: string, text: string): Save {
  const replay = parseReplay(text)
  const { data } = examine(saveSchema, JSON.parse(withoutByteOrderMark(text)))
  if (!data) throw new InputError('its table or its standing is missing or invalid')
  const { difference } = verifyReplay(replay)
  if (difference !== undefined) throw new InputError(difference)
  const { rival, ...rest } = data.save
  return { id, replay, ...rest, ...(rival && { rival: { ...rival, inputs: InputLog.parse(rival.inputs) } }) }
}
