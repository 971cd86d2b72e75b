import { InputError } from '../../core/errors.ts'
import { DEFAULT_MAZE_CONFIG, type MazeConfig, type MazeLevel } from './config.ts'
import { checkSize } from './generator.ts'

/** A config file is forgiven its faults, with notices. A caller's object has nowhere to put those, so it is refused. */
function isUsable(key: string, value: unknown): boolean {
  if (key === 'levels')
    return Array.isArray(value) && value.every((level) => typeof level === 'object' && level !== null)
  if (key === 'seed') return value === null || Number.isInteger(value)
  if (key === 'level_max_time') return typeof value === 'number' && value > 0
  if (key.endsWith('_cheat')) return typeof value === 'boolean'
  return Number.isInteger(value) && (value as number) >= (key === 'lives' ? 1 : 0)
}

/** Those of the keys that have a value. */
function pick(given: object, keys: readonly string[]): object {
  const entries = keys.map((key) => [key, Reflect.get(given, key)]).filter(([, value]) => value !== undefined)
  const wrong = entries.find(([key, value]) => !isUsable(key, value))
  if (wrong) throw new InputError(`the config's ${wrong[0]} cannot be ${JSON.stringify(wrong[1])}`)
  return Object.fromEntries(entries)
}

function copyLevel(level: MazeLevel): MazeLevel {
  checkSize(level)
  return { width: level.width, height: level.height, ...pick(level, ['level_max_time', 'seed']) }
}

/** A copy of the part of a config that decides a game, with defaults filled in. Paths and the like are left out. */
export function mazeRulesOf(config: Partial<MazeConfig>): MazeConfig {
  const rules = { ...DEFAULT_MAZE_CONFIG, ...pick(config, Object.keys(DEFAULT_MAZE_CONFIG)) }
  return { ...rules, levels: rules.levels.map(copyLevel) }
}
