import { Driver } from '../bots/driver.ts'
import { Referee } from '../bots/referee.ts'
import { isFailure } from '../core/result.ts'
import { Recorder, type Replay } from '../formats/replay/replay.ts'
import { screen } from '../games/screen/definition.ts'
import { startGame } from '../games/setup.ts'
import { stopRulesOf } from '../host/arena/plan.ts'
import { openBot } from '../host/bots/open.ts'
import type { BotSpec } from '../host/bots/spec.ts'
import { folderLevels } from '../host/content.ts'
import { checkWritable, RecordingSaver } from '../host/recording-files.ts'
import { botSettingsOf, botSpecOf, checkGhostFlags } from './bot-options.ts'
import { type ChosenGame, setupOf } from './game-options.ts'
import { say, warn } from './output.ts'
import { launchPlay, type PlayFlags, type Saver } from './play.ts'
import { recordingTo } from './record.ts'
import { describeResult } from './result.ts'
import { hasTerminal } from './terminal.ts'

async function saveUnwatched(
  { setup, content }: ChosenGame,
  spec: BotSpec,
  flags: PlayFlags,
  saveLevels: Saver,
): Promise<void> {
  const record = flags.record === undefined ? undefined : recordingTo(flags.record, flags.force)
  content.notices.forEach(say)
  const bot = openBot(spec, { ...botSettingsOf(flags), onOutput: warn })
  try {
    const game = startGame(setup)
    const pilot = bot.pilot(setup)
    const recorder = new Recorder(setup)
    const stop = await new Driver(pilot, new Referee(stopRulesOf(setup, {}), game), recorder).playOut(game)
    const replay = recorder.toReplay(game, stop)
    pilot.end?.(replay.result)
    say(describeResult(setup.game, replay.result))
    for (const saver of [saveLevels, record]) saver?.(replay).forEach(say)
    if (isFailure(replay.result)) process.exitCode = 1
  } finally {
    await bot.close()
  }
}

export async function save(folder: string, flags: PlayFlags): Promise<void> {
  checkGhostFlags(flags, screen)
  checkWritable(folder)
  const content = await folderLevels(folder)
  const chosen = {
    definition: screen,
    files: [],
    content,
    setup: setupOf(screen, content, { seed: 'random', ...flags }),
  }
  const saver = new RecordingSaver(folder)
  const saveLevels = (replay: Replay): string[] => (replay.setup.game === screen.id ? saver.save(replay) : [])
  const bot = botSpecOf(flags)
  if (bot && !hasTerminal()) return saveUnwatched(chosen, bot, flags, saveLevels)
  return launchPlay({ chosen, readContent: () => folderLevels(folder), save: saveLevels }, flags)
}
