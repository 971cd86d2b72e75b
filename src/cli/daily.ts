import { DailyMenuScene } from '../app/daily/menu.ts'
import { type DisplayFlags, runInTerminal } from './terminal.ts'

export function daily(flags: DisplayFlags): Promise<void> {
  return runInTerminal(flags, {
    without: '"pacgum web" has the daily maze in a browser',
    scenes: (app) => new DailyMenuScene(app).startAtOnce(),
    quitsAtMenu: true,
  })
}
