import { mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { threadId } from 'node:worker_threads'
import stubborn from 'stubborn-fs'
import { onFile } from './files.ts'

/**
 * Makes the folders, and replaces the file in one step, so that it is never left half written.
 * The `atomically` package is not used because it renames a short write, such as a nearly full disk gives, into place.
 */
export function saveText(file: string, text: string): void {
  onFile(file, 'write it', () => {
    const old = statSync(file, { throwIfNoEntry: false })
    const target = old ? realpathSync(file) : file
    const draft = `${target}.${process.pid}-${threadId}.tmp`
    mkdirSync(dirname(target), { recursive: true })
    try {
      writeFileSync(draft, text, { flush: true, mode: old?.mode })
      // Windows refuses while another process has the file open.
      stubborn.retry.renameSync({ timeout: 1000 })(draft, target)
    } finally {
      rmSync(draft, { force: true })
    }
  })
}
