import { isValidName, NAME_LENGTH, tidyName } from '../../formats/highscores/highscore-table.ts'
import type { Intent } from '../input/intents.ts'
import { type Attempt, lastNameOf } from '../play/attempt.ts'
import { type Context, POP, replace, type Scene, type Transition } from '../scene.ts'
import type { Screen } from '../screens.ts'
import { ScoresScene } from './scores.ts'

const RULE = `A name is up to ${NAME_LENGTH} letters, digits and spaces.`

/** However it is left, the score is entered: under the name so far, or else the last one. */
export class NameEntryScene implements Scene {
  readonly keyMode = 'text'
  readonly ignoresHeldKeys = true
  private readonly context: Context
  private readonly attempt: Attempt
  private text = ''
  private error: string | null = null

  constructor(context: Context, attempt: Attempt) {
    this.context = context
    this.attempt = attempt
    attempt.readTable()
  }

  screen(): Screen {
    const { attempt, text, error } = this
    const placeholder = lastNameOf(this.context)
    return { kind: 'name', score: attempt.earned, rank: attempt.place + 1, text, placeholder, error }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    if (intent.type === 'select') return this.save()
    if (intent.type === 'add-text') this.setText(this.text + intent.text)
    if (intent.type === 'set-text') this.setText(intent.text)
    if (intent.type === 'erase') this.setText(Array.from(this.text).slice(0, -1).join(''))
    if (intent.type !== 'back') return undefined
    this.interrupt()
    return POP
  }

  interrupt(): void {
    this.attempt.close(this.takeName())
  }

  private setText(text: string): void {
    this.text = tidyName(text)
    this.error = text.trim() === '' || isValidName(text.trimStart()) ? null : RULE
  }

  private takeName(): string {
    const name = this.text.trim()
    if (name) this.context.changeSettings({ name })
    return lastNameOf(this.context)
  }

  private async save(): Promise<Transition> {
    const { context, attempt } = this
    const { place, ...scores } = await attempt.enterAs(this.takeName())
    const notices = place < 0 ? [...scores.notices, 'Better scores have filled the table meanwhile.'] : scores.notices
    return replace(new ScoresScene(context, [attempt.table], { ...scores, notices, highlight: place }))
  }
}
