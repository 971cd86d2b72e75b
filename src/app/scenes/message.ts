import type { Intent } from '../intents.ts'
import { POP, type Scene, type Transition } from '../scene.ts'
import type { Screen } from '../screens.ts'

export class MessageScene implements Scene {
  readonly ignoresHeldKeys = true
  private readonly title: string
  private readonly notices: readonly string[]
  private readonly leave: Transition

  constructor(title: string, notices: readonly string[], leave = POP) {
    this.title = title
    this.notices = notices
    this.leave = leave
  }

  screen(): Screen {
    const { title, notices } = this
    return { kind: 'menu', role: 'message', title, lines: [], notices, items: [{ id: 'ok', label: 'OK' }], focus: 0 }
  }

  handle({ type }: Intent): Transition {
    return type === 'select' || type === 'choose' || type === 'back' ? this.leave : undefined
  }
}
