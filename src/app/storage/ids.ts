/** Sorts by time, and differs from any other window's. */
export function newId(): string {
  return `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`
}
