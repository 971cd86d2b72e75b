import { readdirSync, statSync } from 'node:fs'
import { getSystemErrorMap } from 'node:util'
import { InputError, messageOf } from '../core/errors.ts'

/** A system error in plain words, without the call and the path that Node adds. */
export function causeOf(error: unknown): string {
  const { errno } = error as NodeJS.ErrnoException
  return (errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]) ?? messageOf(error)
}

/** Runs a file operation, and turns a system error into a message about the file. */
export function onFile<Value>(file: string, doing: string, operation: () => Value): Value {
  try {
    return operation()
  } catch (error) {
    throw fileError(file, doing, error)
  }
}

export function fileError(file: string, doing: string, error: unknown): InputError {
  return error instanceof InputError ? error : new InputError(`cannot ${doing}: ${causeOf(error)}`, { file })
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}

/** Leaves out hidden files, such as the `._NAME` twins that macOS puts in archives. */
export function listFolder(folder: string): string[] {
  return onFile(folder, 'list it', () => readdirSync(folder)).filter((name) => !name.startsWith('.'))
}
