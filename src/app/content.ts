import { InputError } from '../core/errors.ts'
import type { Level, LevelReading } from '../core/level.ts'
import { counted } from '../core/text.ts'
import type { ConfigReading } from '../formats/config.ts'
import type { Content } from './storage.ts'

const about = (file: string, notices: readonly string[]): string[] => notices.map((notice) => `${file}: ${notice}`)

export function contentOfConfigReading(file: string, { config, notices }: ConfigReading): Content {
  return { config, source: file, notices: about(file, notices) }
}

/** Gathers level files into a game's content. */
export class LevelGatherer {
  /** The files that were read, and why the others were not. */
  readonly files: string[] = []
  readonly refusals: InputError[] = []
  private readonly levels: Level[] = []
  private readonly notices: string[] = []

  get content(): Content & { readonly levels: Level[] } {
    const { levels, notices, files } = this
    return { levels, notices, source: files.length === 1 ? files[0] : counted(files.length, 'file') }
  }

  add(file: string, { level, notices }: LevelReading): void {
    this.files.push(file)
    this.levels.push(level)
    this.notices.push(...about(file, notices))
  }

  /** Names a refused file and goes on. Any other error is thrown again. */
  skip(error: unknown): void {
    if (!(error instanceof InputError)) throw error
    this.refusals.push(error)
    this.notices.push(`skipped ${error.message}`)
  }
}
