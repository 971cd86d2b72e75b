import type { FilePlace } from '../../core/errors.ts'
import type { Result } from '../../core/result.ts'
import type { Problem } from '../../core/sketch.ts'
import type { Config } from '../../formats/config/config-schema.ts'

export interface Report {
  readonly file: string
  readonly ok: boolean
  readonly error?: string
  /** Any errors after the first. */
  readonly moreErrors?: readonly string[]
  /** How to mend it. */
  readonly advice?: string
  readonly notices: readonly string[]
  readonly level?: Readonly<Record<'width' | 'height' | 'dots' | 'pellets' | 'ghosts', number>>
  /** The game that the level opens. */
  readonly game?: string
  /** All of a level's. Each has its first few tiles, and an error its place in the file. */
  readonly problems?: readonly (Problem & Pick<FilePlace, 'line' | 'column'>)[]
  readonly config?: Config
  readonly result?: Result
  /** What people are shown of it. */
  readonly lines?: readonly string[]
}
