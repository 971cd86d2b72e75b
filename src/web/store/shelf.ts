import { newId } from '../../app/ids.ts'
import { parseObject } from '../../core/json.ts'

const PREFIX = 'pacgum/'

/** Our keys in the browser's local storage. Where that is blocked, they last as long as the page. */
export class Shelf {
  readonly isBlocked: boolean = false
  private readonly items: Record<string, string | undefined>

  constructor() {
    try {
      // A Storage's keys are its properties, so a plain object can stand in for it.
      this.items = localStorage
      this.keys('')
    } catch {
      this.items = {}
      this.isBlocked = true
    }
  }

  keys(start: string): string[] {
    const ours = Object.keys(this.items).filter((key) => key.startsWith(PREFIX + start))
    return ours.map((key) => key.slice(PREFIX.length)).sort()
  }

  read(key: string): string | undefined {
    return this.items[PREFIX + key]
  }

  write(key: string, text: string): void {
    try {
      this.items[PREFIX + key] = text
    } catch {
      throw new Error("the browser's storage is full or read-only")
    }
  }

  remove(key: string): void {
    delete this.items[PREFIX + key]
  }

  /** Moves a value that cannot be read out of the way, and says where it is. */
  setAside(key: string): string {
    const aside = `damaged/${newId()}/${key}`
    try {
      this.write(aside, this.read(key) ?? '')
    } catch {
      return PREFIX + key
    }
    this.remove(key)
    return PREFIX + aside
  }

  /** A JSON object, which is empty if there is none. Anything else is set aside. */
  readObject(key: string, onDamage: (place: string) => void): Record<string, unknown> {
    const stored = parseObject(this.read(key) ?? '{}')
    if (!stored) onDamage(this.setAside(key))
    return stored ?? {}
  }
}
