const PREFIX = 'pacgum/'

/** Sorts by time, and differs from any other tab's. */
export function newId(): string {
  return `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`
}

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

  /** The text of a JSON object, or `{}` if there is none. Anything else is set aside. */
  readObject(key: string, onDamage: (place: string) => void): string {
    const text = this.read(key) ?? '{}'
    try {
      if (JSON.parse(text)?.constructor === Object) return text
    } catch {
      // It is set aside below, like any other value that is no object.
    }
    onDamage(this.setAside(key))
    return '{}'
  }
}
