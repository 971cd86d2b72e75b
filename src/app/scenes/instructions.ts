import type { GameRow } from '../../games/row.ts'
import type { Intent } from '../intents.ts'
import { keyHelpOf } from '../keys.ts'
import { POP, type Scene, type Transition } from '../scene.ts'
import type { Screen } from '../screens.ts'
import { cycle, sidewaysOf } from './menu.ts'

export class InstructionsScene implements Scene {
  private readonly rows: readonly GameRow[]
  private row: GameRow

  constructor(rows: readonly GameRow[]) {
    this.rows = rows
    this.row = rows[0]
  }

  screen(): Screen {
    return { kind: 'instructions', row: this.row, keys: keyHelpOf(this.row), hasPages: this.rows.length > 1 }
  }

  handle(intent: Intent): Transition {
    this.row = cycle(this.rows, this.row, sidewaysOf(intent))
    return intent.type === 'back' || intent.type === 'select' ? POP : undefined
  }
}
