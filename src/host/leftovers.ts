// What a process leaves behind when it is killed, and how a later one knows that nobody needs it.

import { lstatSync, readdirSync, rmSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { newId } from '../app/storage/ids.ts'
import { hashText } from '../core/text.ts'

/** Release 2.0.0 named no writer. */
const TEMPORARY = /\.\d{13}-[a-z\d]{1,6}(?:\.([\da-f]{8})-(\d+))?\.tmp$/
/** No write takes this long. It decides where the writer is on another machine, or its number has been used again. */
const LONGEST_WRITE_MS = 10 * 60_000

const cleared = new Set<string>()

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    // It is another user's.
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/** A name beside the file, which says who writes it. */
export function temporaryFor(file: string): string {
  return `${file}.${newId()}.${hashText(hostname())}-${process.pid}.tmp`
}

export const ageOf = (path: string): number => Date.now() - lstatSync(path).mtimeMs

function isAbandonedTemporary(path: string): boolean {
  const [name, host, pid] = TEMPORARY.exec(path) ?? []
  if (name === undefined) return false
  return (host === hashText(hostname()) && !isRunning(Number(pid))) || ageOf(path) > LONGEST_WRITE_MS
}

function attempt(work: () => void): void {
  try {
    work()
  } catch {
    // Another process was first, or it is not ours to remove. Neither is a reason to fail.
  }
}

/** Removes a folder's abandoned temporary files, and whatever else `isLeftOver`. A process looks into each folder once. */
export function clearLeftovers(folder: string, isLeftOver?: (path: string) => boolean): void {
  if (cleared.has(folder)) return
  cleared.add(folder)
  const clear = (path: string): void => {
    if (isAbandonedTemporary(path)) rmSync(path)
    else if (isLeftOver?.(path)) rmSync(path, { recursive: true })
  }
  attempt(() => readdirSync(folder).forEach((name) => attempt(() => clear(join(folder, name)))))
}
