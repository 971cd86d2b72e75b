import { definitionOf } from '../games/catalogue.ts'
import type { Plan } from '../host/arena/plan.ts'
import { replayFileOf } from '../host/arena/replay-folders.ts'
import { flagOf } from './flags.ts'

/** The command that shows one bot's game. */
export type WatchCommand = (bot: number, seed: number) => string

function quoted(word: string): string {
  if (process.platform === 'win32') return /^[\w./:\\-]+$/.test(word) ? word : `"${word.replaceAll('"', '\\"')}"`
  if (/^[\w./:-]+$/.test(word)) return word
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`
}

function playWords(plan: Plan, files: readonly string[], bot: number, seed: number): string[] {
  const { game, level, options } = plan.setup
  const { kind, name } = plan.bots[bot]
  const changed = definitionOf(game).options.filter((option) => options[option.key] !== option.default)
  const values = {
    '--level': level > 1 ? level : undefined,
    [kind === 'command' ? '--bot-cmd' : '--bot']: name,
    '--danger-map': plan.settings.dangerMap,
    '--move-timeout': plan.settings.moveTimeout,
    '--seed': seed,
  }
  return [
    'play',
    game,
    ...files,
    ...changed.flatMap((option) => [flagOf(option), ...(option.default === true ? [] : [String(options[option.key])])]),
    ...Object.entries(values).flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)])),
  ]
}

/** A replay shows the very game even if the bot is not repeatable, so it is preferred. */
export function watchCommandOf(plan: Plan, files: readonly string[]): WatchCommand {
  return (bot, seed) => {
    const folder = plan.replayFolders?.[bot]
    const words = folder === undefined ? playWords(plan, files, bot, seed) : ['replay', replayFileOf(folder, seed)]
    return ['pacgum', ...words].map(quoted).join(' ')
  }
}
