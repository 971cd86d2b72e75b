import type { Table } from '../../formats/save.ts'
import type { GameDefinition, OptionSpec, OptionValue, Setup } from '../../games/definition.ts'
import { countLevels, resolveSetup } from '../../games/setup.ts'
import { Attempt } from '../attempt.ts'
import type { Intent } from '../intents.ts'
import { Playthrough } from '../playthrough.ts'
import { type Context, POP, push, type Scene, type Transition } from '../scene.ts'
import type { Screen } from '../screens.ts'
import { optionChange, rememberedOptions } from '../settings.ts'
import type { Content } from '../storage.ts'
import { tableOf } from '../tables.ts'
import { InstructionsScene } from './instructions.ts'
import { cycle, Menu, type MenuEntry } from './menu.ts'
import { PlayScene } from './play.ts'
import { otherTables, ScoresScene } from './scores.ts'

/** What a command line or a link has fixed in advance. */
export interface Preset {
  readonly options?: Readonly<Record<string, OptionValue>>
  readonly seed?: number
  readonly level?: number
  /** Reads the menu's own files again, if they are not those that the storage has for its game. */
  readonly readContent?: () => Promise<Content>
}

export async function openGameMenu(context: Context, definition: GameDefinition): Promise<GameMenuScene> {
  return new GameMenuScene(context, definition, await context.platform.storage.readContent(definition))
}

export class GameMenuScene implements Scene {
  private readonly context: Context
  private readonly definition: GameDefinition
  private readonly seed: number | undefined
  private readonly options: Record<string, OptionValue>
  private readonly readContent: () => Promise<Content>
  private readonly menu = new Menu(() => this.entries())
  private content: Content
  private startLevel: number
  /** The one level to play alone, from 1, or 0 for all of them. */
  private onlyLevel = 0

  constructor(context: Context, definition: GameDefinition, content: Content, preset: Preset = {}) {
    this.context = context
    this.definition = definition
    this.content = content
    this.readContent = preset.readContent ?? (() => context.platform.storage.readContent(definition))
    this.seed = preset.seed
    this.options = { ...rememberedOptions(context.settings, definition), ...preset.options }
    this.startLevel = preset.level ?? 1
  }

  screen(): Screen {
    const { definition, content, seed } = this
    const kind = definition.config ? 'Config' : definition.builtInLevels ? 'Levels' : null
    return {
      kind: 'menu',
      role: 'game',
      title: definition.title,
      lines: [
        definition.tagline,
        ...(kind ? [`${kind}: ${content.source ?? 'built in'}`] : []),
        ...(seed === undefined ? [] : [`Seed: ${seed}`]),
      ],
      notices: content.notices,
      setup: this.setup(),
      ...this.menu.show(),
    }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    return intent.type === 'back' ? POP : this.menu.handle(intent)
  }

  /** This menu with a game already over it. The notices, which the player then has not seen, are pointed to. */
  startAtOnce(): Scene[] {
    const [first, ...more] = this.content.notices
    if (first !== undefined)
      this.context.showToast(more.length > 0 ? `${first} (and ${more.length} more, in the game's menu)` : first)
    return [this, this.sceneOf(this.begin())]
  }

  /** A new game on the content as it was last read. */
  private begin(): Attempt {
    const { context, seed = context.platform.randomSeed() } = this
    return new Attempt(context, new Playthrough({ ...this.setup(), seed }), this.table())
  }

  private sceneOf(attempt: Attempt): PlayScene {
    return new PlayScene(this.context, attempt, () => this.beginAfresh())
  }

  private setup(): Setup {
    const { definition, content, options, onlyLevel } = this
    const whole = { ...options, game: definition.id, levels: content.levels, config: content.config }
    const setup = resolveSetup(whole)
    const only = setup.levels?.[onlyLevel - 1]
    return only ? { ...setup, levels: [only] } : { ...setup, level: Math.min(this.startLevel, countLevels(setup)) }
  }

  private table(): Table {
    const setup = this.setup()
    return tableOf(setup, this.onlyLevel > 0 ? { source: setup.levels?.[0].name } : this.content)
  }

  private async beginAfresh(): Promise<Attempt> {
    const known = this.content.notices
    this.content = await this.readContent()
    const news = this.content.notices.find((notice) => !known.includes(notice))
    if (news !== undefined) this.context.notify(news)
    return this.begin()
  }

  private async showScores(): Promise<Transition> {
    const table = this.table()
    return push(new ScoresScene(this.context, [table, ...(await otherTables(this.context, this.definition, table))]))
  }

  private entries(): MenuEntry[] {
    const { definition } = this
    return [
      { id: 'play', label: 'Play', choose: async () => push(this.sceneOf(await this.beginAfresh())) },
      ...definition.options.map((option) => this.optionEntry(option)),
      ...this.levelEntries(),
      {
        id: 'instructions',
        label: 'Instructions',
        choose: () => push(new InstructionsScene(this.context, [definition])),
      },
      { id: 'scores', label: 'Highscores', choose: () => this.showScores() },
      { id: 'back', label: 'Back', choose: () => POP },
    ]
  }

  private optionEntry({ key, label, choices }: OptionSpec): MenuEntry {
    const { context, options } = this
    const current = choices.find(({ value }) => value === options[key]) ?? choices[0]
    const adjust = (by: number): void => {
      options[key] = cycle(choices, current, by).value
      context.changeSettings(optionChange(this.definition, key, options[key]))
    }
    return { id: key, label, value: current.label, adjust }
  }

  /** Level files can be played alone. Other games can be started at a later level. */
  private levelEntries(): MenuEntry[] {
    const levels = this.content.levels ?? this.definition.builtInLevels?.()
    const count = levels?.length ?? countLevels(this.setup())
    if (count === 1) return []
    if (!levels) {
      const adjust = (by: number): void => {
        this.startLevel = ((this.setup().level - 1 + by + count) % count) + 1
      }
      return [{ id: 'level', label: 'Start at level', value: `${this.setup().level}`, adjust }]
    }
    const adjust = (by: number): void => {
      this.startLevel = 1
      this.onlyLevel = (this.onlyLevel + by + count + 1) % (count + 1)
    }
    const all = this.startLevel > 1 ? `all from ${this.startLevel}` : `all ${count}`
    return [{ id: 'level', label: 'Level', value: levels[this.onlyLevel - 1]?.name ?? all, adjust }]
  }
}
