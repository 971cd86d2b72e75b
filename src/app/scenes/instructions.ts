import { GAMES } from '../../games/catalogue.ts'
import type { GameDefinition } from '../../games/definition.ts'
import { ALONE, type Mode } from '../../games/modes.ts'
import { offeredModesOf } from '../../games/setup.ts'
import type { Intent } from '../input/intents.ts'
import { keyHelpOf } from '../input/keys.ts'
import { type Context, POP, type Scene, type Transition } from '../scene.ts'
import type { Screen } from '../screens.ts'
import { cycle, sidewaysOf } from './menu.ts'

interface Topic {
  readonly definition: GameDefinition
  readonly mode: Mode
}

/** A page for each game, and one for each other way to play it. Versus is the same for any number of players. */
export function allTopics(): Topic[] {
  return GAMES.flatMap((definition) =>
    offeredModesOf(definition, 2).flatMap((mode) => (mode === ALONE || mode.instructions ? { definition, mode } : [])),
  )
}

export class InstructionsScene implements Scene {
  private readonly context: Context
  private readonly topics: readonly Topic[]
  private topic: Topic

  constructor(context: Context, topics: readonly Topic[]) {
    this.context = context
    this.topics = topics
    this.topic = topics[0]
  }

  screen(): Screen {
    const { definition, mode } = this.topic
    return {
      kind: 'instructions',
      definition,
      title: mode.instructions ? mode.label : definition.title,
      paragraphs: mode.instructions ?? definition.instructions,
      keys: keyHelpOf(definition, this.context.settings.keys, mode),
      hasPages: this.topics.length > 1,
    }
  }

  handle(intent: Intent): Transition {
    this.topic = cycle(this.topics, this.topic, sidewaysOf(intent))
    return intent.type === 'back' || intent.type === 'select' ? POP : undefined
  }
}
