import { standInSeats } from '../../app/input/stand-ins.ts'
import { Playthrough } from '../../app/play/playthrough.ts'
import { Stage } from '../../app/play/stage.ts'
import { Driver } from '../../bots/driver.ts'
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
  private readonly driver: Driver

  constructor(setup: Setup) {
    const playthrough = new Playthrough(setup)
    const { tiles } = playthrough.game.view()
    this.setup = setup
    this.isPlayed = tiles.length * tiles[0].length <= MOST_PLAYED_TILES
    this.driver = new Driver(standInSeats(setup), undefined, playthrough)
    this.stage = new Stage(playthrough)
    for (let playedMs = 0; this.isPlayed && playedMs < HEAD_START_MS && !isOver(playthrough.game); ) {
      if (playthrough.game.phase !== 'ready') playedMs += playthrough.definition.tickMs
      if (!this.driver.step(playthrough.game)) break
    }
    this.stage.seek(playthrough.game.tick)
  }

  get subject(): Subject {
    return { setup: this.setup, picture: { ...this.stage.picture(true), intermission: null } }
  }

  advance(elapsedMs: number): void {
    if (!this.isPlayed) return
    if (this.stage.isFinished) this.stage.seek(0)
    this.stage.advance(elapsedMs, () => this.driver.step(this.stage.playthrough.game))
  }
}
