import { messageOf } from '../../core/errors.ts'
import type { Table } from '../../formats/highscores/highscore-table.ts'
import { SOLO_GAMES } from '../../games/catalogue.ts'
import type { GameDefinition } from '../../games/definition.ts'
import { resolveSetup } from '../../games/setup.ts'
import type { Intent } from '../input/intents.ts'
import { type Context, POP, type Scene, type Transition } from '../scene.ts'
import type { ScoresScreen } from '../screens.ts'
import { mergerOf } from '../storage/merging.ts'
import { rememberedOptions } from '../storage/settings.ts'
import type { ScoreTables } from '../storage/store.ts'
import { copyNameOf, gameOfTable, tableNamed, tableOf } from '../storage/tables.ts'
import { cycle, sidewaysOf } from './menu.ts'

type Shown = Pick<ScoresScreen, 'entries' | 'highlight' | 'notices'>

const LOADING: Shown = { entries: null, highlight: -1, notices: [] }

/** The table that repeats this one: itself, or its file's copy unless that has scores which the file has lost. */
async function twinOf(tables: ScoreTables, { name, file }: Table): Promise<string | undefined> {
  if (file === undefined) return name
  const copy = { name: copyNameOf({ name, file }) }
  const [kept, found] = await Promise.all([tables.read(copy), tables.read({ name, file }).catch(() => undefined)])
  return found && mergerOf(found.entries, kept.entries).gained.length === 0 ? copy.name : undefined
}

/** A game's tables that have scores, but for the one in use. */
export async function otherTables(context: Context, definition: GameDefinition, inUse: Table): Promise<Table[]> {
  const { tables } = context.platform.storage.store
  const [names, twin] = await Promise.all([tables.list(), twinOf(tables, inUse)])
  return names
    .filter((name) => gameOfTable(name) === definition && name !== twin)
    .map((name) => tableNamed(name, definition, context.settings.tables[name]))
}

/** The table that Play would use, unless that is empty and others are not, and those others. */
async function tablesOf(
  context: Context,
  definition: GameDefinition,
): Promise<{ tables: Table[]; hasScores: boolean }> {
  const { storage, readContent } = context.platform
  // A broken file must not hide the tables.
  const content = await readContent(definition).catch(() => undefined)
  const levels = definition.builtInLevels?.() && content?.levels
  const options = rememberedOptions(context.settings, definition)
  const inUse = tableOf(
    resolveSetup({ ...options, game: definition.id, levels, config: content?.config }),
    levels || definition.config ? content : {},
  )
  const others = await otherTables(context, definition, inUse)
  const isEmpty = await storage.store.tables.read(inUse).then(
    ({ entries }) => entries.length === 0,
    () => false,
  )
  return {
    tables: isEmpty && others.length > 0 ? others : [inUse, ...others],
    hasScores: !isEmpty || others.length > 0,
  }
}

/** Every table that has scores, game by game, and open at the first. */
export async function browseScores(context: Context): Promise<ScoresScene> {
  const games = await Promise.all(SOLO_GAMES.map((definition) => tablesOf(context, definition)))
  const first = Math.max(
    0,
    games.findIndex(({ hasScores }) => hasScores),
  )
  return new ScoresScene(
    context,
    [...games.slice(first), ...games.slice(0, first)].flatMap(({ tables }) => tables),
  )
}

export class ScoresScene implements Scene {
  readonly ignoresHeldKeys = true
  private readonly context: Context
  private readonly tables: readonly Table[]
  private table: Table
  private shown: Shown

  /** It reads the first table, unless it is told what to show. */
  constructor(context: Context, tables: readonly Table[], shown = LOADING) {
    this.context = context
    this.tables = tables
    this.table = tables[0]
    this.shown = shown
    if (shown === LOADING) this.turnTo(tables[0])
  }

  screen(): ScoresScreen {
    const { title, subtitle } = this.table
    return { kind: 'scores', title, subtitle, hasPages: this.tables.length > 1, ...this.shown }
  }

  handle(intent: Intent): Transition {
    const by = sidewaysOf(intent)
    if (by !== 0 && this.tables.length > 1) this.turnTo(cycle(this.tables, this.table, by))
    return intent.type === 'back' || intent.type === 'select' ? POP : undefined
  }

  private turnTo(table: Table): void {
    this.table = table
    this.shown = LOADING
    this.context.track('Could not read the highscores', this.load(table))
  }

  private async load(table: Table): Promise<void> {
    const scores = await this.context.platform.storage.store.tables
      .read(table)
      .catch((error) => ({ entries: [], notices: [messageOf(error)] }))
    if (table === this.table) this.shown = { highlight: -1, ...scores }
  }
}
