import { availableParallelism, constants } from 'node:os'
import manifest from '../../package.json' with { type: 'json' }
import { isBotFailure } from '../bots/bot.ts'
import { LIMITS } from '../core/limits.ts'
import { counted, wholeNumberOf } from '../core/text.ts'
import { countLevels, startGame } from '../games/setup.ts'
import { type ArenaResults, runArena } from '../host/arena/arena.ts'
import { MOST_GAMES, type Plan, stopRulesOf } from '../host/arena/plan.ts'
import { prepareReplayFolders, replayFoldersOf } from '../host/arena/replay-folders.ts'
import { standingsOf } from '../host/arena/standings.ts'
import { csvLines, jsonOf } from './arena-data.ts'
import { startProgress } from './arena-progress.ts'
import { summaryLines } from './arena-summary.ts'
import { watchCommandOf } from './arena-watch.ts'
import { type BotFlags, botSettingsOf, botSpecsOf } from './bot-options.ts'
import { type ChosenGame, chooseGame, type GameFlags } from './game-options.ts'
import { say, sayJson, warn } from './output.ts'

const DEFAULT_GAMES = 100
const MOST_JOBS = 256
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const

export interface ArenaFlags extends GameFlags, BotFlags {
  readonly games?: string
  readonly jobs?: string
  readonly stopAfter?: string
  readonly maxTicks?: string
  readonly record?: string
  readonly force?: boolean
  readonly json?: boolean
  readonly csv?: boolean
}

function countOf(flag: string, text: string | undefined, most: number): number | undefined {
  return text === undefined ? undefined : wholeNumberOf(flag, text, 1, most)
}

function planOf({ setup }: ChosenGame, flags: ArenaFlags): Plan {
  const bots = botSpecsOf(flags.bot || flags.botCmd ? flags : { bot: 'danger' })
  const stopAfter = countOf('--stop-after', flags.stopAfter, countLevels(setup) - setup.level + 1)
  const maxTicks = countOf('--max-ticks', flags.maxTicks, LIMITS.ticks)
  // A setup that cannot be played is refused here, once.
  startGame(setup)
  return {
    setup,
    games: countOf('--games', flags.games, MOST_GAMES) ?? DEFAULT_GAMES,
    bots,
    settings: botSettingsOf(flags),
    stopRules: stopRulesOf(setup, { maxTicks, stopAfter }),
    replayFolders: flags.record === undefined ? undefined : replayFoldersOf(flags.record, bots),
  }
}

/** The first Ctrl-C ends the games and keeps the results. A second finds no handler, and ends the process. */
async function runUntilInterrupted(plan: Plan, jobs: number): Promise<ArenaResults> {
  const controller = new AbortController()
  const interrupt = (signal: NodeJS.Signals): void => {
    process.exitCode = 128 + constants.signals[signal]
    controller.abort()
  }
  for (const signal of STOP_SIGNALS) process.once(signal, interrupt)
  const progress = startProgress(plan.games * plan.bots.length)
  try {
    return await runArena(plan, {
      jobs,
      signal: controller.signal,
      onResult: () => progress.advance(),
      onOutput: (bot, line) => progress.print(plan.bots.length > 1 ? `[${plan.bots[bot].name}] ${line}` : line),
    })
  } finally {
    progress.stop()
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt)
  }
}

export async function arena(words: readonly string[], flags: ArenaFlags): Promise<void> {
  const chosen = await chooseGame(words, flags)
  const plan = planOf(chosen, flags)
  const jobs = countOf('--jobs', flags.jobs, MOST_JOBS) ?? availableParallelism()
  prepareReplayFolders(plan, flags.force === true)
  chosen.content.notices.forEach(warn)

  const { results, refusal } = await runUntilInterrupted(plan, jobs)
  const standings = standingsOf(plan, results)
  const played = results.reduce((sum, { length }) => sum + length, 0)
  const planned = plan.games * plan.bots.length
  if (played < planned) warn(`Stopped after ${played} of ${counted(planned, 'game')}.`)

  if (flags.json) {
    const reports = standings.map((standing) => jsonOf(plan, standing, manifest.version))
    // A folder gives a list however many bots it holds, so that a script can rely on the shape.
    const isList = reports.length > 1 || [flags.bot ?? []].flat().some((value) => value !== plan.bots[0].name)
    sayJson(isList ? reports : reports[0])
  } else {
    const lines = flags.csv ? csvLines(standings) : summaryLines(plan, standings, watchCommandOf(plan, chosen.files))
    for (const line of lines) say(line)
  }
  if (refusal) throw refusal
  if (results.some((games) => games.some(isBotFailure))) process.exitCode ??= 1
}
