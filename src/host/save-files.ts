import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { hostname, uptime } from 'node:os'
import type { SaveStore } from '../app/storage.ts'
import { InputError } from '../core/errors.ts'
import { LIMITS } from '../core/limits.ts'
import { makeSave, newestFirst, type Save, type SaveSummary, summariseSave } from '../formats/save.ts'
import { extensionOf, stemOf } from '../formats/source.ts'
import { dataPath } from './data-folder.ts'
import { isFolder, listFolder, onFile } from './files.ts'
import { readText } from './reading.ts'
import { saveFile, setAside, withLock } from './saving.ts'

const replayFileOf = (id: string): string => dataPath('saves', `${id}.replay`)
/** It names the process that is playing the game. */
const claimFileOf = (id: string): string => dataPath('saves', `${id}.playing`)

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

/** The data folder's saves. A claim outlives a crash, and counts only while its process does. */
export class SaveFiles implements SaveStore {
  private readonly claimed = new Set<string>()

  list(): SaveSummary[] {
    const files = isFolder(dataPath('saves')) ? listFolder(dataPath('saves')) : []
    const ids = files.filter((file) => extensionOf(file) === '.replay').map(stemOf)
    return newestFirst(ids).flatMap((id) => this.summaryOf(id) ?? [])
  }

  async take(id: string): Promise<Save> {
    const { parseSave } = await import('../formats/save-parser.ts')
    const file = replayFileOf(id)
    return withLock(file, () => {
      if (!existsSync(file) || this.isInPlay(id)) throw new InputError('that game was taken up in another window')
      try {
        const save = parseSave(id, readText(file, LIMITS.largeFileBytes))
        this.claim(id)
        return save
      } catch (error) {
        if (!(error instanceof InputError)) throw error
        throw new InputError(`the save is damaged (${error.reason}), and is kept as ${setAside(file)}`)
      }
    })
  }

  async write(save: Save, state: 'playing' | 'left'): Promise<void> {
    this.claim(save.id)
    saveFile(replayFileOf(save.id), makeSave(save))
    if (state === 'left') this.release(save.id)
  }

  async remove(id: string): Promise<void> {
    if (!this.claimed.has(id)) return
    onFile(replayFileOf(id), 'remove it', () => rmSync(replayFileOf(id), { force: true }))
    this.release(id)
  }

  private summaryOf(id: string): SaveSummary | undefined {
    try {
      return this.isInPlay(id) ? undefined : summariseSave(id, readText(replayFileOf(id), LIMITS.largeFileBytes))
    } catch {
      // Another window has just ended it, or else taking it will say what is wrong.
      return existsSync(replayFileOf(id)) ? summariseSave(id, '') : undefined
    }
  }

  private isInPlay(id: string): boolean {
    if (this.claimed.has(id)) return true
    const since = statSync(claimFileOf(id), { throwIfNoEntry: false })?.mtimeMs
    if (since === undefined || since < Date.now() - uptime() * 1000) return false
    const [pid, host] = readFileSync(claimFileOf(id), 'utf8').split(' ')
    return host === hostname() && Number(pid) > 0 && Number(pid) !== process.pid && isRunning(Number(pid))
  }

  private claim(id: string): void {
    if (this.claimed.has(id)) return
    onFile(replayFileOf(id), 'write it', () => {
      mkdirSync(dataPath('saves'), { recursive: true })
      writeFileSync(claimFileOf(id), `${process.pid} ${hostname()}`)
    })
    this.claimed.add(id)
  }

  private release(id: string): void {
    rmSync(claimFileOf(id), { force: true })
    this.claimed.delete(id)
  }
}
