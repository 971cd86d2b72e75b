import { accessSync, constants, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '../core/errors.ts'
import type { Level } from '../core/level.ts'
import { counted } from '../core/text.ts'
import { makeScreenLevel } from '../formats/level.ts'
import { type Folder, isRecordingFile } from '../formats/recording/folder.ts'
import { writeRecordings } from '../formats/recording/writer.ts'
import type { Replay } from '../formats/replay.ts'
import type { Setup } from '../games/definition.ts'
import { screenLevels } from '../games/screen/levels.ts'
import { isFolder, listFolder, onFile } from './files.ts'
import { readText } from './reading.ts'
import { saveText } from './saving.ts'

export function openFolder(folder: string): Folder {
  return { names: listFolder(folder), read: (name, limitBytes) => readText(join(folder, name), limitBytes) }
}

export function checkWritable(folder: string): void {
  if (!isFolder(folder)) throw new InputError('there is no such folder', { file: folder })
  onFile(folder, 'save recordings in it', () => accessSync(folder, constants.W_OK))
}

/** Writes a folder's `.steps` and `.results` files as the levels of its games end. */
export class RecordingSaver {
  private readonly folder: string
  /** The game whose recordings the folder holds, and the steps written for each of its levels. */
  private game: Setup | undefined
  private readonly written = new Map<Level, string>()

  constructor(folder: string) {
    this.folder = folder
  }

  /** Returns what it did, a line each. */
  save({ setup, inputs }: Replay): string[] {
    const done: string[] = []
    for (const { level, steps, results } of writeRecordings(setup, inputs)) {
      if (setup !== this.game) done.push(...this.startGame(setup))
      if (this.written.get(level) === steps) continue
      if (this.written.has(level)) this.forgetFrom(level)
      saveText(join(this.folder, `${level.name}.steps`), steps)
      saveText(join(this.folder, `${level.name}.results`), results)
      this.written.set(level, steps)
      done.push(`Saved ${level.name}.steps and ${level.name}.results`)
    }
    return done
  }

  /** A level was played again after a rewind, so those that followed it are no longer part of the game. */
  private forgetFrom(replayed: Level): void {
    const levels = [...this.written.keys()]
    for (const level of levels.slice(levels.indexOf(replayed) + 1)) {
      for (const file of ['steps', 'results'].map((kind) => join(this.folder, `${level.name}.${kind}`))) {
        onFile(file, 'remove it', () => rmSync(file, { force: true }))
      }
      this.written.delete(level)
    }
  }

  private startGame(setup: Setup): string[] {
    const builtIn = setup.levels?.some((level) => screenLevels().includes(level)) ? screenLevels() : []
    const levelFiles = builtIn.map(({ name }) => `${name}.screen`)
    // A file with a built-in level's name can only be one that was refused, and is kept too.
    const done = this.moveAside(
      listFolder(this.folder).filter((name) => isRecordingFile(name) || levelFiles.includes(name)),
    )
    for (const [index, level] of builtIn.entries())
      saveText(join(this.folder, levelFiles[index]), makeScreenLevel(level))
    this.game = setup
    this.written.clear()
    return done
  }

  private moveAside(names: readonly string[]): string[] {
    if (names.length === 0) return []
    let number = 1
    while (existsSync(join(this.folder, `recordings.bak.${number}`))) number++
    const backup = join(this.folder, `recordings.bak.${number}`)
    onFile(backup, 'move the older recordings into it', () => {
      mkdirSync(backup)
      for (const name of names) renameSync(join(this.folder, name), join(backup, name))
    })
    return [`Moved ${counted(names.length, 'older file')} to ${backup}`]
  }
}
