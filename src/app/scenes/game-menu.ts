import { InputError } from '../../core/errors.ts'
import type { Level } from '../../core/level.ts'
import type { Table } from '../../formats/highscores/highscore-table.ts'
import type { GameDefinition, OptionSpec, OptionValue, Setup } from '../../games/definition.ts'
import { optionsInForce } from '../../games/level-games.ts'
import { isRanked, type Mode, needsUserBot, type Steering } from '../../games/modes.ts'
import { countLevels, findMode, offeredModesOf, resolveSetup } from '../../games/setup.ts'
import { type Content, optionsOfContent } from '../choosing/content.ts'
import { ALL_BUILT_IN, isChoiceOfLevels, type LevelChoice, levelChoicesOf } from '../choosing/level-choices.ts'
import { howToSteer } from '../input/guide.ts'
import type { Intent } from '../input/intents.ts'
import { Attempt } from '../play/attempt.ts'
import { Playthrough } from '../play/playthrough.ts'
import { raceBestEntries } from '../race/own-best.ts'
import { type Context, POP, push, type Scene, type Transition } from '../scene.ts'
import type { Screen } from '../screens.ts'
import { optionChange, rememberedOptions } from '../storage/settings.ts'
import { tableOf } from '../storage/tables.ts'
import { InstructionsScene } from './instructions.ts'
import { cycle, Menu, type MenuEntry } from './menu.ts'
import { PlayScene } from './play.ts'
import { otherTables, ScoresScene } from './scores.ts'

/** What a command line or a link has fixed in advance. */
export interface Preset {
  readonly options?: Readonly<Record<string, OptionValue>>
  readonly seed?: number
  readonly secret?: string
  readonly level?: number
  readonly levels?: readonly Level[]
  readonly steering?: Steering
  /** The id of a LevelChoice. By default it is the one for `levels`, or the first. */
  readonly levelChoice?: string
  /** Reads the menu's own files again, if they are not those that the platform has for its game. */
  readonly readContent?: () => Promise<Content>
}

export async function openGameMenu(context: Context, definition: GameDefinition): Promise<GameMenuScene> {
  const content = await context.platform.readContent(definition)
  const first = context.platform.teamBots ? undefined : definition.modes?.find(({ isForBeginners }) => isForBeginners)
  return new GameMenuScene(context, definition, content, {
    // Files that were opened stand in for a game's built-in levels, but never for a maze that is the game's own.
    levelChoice: definition.builtInLevels?.() ? undefined : ALL_BUILT_IN,
    steering: first?.steering,
  })
}

/** The first of them, and a pointer to the rest. */
function summaryOf([first, ...more]: readonly string[]): string {
  return more.length > 0 ? `${first} (and ${more.length} more, in the game's menu)` : first
}

export class GameMenuScene implements Scene {
  private readonly context: Context
  private readonly definition: GameDefinition
  private readonly seed: number | undefined
  private readonly secret: string | undefined
  private readonly options: Record<string, OptionValue>
  private readonly readContent: () => Promise<Content>
  private readonly menu = new Menu(() => this.entries())
  private readonly modes: readonly Mode[]
  private mode: Mode
  private content: Content
  private startLevel: number
  private choiceId: string | undefined
  /** Looked up when it is next shown, since the options decide the table. */
  private raceEntries: MenuEntry[] | undefined

  constructor(context: Context, definition: GameDefinition, content: Content, preset: Preset = {}) {
    this.context = context
    this.definition = definition
    this.content = content
    this.readContent = preset.readContent ?? (() => context.platform.readContent(definition))
    this.seed = preset.seed
    this.secret = preset.secret
    this.options = {
      ...rememberedOptions(context.settings, definition),
      ...optionsOfContent(content, definition),
      ...preset.options,
    }
    this.startLevel = preset.level ?? 1
    const { ghostBot, mostPlayers } = context.platform
    const withBot = ghostBot && definition.modes?.find(needsUserBot)
    this.modes = withBot ? [{ ...withBot, label: `against ${ghostBot.name}` }] : offeredModesOf(definition, mostPlayers)
    this.mode = this.modes.find(({ id }) => id === findMode(definition, preset.steering)?.id) ?? this.modes[0]
    const isPreset = ({ levels }: LevelChoice): boolean => levels !== undefined && levels[0] === preset.levels?.[0]
    this.choiceId = preset.levelChoice ?? (definition.levelCount === 1 ? this.choices.find(isPreset)?.id : undefined)
  }

  screen(): Screen {
    const { context, definition, content, seed } = this
    return {
      kind: 'menu',
      role: 'game',
      title: definition.title,
      lines: [
        definition.tagline,
        howToSteer(context),
        ...(content.source === undefined ? [] : [`${definition.config ? 'Config' : 'Levels'}: ${content.source}`]),
        ...(seed === undefined ? [] : [`Game number ${seed}`]),
      ],
      notices: content.notices,
      setup: this.setup(),
      ...this.menu.show(),
    }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    const transition = intent.type === 'back' ? POP : this.menu.handle(intent)
    this.refresh()
    return transition
  }

  refresh(): void {
    this.raceEntries = undefined
  }

  /**
   * This menu with a game already over it. The notices, which the player then has not seen, are pointed to.
   * If he has yet to say which of his levels the game is to be, it is the menu alone.
   */
  startAtOnce(): Scene[] {
    if (this.choiceId === undefined && isChoiceOfLevels(this.definition, this.content)) return [this]
    const scenes = [this, this.sceneOf(this.begin())]
    if (this.content.notices.length > 0) this.context.showToast(summaryOf(this.content.notices))
    return scenes
  }

  private get isRanked(): boolean {
    return isRanked({ definition: this.definition, mode: this.mode })
  }

  private get choices(): LevelChoice[] {
    return levelChoicesOf(this.definition, this.content)
  }

  private get choice(): LevelChoice {
    const { choices } = this
    return choices.find(({ id }) => id === this.choiceId) ?? choices[0]
  }

  /** A new game on the content as it was last read. */
  private begin(): Attempt {
    const { context, seed = context.platform.randomSeed() } = this
    const playthrough = new Playthrough({ ...this.setup(), seed })
    if (!this.definition.field && this.mode.pilots.includes('person') && playthrough.game.view().ghosts.length === 0)
      throw new InputError('this level has no ghost to steer: add one, or play alone')
    return new Attempt(context, playthrough, this.table())
  }

  private async beginAfresh(): Promise<Attempt> {
    const { id, label } = this.choice
    const known = this.content.notices
    const content = await this.readContent()
    const news = content.notices.filter((notice) => !known.includes(notice))
    if (!levelChoicesOf(this.definition, content).some((choice) => choice.id === id)) {
      throw new InputError(
        content.notices.find((notice) => notice.includes(label)) ?? news.at(0) ?? `${label} is no longer there`,
      )
    }
    this.content = content
    if (news.length > 0) this.context.notify(summaryOf(news))
    return this.begin()
  }

  private sceneOf(attempt: Attempt): PlayScene {
    return new PlayScene(this.context, attempt, () => this.beginAfresh())
  }

  private setup(): Setup {
    const { definition, content } = this
    const { levels } = this.choice
    const options = Object.fromEntries(optionsInForce(definition, levels).map(({ key }) => [key, this.options[key]]))
    const setup = resolveSetup({
      ...options,
      game: definition.id,
      secret: this.secret,
      levels,
      config: content.config,
      steering: this.mode.steering,
    })
    return { ...setup, level: Math.min(this.startLevel, countLevels(setup)) }
  }

  private table(setup = this.setup()): Table {
    return tableOf(setup, this.definition.config ? this.content : this.choice)
  }

  private async showScores(): Promise<Transition> {
    const table = this.table(this.isRanked ? this.setup() : { ...this.setup(), steering: undefined })
    return push(new ScoresScene(this.context, [table, ...(await otherTables(this.context, this.definition, table))]))
  }

  private entries(): MenuEntry[] {
    const { context, definition } = this
    return [
      { id: 'play', label: 'Play', choose: async () => push(this.sceneOf(await this.beginAfresh())) },
      ...(definition.modes ? [this.modeEntry()] : []),
      ...optionsInForce(definition, this.choice.levels).map((option) => this.optionEntry(option)),
      ...(this.choices.length > 1 ? [this.choiceEntry()] : []),
      ...((definition.levelCount ?? definition.config) && countLevels(this.setup()) > 1 ? [this.startEntry()] : []),
      ...(this.raceEntries ??= this.isRanked ? raceBestEntries(context, this.table()) : []),
      {
        id: 'instructions',
        label: 'Instructions',
        choose: () => push(new InstructionsScene(context, [{ definition, mode: this.mode }])),
      },
      ...(definition.field ? [] : [{ id: 'scores', label: 'Highscores', choose: () => this.showScores() }]),
      { id: 'back', label: 'Back', choose: () => POP },
    ]
  }

  private modeEntry(): MenuEntry {
    const { mode } = this
    const adjust = (by: number): void => {
      this.mode = cycle(this.modes, mode, by)
    }
    return { id: 'mode', label: 'Mode', hint: mode.hint, value: mode.label, adjust }
  }

  private optionEntry({ key, label, choices }: OptionSpec): MenuEntry {
    const { context, options } = this
    const current = choices.find(({ value }) => value === options[key]) ?? choices[0]
    const adjust = (by: number): void => {
      options[key] = cycle(choices, current, by).value
      context.changeSettings(optionChange(this.definition, key, options[key]))
    }
    return { id: key, label, hint: current.hint, value: current.label, adjust }
  }

  private choiceEntry(): MenuEntry {
    const { choice, definition } = this
    const takeTurns = (definition.levelCount ?? 1) > 1
    const adjust = (by: number): void => {
      if (!takeTurns) this.startLevel = 1
      this.choiceId = cycle(
        this.choices.map(({ id }) => id),
        choice.id,
        by,
      )
    }
    const from = this.setup().level > 1 && !takeTurns ? ` from ${this.startLevel}` : ''
    return { id: 'levels', label: takeTurns ? 'Levels' : 'Level', value: choice.label + from, adjust }
  }

  private startEntry(): MenuEntry {
    const setup = this.setup()
    const count = countLevels(setup)
    const adjust = (by: number): void => {
      this.startLevel = ((setup.level - 1 + by + count) % count) + 1
    }
    return { id: 'level', label: 'Start at level', value: `${setup.level}`, adjust }
  }
}
