import type { Scene } from '../scene.ts'

/** How long it takes to notice that a game is over, and to stop playing it. */
const SURPRISE_MS = 600
/** A second press this soon is the other half of a double press. */
const DOUBLE_PRESS_MS = 350

/** Any finger or mouse button, wherever it falls. */
export const TAP = 'tap'

/** Keeps a press that was meant for one screen from working the next, whatever its device. */
export class Gate {
  /** Whether the screen came by itself, in place of a game. */
  isSurprise = false
  private scene: Scene | undefined
  private shownAt = Number.NEGATIVE_INFINITY
  private lastControl: string | undefined
  /** The control that led to this screen, until another is pressed. */
  private opener: string | undefined

  noteScene(scene: Scene, now: number, isSurprise: boolean): void {
    if (scene === this.scene) return
    this.scene = scene
    this.shownAt = now
    this.isSurprise = isSurprise
    this.opener = this.lastControl
  }

  /**
   * `control` names a key, a pad's button, or is TAP. A second tap falls on whatever has come to lie there, so it never
   * counts. A second key is usually meant, as in Enter, Enter to play, and is refused only by a scene that asks for that.
   */
  admits(control: string, now: number): boolean {
    const age = now - this.shownAt
    if (this.isSurprise && age < SURPRISE_MS) return false
    const isDouble = control === this.opener && age < DOUBLE_PRESS_MS
    if (isDouble && (control === TAP || this.scene?.ignoresDoublePress)) return false
    this.opener = undefined
    this.lastControl = control
    return true
  }
}
