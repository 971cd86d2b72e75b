import { builtInBot } from '../../app/controls.ts'
import { Playthrough } from '../../app/playthrough.ts'
import { Stage } from '../../app/stage.ts'
import { NOT_YET, type Pilot } from '../../bots/pilot.ts'
import type { Events } from '../../core/events.ts'
import { isOver } from '../../core/game.ts'
import type { Setup } from '../../games/definition.ts'
import type { Subject } from './board-painter.ts'

/** Game time that is skipped, so that a preview opens on the chase. */
const HEAD_START_MS = 2400
/** A larger board is shown standing still, since a bot on it could slow the menu. */
const MOST_PLAYED_TILES = 5000

/** The autopilot playing a game over and over, for a menu. */
export class Preview {
  private readonly setup: Setup
  private readonly isPlayed: boolean
  private readonly stage: Stage
  private readonly pilot: Pilot

  constructor(setup: Setup) {
    const playthrough = new Playthrough(setup)
    const { tiles } = playthrough.game.view()
    this.setup = setup
    this.isPlayed = tiles.length * tiles[0].length <= MOST_PLAYED_TILES
    this.pilot = builtInBot('danger', {}).pilot(setup)
    this.stage = new Stage(playthrough)
    for (let playedMs = 0; this.isPlayed && playedMs < HEAD_START_MS; ) {
      if (playthrough.game.phase !== 'ready') playedMs += playthrough.definition.tickMs
      if (!this.playTick()) break
    }
    this.stage.seek(playthrough.game.tick)
  }

  get subject(): Subject {
    return { setup: this.setup, picture: { ...this.stage.picture(true), intermission: null } }
  }

  advance(elapsedMs: number): void {
    if (!this.isPlayed) return
    if (this.stage.isFinished) this.stage.seek(0)
    this.stage.advance(elapsedMs, () => this.playTick())
  }

  private playTick(): Events | null {
    const { playthrough } = this.stage
    const input = isOver(playthrough.game) ? NOT_YET : this.pilot.next(playthrough.game)
    return input === NOT_YET ? null : playthrough.play(input)
  }
}
