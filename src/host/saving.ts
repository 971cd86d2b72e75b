import { chmodSync, lstatSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import stubborn from 'stubborn-fs'
import { fileError, firstFree, onFile, prepareFolder, realPathOf } from './files.ts'
import { clearLeftovers, temporaryFor } from './leftovers.ts'

// A lock left by a killed process is taken over after `stale`; the retries outlast that.
const LOCKING = { stale: 5000, retries: { retries: 300, factor: 1.2, minTimeout: 5, maxTimeout: 50, randomize: true } }

/**
 * Makes the folders, and replaces the file in one step, so that it is never left half written.
 * The `atomically` package is not used because it renames a short write, such as a nearly full disk gives, into place.
 */
export function saveFile(file: string, contents: string | Uint8Array): void {
  onFile(file, 'write it', () => {
    const old = statSync(file, { throwIfNoEntry: false })
    const target = realPathOf(file)
    const draft = temporaryFor(target)
    mkdirSync(dirname(target), { recursive: true })
    clearLeftovers(dirname(target))
    try {
      writeFileSync(draft, contents, { flush: true, mode: old?.mode })
      // A new file's mode is narrowed by the umask.
      if (old) chmodSync(draft, old.mode)
      // Windows refuses while another process has the file open.
      stubborn.retry.renameSync({ timeout: 1000 })(draft, target)
    } finally {
      rmSync(draft, { force: true })
    }
  })
}

/** Moves what a file holds to NAME.bak, or to the first NAME.bak.N that is free, and returns that name. */
export function setAside(file: string): string {
  const target = lstatSync(file).isSymbolicLink() ? realPathOf(file) : file
  const backup = firstFree((number) => `${target}.bak${number === 1 ? '' : `.${number - 1}`}`)
  onFile(file, 'move it aside', () => renameSync(target, backup))
  return backup
}

/** Keeps other processes from changing the file meanwhile, under whatever name they know it. */
export async function withLock<Value>(file: string, work: () => Value | Promise<Value>): Promise<Value> {
  const { lock } = await import('proper-lockfile')
  try {
    const target = realPathOf(file)
    // Or a read-only folder would use up every retry first.
    prepareFolder(dirname(target))
    const release = await lock(target, { ...LOCKING, realpath: false, onCompromised: () => {} })
    try {
      return await work()
    } finally {
      await release().catch(() => {})
    }
  } catch (error) {
    throw fileError(file, 'write it', error)
  }
}
