import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

/** A file under the package's dist/, wherever this code runs from: a bundle's chunk, or the sources in a test. */
export function builtFile(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('pacgum/package.json')), 'dist', path)
}
