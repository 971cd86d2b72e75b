import { existsSync } from 'node:fs'
import { InputError } from '../core/errors.ts'
import type { Result } from '../core/game.ts'
import { countTiles } from '../core/level.ts'
import { counted, describeValue } from '../core/text.ts'
import type { Config } from '../formats/config-schema.ts'
import { drawLevel } from '../formats/level.ts'
import { isRecordingFile } from '../formats/recording/folder.ts'
import { verifyReplay } from '../formats/replay.ts'
import { extensionOf } from '../formats/source.ts'
import { readConfig } from '../host/config-files.ts'
import { isFolder } from '../host/files.ts'
import { readLevel, screenFilesIn } from '../host/level-files.ts'
import { readReplay } from '../host/replay-files.ts'
import { say, sayJson, warn } from './output.ts'
import { describeResult } from './result.ts'

interface Report {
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

function checkLevel(file: string): Report {
  const { level, notices } = readLevel(file)
  const { width, height, tiles, legend } = level
  const [dots, pellets, ghosts] = [countTiles(tiles, '.'), countTiles(tiles, 'o'), level.ghosts.length]
  const facts = [`${width} x ${height}`, counted(dots, 'dot'), counted(pellets, 'pellet'), counted(ghosts, 'ghost')]
  if (legend) facts.push(`legend at (${legend.x},${legend.y})`)
  return {
    file,
    ok: true,
    notices,
    level: { width, height, dots, pellets, ghosts },
    lines: [facts.join(', '), ...drawLevel(level)],
  }
}

function checkConfig(file: string): Report {
  const { config, notices, faults, unknownKeys } = readConfig(file)
  const unknown =
    unknownKeys.length > 0 ? [`unknown keys, ignored: ${unknownKeys.slice(0, 100).map(describeValue).join(', ')}`] : []
  const sizes = config.levels.map(({ width, height }) => `${width}x${height}`).join(' ')
  const lines = Object.entries(config).map(([key, value]) => `${key}: ${key === 'levels' ? sizes : value}`)
  const error = faults.length > 0 ? `${file}: ${faults[0]}` : undefined
  return { file, ok: error === undefined, error, notices: [...notices, ...unknown], config, lines }
}

function checkReplay(file: string): Report {
  const replay = readReplay(file)
  const { ok, result, difference } = verifyReplay(replay)
  return {
    file,
    ok,
    error: difference && `${file}: ${difference}`,
    notices: [],
    result,
    lines: [describeResult(replay.setup.game, result)],
  }
}

function checkFile(file: string): Report {
  try {
    if (isFolder(file)) throw new InputError('there is no .screen file here', { file })
    if (isRecordingFile(file)) throw new InputError('recordings are tested by "pacgum -load -silent"', { file })
    const extension = extensionOf(file)
    return extension === '.json' ? checkConfig(file) : extension === '.replay' ? checkReplay(file) : checkLevel(file)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { file, ok: false, error: error.message, notices: [] }
  }
}

function show({ file, ok, error, notices, lines }: Report): void {
  if (lines) say(`${file}: ${ok ? 'ok' : 'has faults'}`)
  for (const line of lines ?? []) say(`  ${line}`.trimEnd())
  for (const notice of notices) say(`  notice: ${notice}`)
  if (error !== undefined) warn(error)
}

export function check(paths: readonly string[], flags: { readonly json?: boolean }): void {
  const files = paths.flatMap((path) => {
    const inside = isFolder(path) ? screenFilesIn(path) : []
    return inside.length > 0 ? inside : [path]
  })
  const reports = files.map(checkFile)
  if (flags.json) sayJson(reports.map((report) => ({ ...report, lines: undefined })))
  else reports.forEach(show)
  process.exitCode = !files.every((file) => existsSync(file)) ? 2 : reports.every(({ ok }) => ok) ? 0 : 1
}
