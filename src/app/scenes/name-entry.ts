import type { Intent } from '../input/intents.ts'
import type { Attempt } from '../play/attempt.ts'
import { type Context, POP, replace, type Scene, type Transition } from '../scene.ts'
import type { Screen } from '../screens.ts'
import { NameField } from './name-field.ts'
import { ScoresScene } from './scores.ts'

/** However it is left, the score is entered: under the name so far, or else the last one. */
export class NameEntryScene implements Scene {
  readonly keyMode = 'text'
  readonly ignoresHeldKeys = true
  readonly ignoresDoublePress = true
  private readonly context: Context
  private readonly attempt: Attempt
  private readonly field: NameField

  constructor(context: Context, attempt: Attempt) {
    this.context = context
    this.attempt = attempt
    this.field = new NameField(context)
    attempt.readTable()
  }

  screen(): Screen {
    const { attempt, field } = this
    return { kind: 'name', score: attempt.earned, rank: attempt.place + 1, ...field.show() }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    if (intent.type === 'select') return this.save()
    this.field.handle(intent)
    if (intent.type !== 'back') return undefined
    this.interrupt()
    return POP
  }

  interrupt(): void {
    this.attempt.close(this.field.take())
  }

  private async save(): Promise<Transition> {
    const { context, attempt } = this
    const { place, ...scores } = await attempt.enterAs(this.field.take())
    const notices = place < 0 ? [...scores.notices, 'Better scores have filled the table meanwhile.'] : scores.notices
    return replace(new ScoresScene(context, [attempt.table], { ...scores, notices, highlight: place }))
  }
}
