import { sleep } from '../sleep.ts'

/** Names that a tab holds until it lets go, or is gone in whatever way. */
export interface TabLocks {
  hold(name: string, until: Promise<void>): void
  isHeld(name: string): Promise<boolean>
}

/** A frozen tab never answers, and is still there. */
const PATIENCE_MS = 1000

const webLocks = (locks: LockManager): TabLocks => ({
  hold: (name, until) => void locks.request(name, () => until).catch(() => {}),
  isHeld: async (name) => (await locks.query()).held?.some((lock) => lock.name === name) === true,
})

/** A database cannot be deleted while a tab has it open, and the browser closes those of a tab that has gone. */
function databaseLocks(): TabLocks {
  /** Deletions that wait for a holder. A second would only queue behind the first. */
  const waiting = new Set<string>()
  return {
    hold(name, until) {
      const request = indexedDB.open(name)
      const release = (): void => {
        request.result.close()
        indexedDB.deleteDatabase(name)
      }
      request.onsuccess = () => void until.then(release)
    },
    async isHeld(name) {
      if (waiting.has(name)) return true
      const request = indexedDB.deleteDatabase(name)
      const isBlocked = new Promise<boolean>((resolve) => {
        request.onblocked = () => resolve(Boolean(waiting.add(name)))
        request.onsuccess = request.onerror = () => {
          waiting.delete(name)
          resolve(false)
        }
      })
      return Promise.race([isBlocked, sleep(PATIENCE_MS).then(() => true)])
    },
  }
}

/** A page that is not secure, as over plain HTTP, has no Web Locks. Where neither kind is allowed, nothing is held. */
export function tabLocks(): TabLocks {
  const { locks } = navigator as Partial<Navigator>
  const chosen = locks ? webLocks(locks) : databaseLocks()
  return {
    hold: (name, until) => void (async () => chosen.hold(name, until))().catch(() => {}),
    isHeld: (name) => chosen.isHeld(name).catch(() => false),
  }
}
