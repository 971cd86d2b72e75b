import type { Intent } from '../input/intents.ts'
import { type Context, POP, popWith, push, type Scene, type Transition } from '../scene.ts'
import type { GameScreen, Screen } from '../screens.ts'
import { autopilotEntry } from './autopilot.ts'
import { InstructionsScene } from './instructions.ts'
import { Menu, type MenuEntry } from './menu.ts'
import { settingsEntry } from './settings.ts'

export interface PausedGame {
  /** A user's bot cannot take up a game midway, so its games are not saved. */
  readonly canLeave: boolean
  readonly autopilot: string
  chooseAutopilot(name: string): void
  screen(): GameScreen
}

function resuming(id: string, label: string, intent?: Intent): MenuEntry {
  return { id, label, choose: () => popWith(intent) }
}

/** The pause menu, or the part of it that asks how to quit. */
export class PauseScene implements Scene {
  readonly ignoresHeldKeys = true
  private readonly context: Context
  private readonly game: PausedGame
  private readonly isQuitting: boolean
  private readonly menu = new Menu(() => this.entries())

  constructor(context: Context, game: PausedGame, isQuitting = false) {
    this.context = context
    this.game = game
    this.isQuitting = isQuitting
  }

  screen(): Screen {
    const [role, title] = this.isQuitting ? (['quit', 'Quit'] as const) : (['pause', 'Paused'] as const)
    return { kind: 'menu', role, title, lines: [], notices: [], backdrop: this.game.screen(), ...this.menu.show() }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    if (intent.type === 'leave') return popWith(intent)
    return intent.type === 'pause' || intent.type === 'back' ? POP : this.menu.handle(intent)
  }

  private entries(): MenuEntry[] {
    const { context, game } = this
    const { picture, refusesHelp, isAutopilot } = game.screen()
    const { definition, mode, view } = picture
    const waysOut = [
      ...(game.canLeave ? [resuming('leave', 'Save and quit', { type: 'leave' })] : []),
      resuming('end', 'End game', { type: 'end' }),
    ]
    if (this.isQuitting) return [resuming('resume', 'Keep playing'), ...waysOut]
    const cheats = [
      resuming('skip-level', 'Skip level', { type: 'cheat', cheat: 'skip-level' }),
      resuming('extra-life', 'Extra life', { type: 'cheat', cheat: 'extra-life' }),
    ]
    const autopilot = autopilotEntry(context, game.autopilot, (name) => game.chooseAutopilot(name))
    return [
      resuming('resume', 'Resume'),
      ...(view.cheats ? cheats : []),
      {
        id: 'instructions',
        label: 'Instructions',
        choose: () => push(new InstructionsScene(context, [{ definition, mode }])),
      },
      settingsEntry(context),
      ...((refusesHelp && !isAutopilot) || definition.field ? [] : [autopilot]),
      resuming('restart', 'Restart', { type: 'restart' }),
      ...waysOut,
    ]
  }
}
