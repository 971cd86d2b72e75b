import { legalMoves } from '../../bots/navigation.ts'
import type { Move } from '../../core/direction.ts'
import type { Input } from '../../core/seats.ts'
import type { View } from '../../core/view.ts'
import type { GameDefinition } from '../../games/definition.ts'

/** A person's requests. It holds two at most, so a held key never builds a backlog. */
export class KeyboardPilot {
  private readonly holdsBlockedMoves: boolean
  private earlier: Move | null = null
  private latest: Move | null = null

  constructor(definition: GameDefinition) {
    this.holdsBlockedMoves = definition.blockedMoveStalls === true
  }

  press(move: Move, isGameRunning: boolean): void {
    if (move !== this.latest) this.earlier = isGameRunning ? this.latest : null
    this.latest = move
  }

  clear(): void {
    this.earlier = null
    this.latest = null
  }

  next(view: View): Input {
    const { earlier, latest } = this
    if (latest === null) return null
    const isOpen = (move: Move): boolean => move === 'stay' || legalMoves(view).includes(move)
    this.earlier = null
    // Two quick turns within one slow tick are both meant, if the first can be taken at once.
    if (earlier !== null && earlier !== view.pacman.direction && isOpen(earlier)) return earlier
    if (this.holdsBlockedMoves && !isOpen(latest)) return null
    this.latest = null
    return latest
  }
}
