import { scramble } from './dice.ts'
import { Transfer, type Transferable } from './transfer.ts'

const NOTHING = 0x2545f491
const LETTER_BITS = 6
const FIRST_LETTER = '0'.charCodeAt(0)

/** What `transfer` gives as an object never changes, so each is read once. */
const digests = new WeakMap<object, Digest>()

const letter = (bits: number, place: number): number => FIRST_LETTER + ((bits >>> (LETTER_BITS * place)) & 63)

/** Four words, each of which is stirred with the one before. */
class Digest extends Transfer {
  private a = 1
  private b = 2
  private c = 3
  private d = 4

  value<Value>(own: Value): Value {
    if (typeof own === 'number' && (own | 0) === own) this.add(own)
    else if (typeof own === 'boolean') this.add(Number(own))
    else if (own === null || own === undefined) this.add(NOTHING)
    else if (typeof own === 'object') this.addObject(own)
    else this.addText(String(own as string | number))
    return own
  }

  text(): string {
    // So that the last value shows in every word.
    this.add(this.d)
    const { a, b, c, d } = this
    // biome-ignore format: a line for each word
    return String.fromCharCode(
      letter(a, 0), letter(a, 1), letter(a, 2), letter(a, 3), letter(a, 4),
      letter(b, 0), letter(b, 1), letter(b, 2), letter(b, 3), letter(b, 4),
      letter(c, 0), letter(c, 1), letter(c, 2), letter(c, 3), letter(c, 4),
      letter(d, 0), letter(d, 1), letter(d, 2), letter(d, 3), letter(d, 4),
    )
  }

  private add(word: number): void {
    this.a = scramble((this.a + NOTHING) ^ word)
    this.b = scramble((this.b + this.a) | 0)
    this.c = scramble(this.c ^ this.b)
    this.d = scramble((this.d + this.c) | 0)
  }

  private addText(text: string): void {
    this.add(text.length)
    for (let index = 0; index < text.length; index++) this.add(text.charCodeAt(index))
  }

  private addObject(object: object): void {
    let digest = digests.get(object)
    if (!digest) {
      digests.set(object, (digest = new Digest()))
      digest.addText(JSON.stringify(object))
    }
    this.add(digest.a)
    this.add(digest.b)
    this.add(digest.c)
    this.add(digest.d)
  }
}

/**
 * A hash of 120 bits. It reads all that `transfer` names, so no new state can be forgotten: a game first clears from a
 * copy what decides nothing. `maze` is plain JSON that never changes, and `requests` are those of steered ghosts.
 */
export function keyOf(copy: Transferable, maze: object, requests: number[] = []): string {
  const digest = new Digest()
  digest.value(maze)
  digest.list(requests)
  copy.transfer(digest)
  return digest.text()
}
