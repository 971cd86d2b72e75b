import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs'
import { InputError } from '../core/errors.ts'
import { decodeText } from '../formats/text/decode.ts'
import { sizeError } from '../formats/text/source.ts'
import { onFile, shortPath } from './files.ts'

const CHUNK_BYTES = 256 * 1024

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

/** A pipe or a device is refused, since reading it could wait for ever, and it could not be saved. */
export function readIfThere(file: string, limitBytes: number): string | undefined {
  const name = shortPath(file) || '.'
  const stats = onFile(name, 'read it', () => statSync(file, { throwIfNoEntry: false }))
  if (stats && !stats.isFile())
    throw new InputError(`this is ${stats.isDirectory() ? 'a folder, not a file' : 'not a plain file'}`, { file: name })
  return stats && readText(name, limitBytes)
}

/** Less, if the file ends sooner. */
export function readPart(file: string, offset: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length)
  const descriptor = openSync(file, 'r')
  try {
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset))
  } finally {
    closeSync(descriptor)
  }
}
