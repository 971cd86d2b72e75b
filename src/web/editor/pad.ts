import { BRUSHES, type Command } from '../../app/editor/commands.ts'
import type { DrawScreen } from '../../app/editor/screens.ts'
import type { Presses } from '../input/pad.ts'
import type { PadButton } from '../input/pad-layout.ts'
import type { Page } from '../page.ts'
import { painterOf } from './painters.ts'

/** Start lists every command, so a pad whose other buttons are unknown can do it all too. */
const COMMANDS: Readonly<Partial<Record<PadButton, Command>>> = { X: 'undo', Y: 'play', Start: 'keys' }

export const EDITOR_PAD_TIP = 'Hold A to draw. LB and RB pick a brush, X undoes, Y plays, and Start has the rest.'

function press(page: Page, { brush, cursor }: DrawScreen, button: PadButton): void {
  const command = COMMANDS[button]
  if (command) page.send({ type: 'command', command })
  else if (button === 'A') page.send({ type: 'pen-down' })
  else if (button === 'B') page.send({ type: 'back' })
  else if (button === 'LT') painterOf(page).zoomOut()
  else if (button === 'RT') painterOf(page).stepZoom(cursor)
  else if (button === 'LB' || button === 'RB')
    page.send({ type: 'brush', index: (brush + (button === 'RB' ? 1 : BRUSHES.length - 1)) % BRUSHES.length })
}

/** The stick moves the cursor, and the pen is down while A is. */
export function drawByPad(page: Page, screen: DrawScreen, { heading, buttons, released }: Presses): void {
  for (const button of buttons) press(page, screen, button)
  if (heading) page.send({ type: 'key', key: heading })
  if (released.includes('A')) page.send({ type: 'pen-up' })
  if ((heading || buttons.length > 0) && 'cursor' in page.screen) painterOf(page).reveal(page.screen.cursor)
}
