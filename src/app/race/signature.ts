import type { Intent } from '../input/intents.ts'
import { type Context, POP, type Scene, type Transition } from '../scene.ts'
import { NameField } from '../scenes/name-field.ts'
import type { Screen } from '../screens.ts'

/** Asks who a challenge is from. */
export class SignatureScene implements Scene {
  readonly keyMode = 'text'
  readonly ignoresHeldKeys = true
  private readonly field: NameField
  private readonly score: number
  private readonly onSigned: () => Promise<void>

  constructor(context: Context, score: number, onSigned: () => Promise<void>) {
    this.field = new NameField(context)
    this.score = score
    this.onSigned = onSigned
  }

  screen(): Screen {
    return { kind: 'name', score: this.score, rank: 0, ...this.field.show() }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    this.field.handle(intent)
    if (intent.type !== 'select') return intent.type === 'back' ? POP : undefined
    this.field.take()
    return this.onSigned().then(() => POP)
  }
}
