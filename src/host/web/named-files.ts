import { basename, join } from 'node:path'
import { describeLevels, gameOfContent } from '../../app/choosing/content.ts'
import type { Handout, TextFile } from '../../app/server-api.ts'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { isRecordingFile } from '../../formats/recording/folder.ts'
import { extensionOf, stemOf } from '../../formats/text/source.ts'
import { definitionOfFile } from '../../games/catalogue.ts'
import { readContent } from '../content.ts'
import { isFolder, listFolder } from '../files.ts'
import { readText } from '../reading.ts'

function textFileOf(path: string, limitBytes: number): TextFile {
  return { name: basename(path), text: readText(path, limitBytes) }
}

function readRecordings(paths: readonly string[]): TextFile[] | undefined {
  const files = paths.flatMap((path) => (isFolder(path) ? listFolder(path).map((name) => join(path, name)) : [path]))
  const recordings = files.filter(isRecordingFile)
  if (recordings.length === 0) return undefined
  const isRecorded = (level: string): boolean => recordings.some((recording) => stemOf(recording) === stemOf(level))
  const levels = files.filter((file) => extensionOf(file) === '.screen' && isRecorded(file))
  return [
    ...levels.map((file) => textFileOf(file, LIMITS.smallFileBytes)),
    ...recordings.map((file) => textFileOf(file, LIMITS.largeFileBytes)),
  ]
}

/** The levels or the config among these files. */
export async function readPlayable(paths: readonly string[]): Promise<Handout['playable']> {
  const playable = paths.filter((path) => !isRecordingFile(path) && extensionOf(path) !== '.replay')
  if (playable.length === 0) return undefined
  const reader = definitionOfFile(isFolder(playable[0]) ? '.screen' : playable[0])
  const content = await readContent(reader, playable)
  return { game: gameOfContent(content, reader).id, content }
}

/** Reads the files named to the command, and throws an InputError as any other command would. */
export async function readHandout(paths: readonly string[]): Promise<Handout> {
  if (!paths.some((path) => extensionOf(path) === '.replay')) {
    return { playable: await readPlayable(paths), recordings: readRecordings(paths) }
  }
  if (paths.length > 1) throw new InputError('a replay is opened alone, with no other file')
  return { replay: textFileOf(paths[0], LIMITS.largeFileBytes) }
}

/** The same for anyone to see: with no path of this machine, and with scores kept by each visitor's browser. */
export function published({ playable, ...rest }: Handout): Handout {
  if (!playable) return rest
  const { levels, game, options, config, source = '' } = playable.content
  const content = {
    levels,
    game,
    options,
    config,
    source: levels ? describeLevels(levels) : basename(source),
    notices: [],
  }
  return { ...rest, playable: { ...playable, content } }
}
