import type { Cheat } from '../../core/game.ts'
import type { Intent } from '../intents.ts'
import { type Context, POP, push, type Scene, type Transition } from '../scene.ts'
import type { GameScreen, Screen } from '../screens.ts'
import { autopilotEntry, soundEntry } from './common-entries.ts'
import { InstructionsScene } from './instructions.ts'
import { Menu, type MenuEntry } from './menu.ts'

export interface PausedGame {
  screen(): GameScreen
  cheat(cheat: Cheat): void
  quit(): void
}

export class PauseScene implements Scene {
  readonly ignoresHeldKeys = true
  private readonly context: Context
  private readonly game: PausedGame
  private readonly menu = new Menu(() => this.entries())

  constructor(context: Context, game: PausedGame) {
    this.context = context
    this.game = game
  }

  screen(): Screen {
    const backdrop = this.game.screen()
    return { kind: 'menu', role: 'pause', title: 'Paused', lines: [], notices: [], backdrop, ...this.menu.show() }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    return intent.type === 'pause' || intent.type === 'back' ? POP : this.menu.handle(intent)
  }

  private entries(): MenuEntry[] {
    const { context, game } = this
    const { definition, view } = game.screen().picture
    const resuming = (id: string, label: string, act?: () => void): MenuEntry => ({
      id,
      label,
      choose: () => {
        act?.()
        return POP
      },
    })
    const cheats = [
      resuming('skip-level', 'Skip level', () => game.cheat('skip-level')),
      resuming('extra-life', 'Extra life', () => game.cheat('extra-life')),
    ]
    return [
      resuming('resume', 'Resume'),
      ...(view.cheats ? cheats : []),
      { id: 'instructions', label: 'Instructions', choose: () => push(new InstructionsScene([definition])) },
      soundEntry(context),
      autopilotEntry(context),
      resuming('quit', 'Quit game', () => game.quit()),
    ]
  }
}
