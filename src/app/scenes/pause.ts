import type { Intent } from '../intents.ts'
import { type Context, POP, popWith, push, type Scene, type Transition } from '../scene.ts'
import type { GameScreen, Screen } from '../screens.ts'
import { autopilotEntry, soundEntry } from './common-entries.ts'
import { InstructionsScene } from './instructions.ts'
import { Menu, type MenuEntry } from './menu.ts'

export class PauseScene implements Scene {
  readonly ignoresHeldKeys = true
  private readonly context: Context
  private readonly gameScreen: () => GameScreen
  private readonly menu = new Menu(() => this.entries())

  constructor(context: Context, gameScreen: () => GameScreen) {
    this.context = context
    this.gameScreen = gameScreen
  }

  screen(): Screen {
    const backdrop = this.gameScreen()
    return { kind: 'menu', role: 'pause', title: 'Paused', lines: [], notices: [], backdrop, ...this.menu.show() }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    return intent.type === 'pause' || intent.type === 'back' ? POP : this.menu.handle(intent)
  }

  private entries(): MenuEntry[] {
    const { context } = this
    const { definition, view } = this.gameScreen().picture
    const resuming = (id: string, label: string, intent?: Intent): MenuEntry => ({
      id,
      label,
      choose: () => popWith(intent),
    })
    const cheats = [
      resuming('skip-level', 'Skip level', { type: 'cheat', cheat: 'skip-level' }),
      resuming('extra-life', 'Extra life', { type: 'cheat', cheat: 'extra-life' }),
    ]
    return [
      resuming('resume', 'Resume'),
      ...(view.cheats ? cheats : []),
      { id: 'instructions', label: 'Instructions', choose: () => push(new InstructionsScene([definition])) },
      soundEntry(context),
      autopilotEntry(context),
      resuming('quit', 'Quit game', { type: 'quit' }),
    ]
  }
}
