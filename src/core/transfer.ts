/**
 * Carries a game's position to a game of the same setup in another process. Both run the same `transfer` method: the
 * sender gets its own values back, and the receiver gets the sender's. Dice are never carried.
 */
export abstract class Transfer {
  protected readonly values: unknown[] = []
  protected index = 0

  /** Plain JSON. An object is sent again only when it is another object, so it must never change. */
  abstract value<Value>(own: Value): Value

  /** Each of an object's fields that holds a number, a boolean, a string or null. */
  fields(object: object): void {
    const fields = object as Record<string, unknown>
    for (const key in fields) {
      const own = fields[key]
      if ((typeof own === 'object' && own !== null) || typeof own === 'function') continue
      const value = this.value(own)
      if (value !== own) fields[key] = value
    }
  }

  /** The list is left as it is. If the sender's differs, that comes as a new one. */
  list(own: number[]): number[] {
    const length = this.value(own.length)
    let list = length === own.length ? own : []
    for (let index = 0; index < length; index++) {
      const value = this.value(own[index])
      if (value === list[index]) continue
      if (list === own) list = own.slice()
      list[index] = value
    }
    return list
  }
}

export interface Transferable {
  transfer(transfer: Transfer): void
}

/** What differs from the position before: a value's number and then the value, for each. */
export type Changes = readonly unknown[]

export class Sender extends Transfer {
  private changes: unknown[] = []

  changesIn(game: Transferable): Changes {
    this.index = 0
    this.changes = []
    game.transfer(this)
    return this.changes
  }

  value<Value>(own: Value): Value {
    if (this.values[this.index] !== own) this.changes.push(this.index, (this.values[this.index] = own))
    this.index++
    return own
  }
}

export class Receiver extends Transfer {
  /** It must be given all that its sender has made, in order. */
  apply(changes: Changes, game: Transferable): void {
    for (let at = 0; at < changes.length; at += 2) this.values[changes[at] as number] = changes[at + 1]
    this.index = 0
    game.transfer(this)
  }

  value<Value>(): Value {
    return this.values[this.index++] as Value
  }
}
