import { Driver } from '../../bots/driver.ts'
import type { GameDefinition } from '../../games/definition.ts'
import { resolveSetup } from '../../games/setup.ts'
import { standInSeats } from '../input/stand-ins.ts'
import { hudOf } from '../picture/hud.ts'
import { gameScreenOf } from '../play/game-screen.ts'
import { Playthrough } from '../play/playthrough.ts'
import { Stage } from '../play/stage.ts'
import { type Context, POP, type Scene, type Transition } from '../scene.ts'
import type { GameScreen } from '../screens.ts'

const DEMO_MS = 60_000

/** The autopilot plays, in silence, until anything is pressed. */
export class DemoScene implements Scene {
  /** Read as text, every key is an intent. */
  readonly keyMode = 'text'
  private readonly context: Context
  private readonly stage: Stage
  private readonly driver: Driver
  private goneMs = 0

  constructor(context: Context, definition: GameDefinition) {
    const setup = resolveSetup({ game: definition.id, seed: context.platform.randomSeed() })
    this.context = context
    this.stage = new Stage(new Playthrough(setup))
    this.driver = new Driver(standInSeats(setup, context.platform), undefined, this.stage.playthrough)
  }

  get msUntilTick(): number {
    return this.stage.msUntilTick
  }

  screen(): GameScreen {
    const { context, stage } = this
    return gameScreenOf(context, stage, { role: 'demo', hud: hudOf(stage, ['DEMO']), isAutopilot: true })
  }

  handle(): Transition {
    return POP
  }

  update(elapsedMs: number): Transition {
    this.stage.advance(elapsedMs, () => this.driver.step(this.stage.playthrough.game))
    this.goneMs += elapsedMs
    return this.goneMs > DEMO_MS || this.stage.isFinished ? POP : undefined
  }
}
