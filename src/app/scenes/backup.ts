import { parseBackup } from '../../formats/backup.ts'
import { BACKUP_EXTENSION } from '../../formats/extensions.ts'
import { today } from '../daily/calendar.ts'
import { type Context, type Outlet, push, type Scene, type Transition } from '../scene.ts'
import { backUp, restore } from '../storage/backups.ts'
import { MessageScene } from './message.ts'

export const backupName = (): string => `pacgum-${today()}${BACKUP_EXTENSION}`

export async function saveBackup({ platform }: Context, outlet: Outlet): Promise<Transition> {
  const file = await outlet.saveFile(backupName(), await backUp(platform))
  const lines = [
    `All your games, scores, levels and settings are in ${file}.`,
    'Restore brings them back, on any device.',
  ]
  return push(new MessageScene('Backed up', lines))
}

/** Throws an InputError for a file that is no sound backup, and then changes nothing. */
export async function restoreBackup(context: Context, file: string, text: string): Promise<Scene> {
  const { lines, settings } = await restore(context.platform.storage, parseBackup(text, file))
  context.changeSettings(settings)
  return new MessageScene('Restored', lines)
}
