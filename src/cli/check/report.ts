import type { Result } from '../../core/game.ts'
import type { Config } from '../../formats/config-schema.ts'

export interface Report {
  readonly file: string
  readonly ok: boolean
  readonly error?: string
  readonly notices: readonly string[]
  readonly level?: Readonly<Record<'width' | 'height' | 'dots' | 'pellets' | 'ghosts', number>>
  readonly config?: Config
  readonly result?: Result
  /** What people are shown of it. */
  readonly lines?: readonly string[]
}
