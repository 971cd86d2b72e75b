import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs'
import { getSystemErrorMap } from 'node:util'
import { InputError, messageOf } from '../core/errors.ts'
import { decodeText } from '../formats/decode.ts'
import { sizeError } from '../formats/source.ts'

const CHUNK_BYTES = 256 * 1024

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

/** Stops at the limit even on a pipe or a device, whose size is not known. */
export function readText(file: string, limitBytes: number): string {
  return onFile(file, 'read it', () => {
    const descriptor = openSync(file, 'r')
    try {
      const stats = fstatSync(descriptor)
      if (stats.isDirectory()) throw new InputError('this is a folder, not a file', { file })
      const chunks: Buffer[] = []
      for (let total = 0; Math.max(total, stats.size) <= limitBytes; ) {
        const chunk = Buffer.allocUnsafe(Math.max(CHUNK_BYTES, stats.size - total))
        const count = readSync(descriptor, chunk)
        if (count === 0) return decodeText(Buffer.concat(chunks))
        chunks.push(chunk.subarray(0, count))
        total += count
      }
      throw sizeError(limitBytes, file)
    } finally {
      closeSync(descriptor)
    }
  })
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
