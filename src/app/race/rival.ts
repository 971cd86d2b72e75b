import { FIRST_SEAT } from '../../core/seats.ts'
import type { View } from '../../core/view.ts'
import type { Run } from '../../formats/replay/contest.ts'
import type { Setup } from '../../games/definition.ts'
import type { Mode } from '../../games/modes.ts'
import { glide, type Picture } from '../picture/picture.ts'
import { Playthrough } from '../play/playthrough.ts'

/** By how much one score beats another. A ghost wants Pac-Man's to be low. */
export function leadOf({ pilots }: Mode, own: number, rivals: number): number {
  return pilots[FIRST_SEAT] === 'autopilot' ? rivals - own : own - rivals
}

export function nameOfRival({ name, isOwn }: Run): string {
  return isOwn ? 'your best' : (name ?? 'your friend')
}

/** A run that is played again beside a game, tick for tick, with ghosts and dots of its own that nobody sees. */
export class Rival {
  private readonly playthrough: Playthrough
  private view: View
  private previous: View

  constructor(setup: Setup, { inputs }: Run) {
    this.playthrough = new Playthrough(setup, inputs.slice(inputs.length))
    this.view = this.previous = this.playthrough.game.view()
  }

  leadAt({ view, mode }: Picture): number {
    this.keepUpWith(view)
    return leadOf(mode, view.score, this.view.score)
  }

  /** He is out of sight on another level, and once his run is over. */
  addTo(picture: Picture): Picture {
    this.keepUpWith(picture.view)
    const { view, previous } = this
    const isThere = !this.playthrough.isAtEnd && view.level === picture.view.level && view.phase !== 'dying'
    const sprite = glide(previous.pacman, view.pacman, picture.blend, view)
    return isThere ? { ...picture, rival: { ...sprite, mouth: picture.pacman?.mouth ?? 1, death: null } } : picture
  }

  private keepUpWith({ tick }: View): void {
    const { playthrough } = this
    if (Math.min(tick, playthrough.inputs.length) === this.view.tick) return
    playthrough.seek(tick - 1)
    this.previous = playthrough.game.view()
    playthrough.seek(tick)
    this.view = playthrough.game.view()
  }
}
