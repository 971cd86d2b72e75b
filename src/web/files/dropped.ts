import type { Content } from '../../app/choosing/content.ts'
import { contentOfConfigReading, gameOfContent, LevelGatherer } from '../../app/choosing/content.ts'
import type { Handout, TextFile } from '../../app/server-api.ts'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { parseConfig } from '../../formats/config/config.ts'
import { BACKUP_EXTENSION, CHALLENGE_EXTENSION } from '../../formats/extensions.ts'
import { parseLevel } from '../../formats/level/level.ts'
import { isRecordingFile } from '../../formats/recording/folder.ts'
import { decodeText } from '../../formats/text/decode.ts'
import { extensionOf, inByteOrder, sizeError } from '../../formats/text/source.ts'
import { definitionOfFile } from '../../games/catalogue.ts'

const isReplay = ({ name }: File): boolean => extensionOf(name) === '.replay'
const isConfig = ({ name }: File): boolean => definitionOfFile(name).config !== undefined

export const isBackup = ({ name }: File): boolean => extensionOf(name) === BACKUP_EXTENSION
export const isChallenge = ({ name }: File): boolean => extensionOf(name) === CHALLENGE_EXTENSION

/** Whether it is for the editor: a level, however broken, or JSON with a maze in it. */
export async function isEditable(file: File): Promise<boolean> {
  if (isBackup(file) || isChallenge(file) || isReplay(file) || isRecordingFile(file.name)) return false
  if (!isConfig(file)) return true
  const { text } = await readText(file)
  return (await import('../../app/editor/importer.ts')).holdsMaze(text, file.name)
}

export async function readText(file: File): Promise<TextFile> {
  const { name, size } = file
  const isLarge = isReplay(file) || isBackup(file) || isRecordingFile(name)
  const limit = isLarge ? LIMITS.largeFileBytes : isChallenge(file) ? LIMITS.challengeFileBytes : LIMITS.smallFileBytes
  if (size > limit) throw sizeError(limit, name)
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError('cannot read it', { file: name })
  })
  return { name, text: decodeText(new Uint8Array(bytes)) }
}

async function contentOfConfig({ name, text }: TextFile): Promise<Content> {
  const reading = parseConfig(text)
  if (!reading.hasOwnKeys) (await import('../../app/editor/importer.ts')).checkIsNoMaze(text, name)
  return contentOfConfigReading(name, reading)
}

/** As in a folder, a refused level is named and skipped, unless none is left. */
async function readLevels(files: readonly File[]): Promise<{ game: string; content: Content; texts: TextFile[] }> {
  const texts: TextFile[] = []
  const gatherer = new LevelGatherer()
  for (const file of files) {
    try {
      const source = await readText(file)
      texts.push(source)
      gatherer.add(file.name, parseLevel(source.text, file.name))
    } catch (error) {
      gatherer.skip(error)
    }
  }
  if (gatherer.files.length === 0) throw gatherer.refusals[0]
  const { content } = gatherer
  return { game: gameOfContent(content, definitionOfFile(gatherer.files[0])).id, content, texts }
}

/** Reads files that were dropped or picked. Throws an InputError if there is nothing to open. */
export async function handoutOf(dropped: readonly File[]): Promise<Handout> {
  const files = dropped.toSorted((a, b) => inByteOrder(a.name, b.name))
  if (files.length > 1 && files.some(isReplay)) throw new InputError('a replay is opened alone, with no other file')
  if (files.length > 1 && files.some(isConfig)) throw new InputError('a config is opened alone, with no other file')
  if (files.some((file) => isBackup(file) || isChallenge(file)))
    throw new InputError('a backup or a challenge is opened alone, with no other file')
  const [first] = files
  if (!first) throw new InputError('there is no .screen or .lay file here')
  if (isReplay(first)) return { replay: await readText(first) }
  if (isConfig(first))
    return {
      playable: { game: definitionOfFile(first.name).id, content: await contentOfConfig(await readText(first)) },
    }

  const recordings = await Promise.all(files.filter(({ name }) => isRecordingFile(name)).map(readText))
  const levelFiles = files.filter(({ name }) => !isRecordingFile(name))
  if (levelFiles.length === 0) return { recordings }
  const { texts, ...playable } = await readLevels(levelFiles)
  return recordings.length > 0 ? { playable, recordings: [...texts, ...recordings] } : { playable }
}
