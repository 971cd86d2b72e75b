import { InputError } from '../../core/errors.ts'
import { describeValue } from '../../core/text.ts'
import { readConfig } from '../../host/config-files.ts'
import { checkIsNoMazeFile } from '../../host/mending.ts'
import type { Report } from './report.ts'

export function checkConfig(file: string): Report {
  const { config, notices, faults, unknownKeys, isForeign, hasOwnKeys } = readConfig(file)
  if (!hasOwnKeys) checkIsNoMazeFile(file)
  if (isForeign && unknownKeys.includes('tasks'))
    throw new InputError('an assignment is checked by "pacgum mark"', { file })
  if (isForeign) {
    const keys =
      unknownKeys.length > 0
        ? `, since it has keys such as ${unknownKeys.slice(0, 3).map(describeValue).join(', ')}`
        : ''
    throw new InputError(`this JSON is not a maze config${keys}`, { file })
  }
  const unknown =
    unknownKeys.length > 0 ? [`unknown keys, ignored: ${unknownKeys.slice(0, 100).map(describeValue).join(', ')}`] : []
  const sizes = config.levels.map(({ width, height }) => `${width}x${height}`).join(' ')
  const lines = Object.entries(config).map(([key, value]) => `${key}: ${key === 'levels' ? sizes : value}`)
  const error = faults.length > 0 ? `${file}: ${faults[0]}` : undefined
  return { file, ok: error === undefined, error, notices: [...notices, ...unknown], config, lines }
}
