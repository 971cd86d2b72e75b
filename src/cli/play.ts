import type { App } from '../app/app.ts'
import type { Content } from '../app/choosing/content.ts'
import type { Platform, Scene } from '../app/scene.ts'
import { GameMenuScene } from '../app/scenes/game-menu.ts'
import { messageOf } from '../core/errors.ts'
import { isFailure, isForfeit } from '../core/result.ts'
import type { Replay } from '../formats/replay/replay.ts'
import type { GameDefinition } from '../games/definition.ts'
import type { Steering } from '../games/modes.ts'
import { readContent } from '../host/content.ts'
import type { ChosenBots, PlayBotFlags } from './chosen-bots.ts'
import { type ChosenGame, chooseGame, type GameFlags } from './game-options.ts'
import { say, warn } from './output.ts'
import { describeResult } from './result.ts'
import { type DisplayFlags, runInTerminal } from './terminal.ts'

const MOST_HELD_LINES = 1000

export interface PlayFlags extends GameFlags, PlayBotFlags, DisplayFlags {
  readonly record?: string
  readonly force?: boolean
}

/** Writes files for a game, and returns what it did, a line each. */
export type Saver = (replay: Replay) => string[]

export interface PlayLaunch {
  /** Absent for the main menu. */
  readonly chosen?: ChosenGame
  readonly opensOnMenu?: boolean
  /** Reads the chosen game's files again for each new game. */
  readonly readContent?: typeof readContent
  /** Called whenever a level of a game ends. */
  readonly save?: Saver
}

function scenesOf(app: App, { chosen, opensOnMenu }: PlayLaunch, flags: PlayFlags, steering?: Steering): Scene[] {
  if (!chosen) return []
  const { definition, content, setup } = chosen
  const isRandom = (flags.seed ?? 'random').toLowerCase() === 'random'
  const levels = flags.level === undefined ? undefined : setup.levels
  const menu = new GameMenuScene(app, definition, content, {
    ...setup,
    steering: steering ?? setup.steering,
    levels,
    seed: isRandom ? undefined : setup.seed,
  })
  return opensOnMenu ? [menu] : menu.startAtOnce()
}

async function openBots(
  flags: PlayBotFlags,
  { chosen }: PlayLaunch,
  onOutput: (line: string) => void,
): Promise<ChosenBots> {
  const { bot, botCmd, against, ghostBot, ghostCmd, dangerMap, moveTimeout } = flags
  if (![bot, botCmd, against, ghostBot, ghostCmd, dangerMap, moveTimeout].some(Boolean)) return {}
  return (await import('./chosen-bots.ts')).openChosenBots(flags, chosen?.definition, onOutput)
}

export async function launchPlay(launch: PlayLaunch, flags: PlayFlags): Promise<void> {
  const { chosen } = launch
  const record =
    flags.record === undefined ? undefined : (await import('./record.ts')).recordingTo(flags.record, flags.force)
  // Nothing can be printed while the game is on screen.
  const printedByBot: string[] = []
  const report: string[] = []
  const { close, steering, ...botting } = await openBots(flags, launch, (line) => {
    if (printedByBot.push(line) > MOST_HELD_LINES) printedByBot.shift()
  })
  let running: App | undefined
  const save = (replay: Replay, savers: readonly (Saver | undefined)[]): void => {
    for (const saver of savers) {
      try {
        for (const line of saver?.(replay) ?? []) {
          report.push(line)
          running?.showToast(line)
        }
      } catch (error) {
        running?.notify(messageOf(error))
        process.exitCode = 2
      }
    }
  }
  const onGameEnd: Platform['onGameEnd'] = (replay, id) => {
    const { game, secret } = replay.setup
    report.push(describeResult(game, replay.result) + (secret ? `, secret ${secret}` : ''))
    if (isFailure(replay.result) || replay.result.ghostFailure || isForfeit(replay.result)) process.exitCode = 1
    save(replay, [launch.save, record && ((ended) => record(ended, id))])
  }

  const told = new Set(chosen?.content.notices)
  const readAndReport = async (definition: GameDefinition): Promise<Content> => {
    const content = await (definition === chosen?.definition
      ? (launch.readContent ?? readContent)(definition, chosen.files)
      : readContent(definition))
    report.push(...content.notices.filter((notice) => !told.has(notice)))
    for (const notice of content.notices) told.add(notice)
    return content
  }

  told.forEach((notice) => say(notice))
  try {
    await runInTerminal(flags, {
      without: '"pacgum web" plays in a browser, and "pacgum arena" runs bots without one',
      scenes: (app) => scenesOf((running = app), launch, flags, steering),
      readContent: readAndReport,
      platform: {
        ...botting,
        chooseFile: async (context) => (await import('./file-browser.ts')).chooseFile(context),
        openEditor: async (context) => (await import('./edit.ts')).openGallery(context),
        onGameEnd,
        onLevelCleared: launch.save && ((replay) => save(replay, [launch.save])),
      },
    })
  } finally {
    await close?.()
    printedByBot.forEach(warn)
    report.forEach(say)
  }
}

export async function play(words: readonly string[], flags: PlayFlags): Promise<void> {
  return launchPlay({ chosen: await chooseGame(words, flags) }, flags)
}
