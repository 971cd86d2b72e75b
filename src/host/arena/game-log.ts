import type { Log } from '../../bots/driver.ts'
import { excerpt } from '../../bots/protocol.ts'
import type { Events } from '../../core/events.ts'
import type { Game } from '../../core/game.ts'
import type { Inputs } from '../../core/seats.ts'
import { counted } from '../../core/text.ts'
import type { Thoughts } from '../../core/thoughts.ts'
import { Recorder } from '../../formats/replay/replay.ts'
import type { Setup } from '../../games/definition.ts'
import type { Death } from './worker-messages.ts'

const FIRST_LINES = 20
const LAST_LINES = 80
const LINE_CHARACTERS = 300

/** The start and the end of what a bot printed. */
export class Printout {
  private readonly kept: string[] = []
  private linesLeftOut = 0

  get lines(): string[] {
    const { kept, linesLeftOut } = this
    return linesLeftOut === 0 ? kept : kept.toSpliced(FIRST_LINES, 0, `(${counted(linesLeftOut, 'line')} left out)`)
  }

  add(line: string): void {
    if (this.kept.push(excerpt(line, LINE_CHARACTERS)) <= FIRST_LINES + LAST_LINES) return
    this.kept.splice(FIRST_LINES, 1)
    this.linesLeftOut++
  }
}

/** Notes all that a replay and the report need of one game. */
export class GameLog implements Log {
  readonly recorder: Recorder
  readonly deaths: Death[] = []
  private readonly wallsOf: ((game: Game) => string) | undefined

  /** Deaths are noted only if there is `wallsOf` to name their maze. */
  constructor(setup: Setup, wallsOf?: (game: Game) => string) {
    this.recorder = new Recorder(setup)
    this.wallsOf = wallsOf
  }

  add(inputs: Inputs, game: Game, events: Events): void {
    this.recorder.add(inputs, game)
    for (const event of events) {
      if ((event.type !== 'death' && event.type !== 'caught') || !this.wallsOf) continue
      const seat = event.type === 'death' ? undefined : event.agent
      this.deaths.push({ x: event.x, y: event.y, level: game.level, walls: this.wallsOf(game), seat })
    }
  }

  addThoughts(tick: number, thoughts: Thoughts | null): void {
    this.recorder.addThoughts(tick, thoughts)
  }
}
