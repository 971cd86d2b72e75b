import { InputError, messageOf } from '../../core/errors.ts'
import { makeSave, type Save, type SaveSummary, summariseSave } from '../../formats/replay/save.ts'
import type { Store } from './store.ts'

export interface ListedSave extends SaveSummary {
  /** Why it could not be read just now, which need not be damage. */
  readonly fault?: string
}

const TAKEN = 'that game was taken up in another window'

/** Games that can be continued. One that is being played, here or in another window, is not offered. */
export class Saves {
  private readonly store: Store
  private readonly claimed = new Set<string>()

  constructor(store: Store) {
    this.store = store
  }

  /** The one that was played last comes first. */
  list(): ListedSave[] {
    return this.store
      .idsOf('save')
      .flatMap((id) => this.summaryOf(id) ?? [])
      .reverse()
      .sort((a, b) => b.time - a.time)
  }

  /** It is being played from then on. */
  async take(id: string): Promise<Save> {
    const { store } = this
    const { parseSave } = await import('../../formats/replay/save-parser.ts')
    const parse = (text: string): Save => {
      try {
        return parseSave(id, text)
      } catch (error) {
        if (!(error instanceof InputError)) throw error
        throw new InputError(`the save is damaged (${error.reason}), and is kept as ${store.setAside(`save/${id}`)}`)
      }
    }
    return store.locked(`save/${id}`, () => {
      const text = this.isInPlay(id) ? undefined : store.read(`save/${id}`)
      if (text === undefined) throw new InputError(TAKEN)
      const save = parse(text)
      this.setClaim(id, true)
      return save
    })
  }

  async write(save: Save, state: 'playing' | 'left'): Promise<void> {
    this.setClaim(save.id, true)
    this.store.write(`save/${save.id}`, makeSave(save, Date.now()))
    this.setClaim(save.id, state === 'playing')
  }

  /** Only one that is being played here. */
  remove(id: string): void {
    if (this.claimed.has(id)) this.store.remove(`save/${id}`)
    this.setClaim(id, false)
  }

  /** One that is not being played. It writes nothing, so that it can make room on a full disk. */
  discard(id: string): void {
    if (this.isInPlay(id)) throw new InputError(TAKEN)
    this.store.remove(`save/${id}`)
    this.store.setClaim(id, false)
  }

  private summaryOf(id: string): ListedSave | undefined {
    try {
      const text = this.isInPlay(id) ? undefined : this.store.read(`save/${id}`)
      return text === undefined ? undefined : summariseSave(id, text)
    } catch (error) {
      const names = summariseSave(id, '')
      return names && { ...names, fault: messageOf(error) }
    }
  }

  private isInPlay(id: string): boolean {
    return this.claimed.has(id) || this.store.isClaimedElsewhere(id)
  }

  private setClaim(id: string, isClaimed: boolean): void {
    if (isClaimed === this.claimed.has(id)) return
    this.store.setClaim(id, isClaimed)
    if (isClaimed) this.claimed.add(id)
    else this.claimed.delete(id)
  }
}
