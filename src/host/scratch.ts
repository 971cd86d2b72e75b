import { chmodSync, existsSync, lstatSync, mkdtempSync, readdirSync, readlinkSync, realpathSync, rmSync } from 'node:fs'
import { hostname, tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { hashText } from '../core/text.ts'
import { onFile } from './files.ts'
import { clearLeftovers, isRunning } from './leftovers.ts'

const PID_SPACE = '/proc/self/ns/pid'

/** A process's number means something only on its own machine, and in its own container. */
function prefixHere(): string {
  return `pacgum-${hashText(hostname() + (existsSync(PID_SPACE) ? readlinkSync(PID_SPACE) : ''))}-`
}

function makeWritable(folder: string): void {
  chmodSync(folder, 0o700)
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) makeWritable(join(folder, entry.name))
  }
}

/** Even if a bot has made parts of it read-only. What still stays is left for a later run to clear. */
export function removeFolder(folder: string): void {
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  for (const attempt of [remove, () => (makeWritable(folder), remove())]) {
    try {
      return attempt()
    } catch {}
  }
}

/** Whether it is the folder of a run that was killed. */
function isAbandoned(path: string, prefix: string): boolean {
  const name = basename(path)
  const isOurs = name.startsWith(prefix) && lstatSync(path).uid === (process.getuid?.() ?? 0)
  return isOurs && !isRunning(Number.parseInt(name.slice(prefix.length), 10))
}

/** Temporary folders, which are removed together. */
export class Scratch {
  private readonly folders: string[] = []

  newFolder(): string {
    return onFile(tmpdir(), 'make a folder in it', () => {
      const prefix = prefixHere()
      clearLeftovers(tmpdir(), (path) => isAbandoned(path, prefix))
      const folder = realpathSync(mkdtempSync(join(tmpdir(), `${prefix}${process.pid}-`)))
      this.folders.push(folder)
      return folder
    })
  }

  remove(): void {
    this.folders.splice(0).forEach(removeFolder)
  }
}
