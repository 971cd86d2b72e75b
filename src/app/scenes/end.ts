import type { Result } from '../../core/game.ts'
import { counted } from '../../core/text.ts'
import type { View } from '../../core/view.ts'
import { type Highscore, placeOf } from '../../formats/highscore-table.ts'
import type { Intent } from '../intents.ts'
import { type Context, POP, replace, type Scene, type Transition, type Unsaved } from '../scene.ts'
import type { GameScreen, Screen } from '../screens.ts'
import type { Table } from '../tables.ts'
import { NameEntryScene } from './name-entry.ts'
import { ScoresScene } from './scores.ts'

export interface Ending {
  readonly result: Result
  readonly backdrop: GameScreen
  readonly table: Table
  readonly entries: readonly Highscore[]
  /** Why the game is not entered in the table, if it is not. */
  readonly exclusion: string | undefined
}

function explain({ outcome, reason }: Result, view: View, levelCount: number): string {
  if (outcome === 'won')
    return levelCount > 1 ? `You cleared the last of ${counted(levelCount, 'level')}.` : 'You cleared the maze.'
  if (outcome === 'lost') return view.lives > 0 ? 'The time ran out.' : 'The ghosts got you.'
  return outcome === 'unfinished' ? (reason ?? 'You ended the game.') : `The bot failed (${outcome}): ${reason}`
}

export class EndScene implements Scene {
  readonly ignoresHeldKeys = true
  private readonly context: Context
  private readonly ending: Ending
  private readonly nameEntry: NameEntryScene | undefined

  constructor(context: Context, ending: Ending) {
    this.context = context
    this.ending = ending
    const { table, entries, result, exclusion } = ending
    const qualifies = exclusion === undefined && placeOf(entries, result.score) >= 0
    this.nameEntry = qualifies ? new NameEntryScene(context, table, entries, result.score) : undefined
  }

  screen(): Screen {
    const { result, backdrop, exclusion } = this.ending
    const isVictory = result.outcome === 'won'
    const standing = this.nameEntry ? 'You made the top ten!' : 'Not enough for the top ten.'
    return {
      kind: 'end',
      isVictory,
      title: isVictory ? 'Victory!' : 'Game over',
      lines: [
        explain(result, backdrop.picture.view, backdrop.hud.levelCount),
        exclusion === undefined ? standing : `Not entered in the highscores: ${exclusion}.`,
      ],
      result,
      action: this.nameEntry ? 'Enter your name' : 'Continue',
      backdrop,
    }
  }

  handle(intent: Intent): Transition {
    if (intent.type !== 'select' && intent.type !== 'back') return undefined
    if (this.nameEntry) return replace(this.nameEntry)
    const { table, exclusion } = this.ending
    return intent.type === 'back' || exclusion !== undefined
      ? POP
      : replace(new ScoresScene(this.context, [async () => table]))
  }

  interrupt(): void {
    this.nameEntry?.interrupt()
  }

  unsaved(): Unsaved {
    return this.nameEntry?.unsaved() ?? {}
  }
}
