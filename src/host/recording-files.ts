import { accessSync, constants, copyFileSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { InputError } from '../core/errors.ts'
import { counted } from '../core/text.ts'
import { makeScreenLevel } from '../formats/level/level.ts'
import { type Folder, isRecordingFile, recordingsIn } from '../formats/recording/folder.ts'
import { writeRecordings } from '../formats/recording/writer.ts'
import type { Replay } from '../formats/replay/replay.ts'
import { extensionOf, stemOf } from '../formats/text/source.ts'
import type { Setup } from '../games/definition.ts'
import { screenLevels } from '../games/screen/levels.ts'
import { firstFree, isFolder, listFolder, onFile } from './files.ts'
import { readLevels } from './level-files.ts'
import { readText } from './reading.ts'
import { saveFile } from './saving.ts'

const BACKUP = 'recordings.bak'

/** A backup that holds no copy of a level uses the one in the folder above. */
export function openFolder(folder: string): Folder {
  const own = listFolder(folder)
  const above = join(folder, '..')
  const isBackup = basename(resolve(folder)).startsWith(BACKUP)
  const borrowed = isBackup ? listFolder(above).filter((name) => isLevelFile(name) && !own.includes(name)) : []
  return {
    names: [...own, ...borrowed],
    read: (name, limitBytes) => readText(join(borrowed.includes(name) ? above : folder, name), limitBytes),
  }
}

function isLevelFile(name: string): boolean {
  return extensionOf(name) === '.screen'
}

export function checkWritable(folder: string): void {
  if (!isFolder(folder)) throw new InputError('there is no such folder', { file: folder })
  onFile(folder, 'save recordings in it', () => accessSync(folder, constants.W_OK))
}

/** Writes a folder's `.steps` and `.results` files as the levels of its games end. */
export class RecordingSaver {
  private readonly folder: string
  /** The game whose recordings the folder holds, and the steps written for each of its levels, by name. */
  private game: Setup | undefined
  private readonly written = new Map<string, string>()

  constructor(folder: string) {
    this.folder = folder
  }

  /** Returns what it did, a line each. A game that was continued or taken over may be of other levels, and is passed by. */
  save({ setup, inputs }: Replay): string[] {
    const done: string[] = []
    const isSameGame = (): boolean => isDeepStrictEqual(setup, this.game)
    if (!isSameGame() && !isBuiltIn(setup) && !this.holdsLevelsOf(setup))
      return ['Not recorded: its levels are not in this folder']
    for (const {
      level: { name },
      steps,
      results,
    } of writeRecordings(setup, inputs)) {
      if (!isSameGame()) done.push(...this.startGame(setup))
      if (this.written.get(name) === steps) continue
      if (this.written.has(name)) this.forgetFrom(name)
      saveFile(join(this.folder, `${name}.steps`), steps)
      saveFile(join(this.folder, `${name}.results`), results)
      this.written.set(name, steps)
      done.push(`Saved ${name}.steps and ${name}.results`)
    }
    return done
  }

  private holdsLevelsOf({ levels = [] }: Setup): boolean {
    const names = readLevels([this.folder]).levels.map(({ name }) => name)
    return levels.every(({ name }) => names.includes(name))
  }

  /** A level was played again after a rewind, so those that followed it are no longer part of the game. */
  private forgetFrom(replayed: string): void {
    const names = [...this.written.keys()]
    for (const name of names.slice(names.indexOf(replayed) + 1)) {
      for (const file of ['steps', 'results'].map((kind) => join(this.folder, `${name}.${kind}`))) {
        onFile(file, 'remove it', () => rmSync(file, { force: true }))
      }
      this.written.delete(name)
    }
  }

  private startGame(setup: Setup): string[] {
    const builtIn = this.holdsLevelsOf(setup) ? [] : screenLevels()
    const folder = openFolder(this.folder)
    const recordings = recordingsIn(folder)
    // Any other file with a built-in level's name would be written over, and is kept too.
    const isInTheWay = (file: string): boolean =>
      builtIn.some(({ name }) => name === stemOf(file)) && (isLevelFile(file) || isRecordingFile(file))
    const done = this.moveAside(listFolder(this.folder).filter((file) => recordings.includes(file) || isInTheWay(file)))
    for (const level of builtIn) saveFile(join(this.folder, `${level.name}.screen`), makeScreenLevel(level))
    this.game = setup
    this.written.clear()
    return done
  }

  /** With copies of their levels, so that they still load there after the levels are edited. */
  private moveAside(names: readonly string[]): string[] {
    if (names.length === 0) return []
    const { folder } = this
    const backup = firstFree((number) => join(folder, `${BACKUP}.${number}`))
    onFile(backup, 'move the older recordings into it', () => {
      mkdirSync(backup)
      for (const name of names) renameSync(join(folder, name), join(backup, name))
      const levels = listFolder(folder).filter((file) => isLevelFile(file) && names.map(stemOf).includes(stemOf(file)))
      for (const level of levels) copyFileSync(join(folder, level), join(backup, level))
    })
    return [`Moved ${counted(names.length, 'older file')} to ${backup}`]
  }
}

function isBuiltIn({ levels = [] }: Setup): boolean {
  return levels.every((level) =>
    screenLevels().some((other) => other.name === level.name && isDeepStrictEqual(other.tiles, level.tiles)),
  )
}
