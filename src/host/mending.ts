import { InputError } from '../core/errors.ts'
import { LIMITS } from '../core/limits.ts'
import { checkIsNoMaze, holdsMaze } from '../formats/import/any-maze.ts'
import { readText } from './reading.ts'

export function checkIsNoMazeFile(file: string): void {
  checkIsNoMaze(readText(file, LIMITS.smallFileBytes), file)
}

/** For a file that was refused, the way to the editor, if that can make a level of it. */
export function adviceFor(file: string): string | undefined {
  try {
    if (!holdsMaze(readText(file, LIMITS.smallFileBytes), file)) return undefined
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
  return `"pacgum edit ${file}" can make a level of it`
}
