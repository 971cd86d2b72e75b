import { existsSync } from 'node:fs'
import type { Content } from '../app/choosing/content.ts'
import { InputError, messageOf } from '../core/errors.ts'
import { extensionOf } from '../formats/text/source.ts'
import type { GameDefinition } from '../games/definition.ts'

/** The files of the working directory that are played without being named. */
const USUAL_CONFIG = 'config.json'
const FOLDER_LEVELS = '.screen'

async function usualConfig(): Promise<Content> {
  if (!existsSync(USUAL_CONFIG)) return { notices: [] }
  const { contentOfConfig, readConfig } = await import('./config-files.ts')
  try {
    const reading = readConfig(USUAL_CONFIG)
    if (reading.isPlainlyConfig) return contentOfConfig(USUAL_CONFIG, reading)
    if (reading.hasKnownKeys) {
      return {
        notices: [`${USUAL_CONFIG} is not used, as it may be another program's: "pacgum ${USUAL_CONFIG}" uses it`],
      }
    }
    return { notices: reading.faults.map((fault) => `${USUAL_CONFIG} is not used: ${fault.replace(/; using .*/, '')}`) }
  } catch (error) {
    return { notices: [messageOf(error)] }
  }
}

async function isLevelFile(file: string): Promise<boolean> {
  if (['.screen', '.lay'].includes(extensionOf(file))) return true
  return extensionOf(file) !== '.json' && readsAsLevel(file)
}

async function readsAsLevel(file: string): Promise<boolean> {
  const { readLevel } = await import('./level-files.ts')
  try {
    return readLevel(file) !== undefined
  } catch {
    return false
  }
}

/** A folder's levels, or the built-in ones if it has none that can be played. */
export async function folderLevels(folder: string): Promise<Content> {
  const { readLevels } = await import('./level-files.ts')
  const content = readLevels([folder], [FOLDER_LEVELS])
  return content.levels.length > 0 ? content : { notices: content.notices }
}

async function namedConfig(file: string): Promise<Content> {
  const { contentOfConfig, readConfig } = await import('./config-files.ts')
  const reading = readConfig(file)
  if (!reading.hasOwnKeys) (await import('./mending.ts')).checkIsNoMazeFile(file)
  return contentOfConfig(file, reading)
}

async function contentOf(definition: GameDefinition, files: readonly string[]): Promise<Content> {
  if (definition.config) {
    if (files.length > 1) throw new InputError(`the ${definition.id} game takes one config, not ${files.length} files`)
    if (files.length === 0) return usualConfig()
    if (await isLevelFile(files[0])) {
      const reason = `this is a level, and the ${definition.id} game makes its own mazes: "pacgum ${files[0]}" plays it`
      throw new InputError(reason, { file: files[0] })
    }
    return namedConfig(files[0])
  }
  if (files.length === 0) return definition.extension === FOLDER_LEVELS ? folderLevels('.') : { notices: [] }
  if (!definition.builtInLevels) throw new InputError(`the ${definition.id} game takes no files`)
  const content = (await import('./level-files.ts')).readLevels(files)
  if (content.levels.length > 0) return content
  throw new InputError(content.notices.at(0) ?? 'there is no .screen or .lay file here', { file: files[0] })
}

/** What a game plays on: the files that were named, else what the working directory holds for it. */
export async function readContent(definition: GameDefinition, files: readonly string[] = []): Promise<Content> {
  try {
    return await contentOf(definition, files)
  } catch (error) {
    if (!(error instanceof InputError) || error.file === undefined || (await readsAsLevel(error.file))) throw error
    const advice = (await import('./mending.ts')).adviceFor(error.file)
    throw advice === undefined ? error : new InputError(`${error.reason}; ${advice}`, error)
  }
}
