import type { BatchOptions } from '../../batch/sparse-batch.ts'
import { InputError } from '../../core/errors.ts'
import type { Level } from '../../core/level.ts'
import { parseLevel } from '../../formats/level/level.ts'
import { definitionOf } from '../../games/catalogue.ts'
import { readContent } from '../content.ts'

/** As Python gives them: a level may be a path or a drawing, and a config a path. */
export type GivenOptions = Readonly<Record<string, unknown>> & { readonly game: string }

/** The options with no path left in them, and what their files gave cause to say. */
export async function readOptions(given: GivenOptions): Promise<{ options: BatchOptions; notices: string[] }> {
  const definition = definitionOf(given.game)
  const notices: string[] = []
  const read = async (path: string): ReturnType<typeof readContent> => {
    const content = await readContent(definition, [path])
    notices.push(...content.notices)
    return content
  }
  const levelsOf = async (source: unknown, index: number): Promise<readonly Level[]> => {
    if (typeof source === 'object') return [source as Level]
    if (typeof source !== 'string') {
      throw new InputError('levels must be files, folders or drawings: to choose levels by number, use level')
    }
    if (!source.includes('\n')) return (await read(source)).levels ?? []
    const name = `drawing ${index + 1}`
    const reading = parseLevel(source, source.includes('%') ? `${name}.lay` : name)
    notices.push(...reading.notices.map((notice) => `${name}: ${notice}`))
    return [reading.level]
  }

  const options = { ...given } as Record<string, unknown>
  // What the game does not take is left for the batch to refuse.
  if (definition.config && typeof given.config === 'string') options.config = (await read(given.config)).config
  if (definition.builtInLevels && given.levels !== undefined) {
    const levels: Level[] = []
    for (const [index, source] of [given.levels].flat().entries()) levels.push(...(await levelsOf(source, index)))
    options.levels = levels
  }
  return { options, notices }
}
