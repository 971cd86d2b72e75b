import { createRequire } from 'node:module'
import * as library from '../../index.ts'
import { TYPE_STRIPPER } from './module-source.ts'

/** From the global object, this reaches the members of `Array.prototype`. */
const DEPTH = 2
/** Node never frees a module, so the ones that are done with add up. */
const MOST_GROWTH_BYTES = 64 * 1024 * 1024

function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function'
}

function bytesInUse(): number {
  const { heapUsed, external } = process.memoryUsage()
  return heapUsed + external
}

/** Tells whether a bot has changed anything that it shares with the next one in this process. */
export class Traces {
  /** Node puts the real thing in the place of each of these when it is first read. */
  private readonly lazyGlobals = new Set(
    Reflect.ownKeys(globalThis).filter((key) => Reflect.getOwnPropertyDescriptor(globalThis, key)?.get),
  )
  private readonly required = createRequire(import.meta.url).cache
  private readonly before = this.survey()
  private readonly bytesBefore = bytesInUse()

  areLeft(): boolean {
    if (bytesInUse() > this.bytesBefore + MOST_GROWTH_BYTES) return true
    const after = this.survey()
    return after.length !== this.before.length || after.some((value, index) => !Object.is(value, this.before[index]))
  }

  private survey(): unknown[] {
    const found: unknown[] = [
      process.cwd(),
      ...process.getActiveResourcesInfo(),
      ...Object.keys(this.required).filter((file) => file !== TYPE_STRIPPER),
    ]
    for (const event of process.eventNames()) found.push(event, process.listenerCount(event))
    const seen = new Set<object>([globalThis])
    const visit = (owner: object, depth: number): void => {
      for (const key of Reflect.ownKeys(owner)) {
        if (owner === globalThis && this.lazyGlobals.has(key)) continue
        const value: unknown = Reflect.getOwnPropertyDescriptor(owner, key)?.value
        found.push(key, value)
        if (depth === 0 || !isObject(value) || seen.has(value)) continue
        seen.add(value)
        visit(value, depth - 1)
      }
    }
    visit(globalThis, DEPTH)
    visit({ ...library }, DEPTH)
    visit(process.env, 0)
    visit(process, 0)
    return found
  }
}
