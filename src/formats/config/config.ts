import { InputError } from '../../core/errors.ts'
import { describeValue } from '../../core/text.ts'
import {
  MAX_MAZE_LEVELS,
  type MazeLevel,
  pacmanSpeed,
  secondsOfLevel,
  TICKS_PER_SECOND,
  UNITS_PER_CELL,
} from '../../games/maze/config.ts'
import { type Field, LEVEL_FIELDS } from '../../games/maze/config-fields.ts'
import { countFood, type MazeSize } from '../../games/maze/generator.ts'
import { foldKey, isRecord, parseLooseJson, unquote } from '../text/loose-json.ts'
import { CONFIG_FIELDS, type Config, DEFAULT_CONFIG } from './config-schema.ts'

export interface ConfigReading {
  readonly config: Config
  /** All that a player is told: faults, then missing keys and other remarks. */
  readonly notices: string[]
  /** The notices that are about text that is not JSON, or an invalid value. */
  readonly faults: string[]
  readonly unknownKeys: string[]
  /** Whether the text has any key of a config, and whether it is plainly one and not another program's. */
  readonly hasKnownKeys: boolean
  readonly isPlainlyConfig: boolean
  /** Whether it has a key that no other program would. */
  readonly hasOwnKeys: boolean
  /** Whether it is sound JSON that has next to nothing of a config. */
  readonly isForeign: boolean
}

const ALIASES: Readonly<Record<string, string>> = { level: 'levels', mazewidth: 'width', mazeheight: 'height' }
const TOP_KEYS = [...Object.keys(CONFIG_FIELDS), 'width', 'height']
/** Any program's settings might have these. */
const COMMON_KEYS = ['lives', 'levels', 'seed', 'width', 'height']
const JSON_PATH = /"(?:[^"\\\n]|\\.)*\.json\s*"/gi
const MOST_NOTICES = 20

/** True for a relative path that never climbs above its starting folder. */
function staysInside(path: string): boolean {
  if (/^([/\\~]|[a-z]:)|\p{Cc}/iu.test(path)) return false
  let depth = 0
  return path.split(/[/\\]/).every((part) => (depth += part === '..' ? -1 : part === '.' || part === '' ? 0 : 1) >= 0)
}

class Reader {
  readonly faults: string[] = []
  readonly remarks: string[] = []
  readonly unknownKeys = new Set<string>()
  /** Of those at any depth. */
  knownKeyCount = 0
  isBareList = false

  /** An object's values, under the spellings in `known`. */
  collect(object: Record<string, unknown>, known: readonly string[], where = ''): Map<string, unknown> {
    const values = new Map<string, unknown>()
    for (const [spelling, value] of Object.entries(object)) {
      const folded = foldKey(spelling)
      const key = known.find((name) => foldKey(name) === folded || name === ALIASES[folded])
      if (key === undefined) {
        if (spelling !== '$schema') this.unknownKeys.add(spelling)
        continue
      }
      this.knownKeyCount++
      if (values.has(key)) this.noteRepeat(where + key)
      values.set(key, value)
    }
    return values
  }

  noteRepeat(key: string): void {
    this.remarks.push(`${describeValue(key)} is given twice: the last one counts`)
  }

  refuse<Value>(name: string, valid: string, given: unknown, fallback: Value, using = describeValue(fallback)): Value {
    this.faults.push(`${name} must be ${valid}, not ${describeValue(given)}: using ${using}`)
    return fallback
  }

  value<Value>(name: string, field: Field, given: unknown, fallback: Value, using?: string): Value {
    if (given === undefined) return fallback
    const value = unquote(given)
    return field.accepts(value) ? (value as Value) : this.refuse(name, field.valid, given, fallback, using)
  }

  size(values: Map<string, unknown>, fallback: MazeSize, where = ''): MazeSize {
    return {
      width: this.value(`${where}width`, LEVEL_FIELDS.width, values.get('width'), fallback.width),
      height: this.value(`${where}height`, LEVEL_FIELDS.height, values.get('height'), fallback.height),
    }
  }

  /** A list, one object, or a count. */
  levels(given: unknown, size: MazeSize): MazeLevel[] {
    if (given === undefined) return [size]
    const value = isRecord(given) ? [given] : unquote(given)
    const count = Array.isArray(value) ? value.length : value
    if (typeof count !== 'number' || !Number.isInteger(count) || count < 1 || count > MAX_MAZE_LEVELS) {
      return this.refuse(
        'levels',
        CONFIG_FIELDS.levels.valid,
        given,
        [size],
        `one ${size.width} x ${size.height} level`,
      )
    }
    if (!Array.isArray(value)) return Array.from({ length: count }, () => ({ ...size }))
    return value.map((level, index) => this.level(level, size, `levels[${index}]`))
  }

  private level(given: unknown, size: MazeSize, name: string): MazeLevel {
    if (typeof unquote(given) === 'number') return { ...size }
    if (!isRecord(given)) return this.refuse(name, 'an object with a width and a height', given, { ...size })
    const values = this.collect(given, Object.keys(LEVEL_FIELDS), `${name}.`)
    const level = this.size(values, size, `${name}.`)
    const own = (['level_max_time', 'seed'] as const)
      .map((key) => [key, this.value(`${name}.${key}`, LEVEL_FIELDS[key], values.get(key), undefined, 'the default')])
      .filter(([, value]) => value !== undefined)
    return { ...level, ...Object.fromEntries(own) }
  }

  highscoreFile(given: unknown, isAllowed: (path: string) => boolean): string {
    const field = CONFIG_FIELDS.highscore_filename
    const fallback = DEFAULT_CONFIG.highscore_filename
    const path = this.value('highscore_filename', field, typeof given === 'string' ? given.trim() : given, fallback)
    return path === fallback || isAllowed(path) ? path : this.refuse('highscore_filename', field.valid, given, fallback)
  }
}

function hurriedLevels(config: Config): string[] {
  return config.levels.flatMap((size, index) => {
    const cellsPerSecond = (pacmanSpeed(config, index + 1) * TICKS_PER_SECOND) / UNITS_PER_CELL
    const needed = countFood(size) / cellsPerSecond
    const allowed = secondsOfLevel(config, index + 1)
    if (needed <= allowed) return []
    return `level ${index + 1} has ${countFood(size)} dots, which take at least ${Math.ceil(needed)} s, but its level_max_time is ${allowed}`
  })
}

function capped(notices: readonly string[]): string[] {
  const extra = notices.length - MOST_NOTICES
  return extra > 1 ? [...notices.slice(0, MOST_NOTICES), `and ${extra} more like these`] : [...notices]
}

/** In a path typed on Windows, a lone backslash parts two names. JSON would drop it, or read `\t` as a tab. */
function keepBackslashes(quoted: string): string {
  return quoted.replace(/\\([\\/"]|u[0-9a-f]{4})?/gi, (whole, escaped) => (escaped ? whole : '\\\\'))
}

function readDocument(text: string, reader: Reader): Record<string, unknown> | undefined {
  try {
    const { value, repeatedKeys } = parseLooseJson(text.replace(JSON_PATH, keepBackslashes))
    for (const key of new Set(repeatedKeys)) reader.noteRepeat(key)
    if (Array.isArray(value) && value.some((item) => isRecord(item) && 'score' in item)) {
      throw new InputError('this is a highscore table, which "pacgum scores" prints, and not a config')
    }
    reader.isBareList = Array.isArray(value)
    if (reader.isBareList) return { levels: value }
    if (isRecord(value)) return value
    throw new InputError(value === undefined ? 'not JSON: the file is empty' : 'not a JSON object', {
      line: 1,
      column: 1,
    })
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    reader.faults.push(`${error.message}; using all defaults`)
    return undefined
  }
}

/** Reads a maze config. Whatever is wrong falls back to its default, with a notice, so this does not throw. */
export function parseConfig(
  text: string,
  isHighscorePathAllowed: (path: string) => boolean = staysInside,
): ConfigReading {
  const reader = new Reader()
  const document = readDocument(text, reader)
  const values = reader.collect(document ?? {}, TOP_KEYS)
  const unknownAtTop = reader.unknownKeys.size
  const keys = Object.keys(CONFIG_FIELDS) as (keyof Config)[]
  const valueOf = (key: keyof Config): unknown => {
    const given = values.get(key)
    if (key === 'highscore_filename') return reader.highscoreFile(given, isHighscorePathAllowed)
    if (key === 'levels') return reader.levels(given, reader.size(values, DEFAULT_CONFIG.levels[0]))
    return reader.value(key, CONFIG_FIELDS[key], given, DEFAULT_CONFIG[key])
  }
  const config = Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as unknown as Config

  const missing = document ? keys.filter((key) => !values.has(key)) : []
  const faults = capped(reader.faults)
  const notices = [...faults, ...capped(reader.remarks), ...capped(hurriedLevels(config))]
  if (missing.length > 0) notices.push(`not set, so using the default: ${missing.join(', ')}`)
  const hasOwnKeys = [...values.keys()].some((key) => !COMMON_KEYS.includes(key))
  const isPlainlyConfig = hasOwnKeys || values.size - reader.faults.length > unknownAtTop
  const known = reader.knownKeyCount - Number(reader.isBareList)
  const isForeign = !hasOwnKeys && (reader.unknownKeys.size > 2 * known || (reader.isBareList && known === 0))
  return {
    config,
    notices,
    faults,
    unknownKeys: [...reader.unknownKeys],
    hasKnownKeys: values.size > 0,
    isPlainlyConfig,
    hasOwnKeys,
    isForeign,
  }
}
