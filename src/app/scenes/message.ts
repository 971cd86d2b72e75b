import type { Intent } from '../input/intents.ts'
import { POP, type Scene, type Transition } from '../scene.ts'
import type { Screen } from '../screens.ts'
import { Menu, type MenuEntry } from './menu.ts'

export class MessageScene implements Scene {
  readonly ignoresHeldKeys = true
  private readonly title: string
  private readonly notices: readonly string[]
  private readonly leave: Transition
  private readonly menu: Menu

  /** `offers` are other ways on, after OK. */
  constructor(title: string, notices: readonly string[], leave = POP, offers: readonly MenuEntry[] = []) {
    this.title = title
    this.notices = notices
    this.leave = leave
    this.menu = new Menu(() => [{ id: 'ok', label: 'OK', choose: () => leave }, ...offers])
  }

  screen(): Screen {
    const { title, notices } = this
    return { kind: 'menu', role: 'message', title, lines: [], notices, ...this.menu.show() }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    return intent.type === 'back' ? this.leave : this.menu.handle(intent)
  }
}
