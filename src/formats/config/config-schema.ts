import { DEFAULT_MAZE_CONFIG, type MazeConfig } from '../../games/maze/config.ts'
import { type Field, MAZE_FIELDS } from '../../games/maze/config-fields.ts'
import { DEFAULT_HIGHSCORE_FILE } from '../highscores/highscore-table.ts'

export interface Config extends MazeConfig {
  readonly highscore_filename: string
}

export const DEFAULT_CONFIG: Config = { highscore_filename: DEFAULT_HIGHSCORE_FILE, ...DEFAULT_MAZE_CONFIG }

// JSON Schema has no flag for letter case.
const JSON_FILE = /\.[jJ][sS][oO][nN]$/

export const CONFIG_FIELDS: Readonly<Record<keyof Config, Field>> = {
  highscore_filename: {
    accepts: (value) => typeof value === 'string' && JSON_FILE.test(value),
    schema: { type: 'string', pattern: JSON_FILE.source },
    valid: 'a .json path inside the working directory, other than the config',
    meaning: 'Where the highscores are kept',
  },
  ...MAZE_FIELDS,
}
