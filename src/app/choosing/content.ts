import { InputError } from '../../core/errors.ts'
import type { Level } from '../../core/level.ts'
import { counted } from '../../core/text.ts'
import type { ConfigReading } from '../../formats/config/config.ts'
import type { LevelFile } from '../../formats/level/level.ts'
import type { LevelOptions } from '../../formats/level/level-options.ts'
import { stemOf } from '../../formats/text/source.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { GameConfig, GameDefinition } from '../../games/definition.ts'
import { gameOfLevel } from '../../games/level-games.ts'

/** The levels or the config that a game is to be played on. With neither, it uses its built-in ones. */
export interface Content {
  readonly levels?: readonly Level[]
  /** The game that the levels open. */
  readonly game?: string
  /** What they ask of that game. */
  readonly options?: LevelOptions
  readonly config?: GameConfig
  /** The config's highscore file: where it is from any folder, and what the config calls it. */
  readonly scoreFile?: { readonly path: string; readonly name: string }
  /** Where it came from, such as a file's name. */
  readonly source?: string
  readonly notices: readonly string[]
}

const about = (file: string, notices: readonly string[]): string[] => notices.map((notice) => `${file}: ${notice}`)

export function contentOfConfigReading(file: string, { config, notices }: ConfigReading): Content {
  return { config, source: file, notices: about(file, notices) }
}

export interface LevelContent extends Content {
  readonly levels: Level[]
}

/** The game that files open: the one that their levels do, or else the one for their extension. */
export function gameOfContent({ game }: Content, ofFile: GameDefinition): GameDefinition {
  return game === undefined ? ofFile : definitionOf(game)
}

/** Those that the levels ask for, if this is the game that they open. */
export function optionsOfContent({ game, options = {} }: Content, { id }: GameDefinition): LevelOptions {
  return game === id ? options : {}
}

/** Whether a game takes this kind of content. One with mazes of its own gives them up only for levels that open it. */
export function suits(definition: GameDefinition, { levels, game, config }: Content): boolean {
  return Boolean((levels && (game === definition.id || definition.builtInLevels?.())) || (config && definition.config))
}

/** Names levels with no word of their files. */
export function describeLevels(levels: readonly Level[]): string {
  const [{ name, author }] = levels
  return levels.length > 1 ? counted(levels.length, 'level') : author === undefined ? name : `${name} by ${author}`
}

function sourceOf(file: string, level: Level): string {
  return level.author === undefined && level.name === stemOf(file) ? file : `${describeLevels([level])} (${file})`
}

/** Gathers level files into a game's content. */
export class LevelGatherer {
  /** The files that were read, and why the others were not. */
  readonly files: string[] = []
  readonly refusals: InputError[] = []
  private readonly levels: Level[] = []
  private readonly notices: string[] = []
  private options: LevelOptions | undefined

  get content(): LevelContent {
    const { levels, files, options } = this
    const source = files.length === 1 ? sourceOf(files[0], levels[0]) : counted(files.length, 'file')
    // Where only the first notice is shown, it must be a refusal.
    const notices = [...this.refusals.map(({ message }) => `skipped ${message}`), ...this.notices]
    const game = levels.length > 0 ? gameOfLevel(levels[0], files[0]).id : undefined
    return { levels, notices, source, game, options }
  }

  add(file: string, { level, notices, options }: LevelFile): void {
    if (this.files.length === 0) this.options = options
    this.files.push(file)
    this.levels.push(level)
    this.notices.push(...about(file, notices))
  }

  /** Names a refused file and goes on. Any other error is thrown again. */
  skip(error: unknown): void {
    if (!(error instanceof InputError)) throw error
    this.refusals.push(error)
  }
}
