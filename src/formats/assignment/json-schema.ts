import { toJsonSchema } from '@valibot/to-json-schema'
import { assignmentSchema } from './assignment.ts'

/** For editors. The build writes it to dist/assignment.schema.json. */
export function assignmentJsonSchema(): object {
  return { ...toJsonSchema(assignmentSchema), allowComments: true, allowTrailingCommas: true }
}
