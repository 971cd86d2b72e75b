import { isValidName, NAME_LENGTH, tidyName } from '../../formats/highscores/highscore-table.ts'
import type { Intent } from '../input/intents.ts'
import { lastNameOf } from '../play/attempt.ts'
import type { Context } from '../scene.ts'
import type { NameScreen } from '../screens.ts'

const RULE = `A name is up to ${NAME_LENGTH} letters, digits and spaces.`

/** A player's name, as it is being typed. */
export class NameField {
  private readonly context: Context
  private text = ''
  private error: string | null = null

  constructor(context: Context) {
    this.context = context
  }

  show(): Pick<NameScreen, 'text' | 'placeholder' | 'error'> {
    return { text: this.text, placeholder: lastNameOf(this.context), error: this.error }
  }

  handle(intent: Intent): void {
    if (intent.type === 'add-text') this.setText(this.text + intent.text)
    if (intent.type === 'set-text') this.setText(intent.text)
    if (intent.type === 'erase') this.setText(Array.from(this.text).slice(0, -1).join(''))
  }

  /** The name so far, which is kept for next time, or else the last one. */
  take(): string {
    const name = this.text.trim()
    if (name) this.context.changeSettings({ name })
    return lastNameOf(this.context)
  }

  private setText(text: string): void {
    this.text = tidyName(text)
    this.error = text.trim() === '' || isValidName(text.trimStart()) ? null : RULE
  }
}
