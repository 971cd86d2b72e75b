import { RecordStore } from '../../app/storage/record-store.ts'
import { withServerTables } from './server-tables.ts'

const lockOf = (id: string): string => `pacgum/${id}`

/** A page that is not secure has no locks. There, a game in another tab cannot be told from one that crashed. */
const { locks } = navigator as Partial<Navigator>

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
  private abandoned: readonly string[] = []

  constructor() {
    super(allowedStorage())
    this.tables = withServerTables(this, this.tables)
  }

  /** Looks for games whose tab has gone. */
  async findAbandoned(): Promise<void> {
    const claims = this.idsOf('playing')
    const { held = [] } = (await locks?.query().catch(() => undefined)) ?? {}
    this.abandoned = claims.filter((id) => !held.some(({ name }) => name === lockOf(id)))
  }

  override async locked<Value>(key: string, work: () => Value): Promise<Value> {
    if (key.startsWith('save/')) await this.findAbandoned()
    return work()
  }

  override setClaim(id: string, isClaimed: boolean): void {
    super.setClaim(id, isClaimed)
    if (!isClaimed) return this.releases.get(id)?.()
    const released = new Promise<void>((resolve) => this.releases.set(id, resolve))
    locks?.request(lockOf(id), () => released).catch(() => {})
  }

  override isClaimedElsewhere(id: string): boolean {
    return super.isClaimedElsewhere(id) && !this.abandoned.includes(id)
  }
}
