import type { SaveStore } from '../../app/storage.ts'
import { InputError } from '../../core/errors.ts'
import { makeSave, newestFirst, type Save, type SaveSummary, summariseSave } from '../../formats/save.ts'
import { parseSave } from '../../formats/save-parser.ts'
import type { Shelf } from './shelf.ts'

const saveKeyOf = (id: string): string => `save/${id}`
const claimKeyOf = (id: string): string => `playing/${id}`
const lockOf = (id: string): string => `pacgum/${id}`

/** A page that is not secure has no locks. There, a game in another tab cannot be told from one that crashed. */
const { locks } = navigator as Partial<Navigator>

/** The browser's saves. A claim outlives a crash, and counts only while its tab holds the lock of that name. */
export class SaveShelf implements SaveStore {
  private readonly shelf: Shelf
  /** For each game that this tab plays, what lets go of its lock. */
  private readonly claimed = new Map<string, () => void>()
  private abandoned: readonly string[] = []

  constructor(shelf: Shelf) {
    this.shelf = shelf
  }

  /** Looks for games whose tab has gone. */
  async findAbandoned(): Promise<void> {
    const claims = this.idsUnder('playing/')
    const { held = [] } = (await locks?.query().catch(() => undefined)) ?? {}
    this.abandoned = claims.filter((id) => !held.some(({ name }) => name === lockOf(id)))
  }

  list(): SaveSummary[] {
    const ids = this.idsUnder('save/').filter((id) => !this.isInPlay(id))
    return newestFirst(ids).flatMap((id) => summariseSave(id, this.shelf.read(saveKeyOf(id)) ?? '') ?? [])
  }

  async take(id: string): Promise<Save> {
    await this.findAbandoned()
    const text = this.shelf.read(saveKeyOf(id))
    if (text === undefined || this.isInPlay(id)) throw new InputError('that game was taken up in another tab')
    try {
      const save = parseSave(id, text)
      this.claim(id)
      return save
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      throw new InputError(
        `the save is damaged (${error.reason}), and is kept as ${this.shelf.setAside(saveKeyOf(id))}`,
      )
    }
  }

  async write(save: Save, state: 'playing' | 'left'): Promise<void> {
    this.claim(save.id)
    this.shelf.write(saveKeyOf(save.id), makeSave(save))
    if (state === 'left') this.release(save.id)
  }

  async remove(id: string): Promise<void> {
    this.shelf.remove(saveKeyOf(id))
    this.release(id)
  }

  private idsUnder(start: string): string[] {
    return this.shelf.keys(start).map((key) => key.slice(start.length))
  }

  private isInPlay(id: string): boolean {
    return this.claimed.has(id) || (this.shelf.read(claimKeyOf(id)) !== undefined && !this.abandoned.includes(id))
  }

  private claim(id: string): void {
    if (this.claimed.has(id)) return
    this.shelf.write(claimKeyOf(id), 'true')
    const released = new Promise<void>((resolve) => this.claimed.set(id, resolve))
    locks?.request(lockOf(id), () => released).catch(() => {})
  }

  private release(id: string): void {
    this.shelf.remove(claimKeyOf(id))
    this.claimed.get(id)?.()
    this.claimed.delete(id)
  }
}
