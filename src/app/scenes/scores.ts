import { messageOf } from '../../core/errors.ts'
import { GAMES } from '../../games/catalogue.ts'
import { resolveSetup } from '../../games/setup.ts'
import type { Intent } from '../intents.ts'
import { type Context, POP, type Scene, type Transition } from '../scene.ts'
import type { ScoresScreen } from '../screens.ts'
import { rememberedOptions } from '../settings.ts'
import { type Table, tableOf } from '../tables.ts'
import { cycle, sidewaysOf } from './menu.ts'

type TableFinder = () => Promise<Table>
type Shown = Omit<ScoresScreen, 'kind' | 'hasPages'>

const LOADING: Shown = { title: '', subtitle: '', entries: null, highlight: -1, notices: [] }

/** A page for each game, with the options last chosen in its menu. */
export function browseScores(context: Context): ScoresScene {
  const pages = GAMES.map((definition) => async () => {
    const content = await context.platform.storage.readContent(definition)
    const { levels, config } = content
    return tableOf(
      resolveSetup({ ...rememberedOptions(context.settings, definition), game: definition.id, levels, config }),
      content,
    )
  })
  return new ScoresScene(context, pages)
}

export class ScoresScene implements Scene {
  readonly ignoresHeldKeys = true
  private readonly context: Context
  private readonly pages: readonly TableFinder[]
  private page: TableFinder | undefined
  private shown: Shown

  /** With no pages, it shows only what it is given. */
  constructor(context: Context, pages: readonly TableFinder[], shown = LOADING) {
    this.context = context
    this.pages = pages
    this.shown = shown
    if (pages.length > 0) this.turnTo(pages[0])
  }

  screen(): ScoresScreen {
    return { kind: 'scores', hasPages: this.pages.length > 1, ...this.shown }
  }

  handle(intent: Intent): Transition {
    const by = sidewaysOf(intent)
    if (by !== 0 && this.page && this.pages.length > 1) this.turnTo(cycle(this.pages, this.page, by))
    return intent.type === 'back' || intent.type === 'select' ? POP : undefined
  }

  private turnTo(page: TableFinder): void {
    this.page = page
    this.context.track('Could not read the highscores', this.load(page))
  }

  private async load(page: TableFinder): Promise<void> {
    const table = await page()
    const scores = await this.context.platform.storage
      .readScores(table)
      .catch((error) => ({ entries: [], notices: [messageOf(error)] }))
    if (page === this.page) this.shown = { title: table.title, subtitle: table.subtitle, highlight: -1, ...scores }
  }
}
