import { STORAGE_NAME_TAG } from '../../app/server-api.ts'
import { RecordStore } from '../../app/storage/record-store.ts'
import { withServerTables } from './server-tables.ts'
import { claimPrefix } from './site-prefix.ts'
import { tabLocks } from './tab-locks.ts'

function allowedStorage(): Record<string, string> | undefined {
  try {
    return Object.keys(localStorage) && localStorage
  } catch {
    return undefined
  }
}

/** The browser's local storage. A claim counts only while its tab holds the lock of that name. */
export class BrowserStore extends RecordStore {
  /** If so, what is stored lasts as long as the page. */
  readonly isBlocked = !allowedStorage()
  /** For each game that this tab plays, what lets go of its lock. */
  private readonly releases = new Map<string, () => void>()
  private readonly locks = tabLocks()
  private abandoned: readonly string[] = []
  private persistence: 'needless' | 'wanted' | 'asked' = 'needless'

  constructor() {
    const items = allowedStorage() ?? {}
    const name = document.querySelector<HTMLMetaElement>(`meta[name=${STORAGE_NAME_TAG}]`)?.content
    super(items, claimPrefix(items, location.pathname, name))
    this.tables = withServerTables(this, this.tables)
  }

  /** Looks for games whose tab has gone. */
  async findAbandoned(): Promise<void> {
    const claims = this.idsOf('playing')
    const held = await Promise.all(claims.map((id) => this.locks.isHeld(this.prefix + id)))
    this.abandoned = claims.filter((_, index) => !held[index])
  }

  /** Once the player has made something, asks the browser never to clear it away. Firefox puts that to the player. */
  askToLast(): void {
    if (this.persistence !== 'wanted') return
    this.persistence = 'asked'
    // Only a secure page can ask.
    void (navigator.storage as StorageManager | undefined)?.persist?.().catch(() => {})
  }

  override write(key: string, text: string): void {
    super.write(key, text)
    if (this.persistence === 'needless' && key.includes('/')) this.persistence = 'wanted'
  }

  override async locked<Value>(key: string, work: () => Value): Promise<Value> {
    if (key.startsWith('save/')) await this.findAbandoned()
    return work()
  }

  override setClaim(id: string, isClaimed: boolean): void {
    super.setClaim(id, isClaimed)
    if (!isClaimed) return this.releases.get(id)?.()
    const released = new Promise<void>((resolve) => this.releases.set(id, resolve))
    this.abandoned = this.abandoned.filter((other) => other !== id)
    this.locks.hold(this.prefix + id, released)
  }

  override isClaimedElsewhere(id: string): boolean {
    return super.isClaimedElsewhere(id) && !this.abandoned.includes(id)
  }
}
