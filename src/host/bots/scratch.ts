import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onFile } from '../files.ts'

/** Temporary folders, which are removed together. */
export class Scratch {
  private readonly folders: string[] = []

  newFolder(): string {
    const folder = onFile(tmpdir(), 'make a folder in it', () => mkdtempSync(join(tmpdir(), 'pacgum-')))
    this.folders.push(folder)
    return folder
  }

  remove(): void {
    for (const folder of this.folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}
