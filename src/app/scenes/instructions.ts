import type { GameDefinition } from '../../games/definition.ts'
import type { Intent } from '../input/intents.ts'
import { keyHelpOf } from '../input/keys.ts'
import { type Context, POP, type Scene, type Transition } from '../scene.ts'
import type { Screen } from '../screens.ts'
import { cycle, sidewaysOf } from './menu.ts'

export class InstructionsScene implements Scene {
  private readonly context: Context
  private readonly definitions: readonly GameDefinition[]
  private definition: GameDefinition

  constructor(context: Context, definitions: readonly GameDefinition[]) {
    this.context = context
    this.definitions = definitions
    this.definition = definitions[0]
  }

  screen(): Screen {
    return {
      kind: 'instructions',
      definition: this.definition,
      keys: keyHelpOf(this.definition, this.context.settings.keys),
      hasPages: this.definitions.length > 1,
    }
  }

  handle(intent: Intent): Transition {
    this.definition = cycle(this.definitions, this.definition, sidewaysOf(intent))
    return intent.type === 'back' || intent.type === 'select' ? POP : undefined
  }
}
