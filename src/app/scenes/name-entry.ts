import { messageOf } from '../../core/errors.ts'
import {
  type Highscore,
  isValidName,
  NAME_LENGTH,
  placeOf,
  tidyName,
  withEntry,
} from '../../formats/highscore-table.ts'
import type { Intent } from '../intents.ts'
import { type Context, POP, replace, type Scene, type Transition, type Unsaved } from '../scene.ts'
import type { Screen } from '../screens.ts'
import type { Table } from '../tables.ts'
import { ScoresScene } from './scores.ts'

const NO_NAME = 'Player'
const RULE = `A name is up to ${NAME_LENGTH} letters, digits and spaces.`

export class NameEntryScene implements Scene {
  readonly keyMode = 'text'
  readonly ignoresHeldKeys = true
  private readonly context: Context
  private readonly table: Table
  private readonly entries: readonly Highscore[]
  private readonly score: number
  private text = ''
  private error: string | null = null
  private isSaved = false

  constructor(context: Context, table: Table, entries: readonly Highscore[], score: number) {
    this.context = context
    this.table = table
    this.entries = entries
    this.score = score
  }

  screen(): Screen {
    const { score, text, error } = this
    return { kind: 'name', score, rank: placeOf(this.entries, score) + 1, text, placeholder: this.placeholder(), error }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    if (intent.type === 'select') return this.save()
    if (intent.type === 'add-text') this.setText(this.text + intent.text)
    if (intent.type === 'set-text') this.setText(intent.text)
    if (intent.type === 'erase') this.setText(Array.from(this.text).slice(0, -1).join(''))
    return intent.type === 'back' ? POP : undefined
  }

  interrupt(): void {
    if (!this.isSaved) this.context.track('Could not save the score', this.save())
  }

  unsaved(): Unsaved {
    return this.isSaved ? {} : { score: { table: this.table, entry: this.entry() } }
  }

  private entry(): Highscore {
    return { name: this.text.trim() || this.placeholder(), score: this.score }
  }

  private placeholder(): string {
    return tidyName(this.context.settings.name) || NO_NAME
  }

  private setText(text: string): void {
    this.text = tidyName(text)
    this.error = text.trim() === '' || isValidName(text.trimStart()) ? null : RULE
  }

  private async save(): Promise<Transition> {
    const { context, table, entries, score } = this
    const typed = this.text.trim()
    const entry = this.entry()
    this.isSaved = true
    const { place, ...scores } = await context.platform.storage.addScore(table, entry).catch((error) => {
      context.notify(`Could not save ${entry.name}'s score of ${score}: ${messageOf(error)}`)
      return {
        entries: withEntry(entries, entry),
        place: placeOf(entries, score),
        notices: ['This score is not saved.'],
      }
    })
    if (typed && typed !== context.settings.name) context.changeSettings({ ...context.settings, name: typed })
    return replace(
      new ScoresScene(context, [], { title: table.title, subtitle: table.subtitle, highlight: place, ...scores }),
    )
  }
}
