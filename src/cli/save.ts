import type { Replay } from '../formats/replay.ts'
import { screen } from '../games/screen/row.ts'
import { folderLevels } from '../host/content.ts'
import { checkWritable, RecordingSaver } from '../host/recording-files.ts'
import { setupOf } from './game-options.ts'
import { launchPlay, type PlayFlags } from './play.ts'

export async function save(folder: string, flags: PlayFlags): Promise<void> {
  checkWritable(folder)
  const content = await folderLevels(folder)
  const setup = setupOf(screen, content, { seed: 'random', ...flags })
  const saver = new RecordingSaver(folder)
  const saveLevels = (replay: Replay): string[] => (replay.setup.game === screen.id ? saver.save(replay) : [])
  const chosen = { row: screen, files: [], content, setup }
  return launchPlay({ chosen, readContent: () => folderLevels(folder), save: saveLevels }, flags)
}
