import type { Intent } from '../input/intents.ts'
import { POP, type Scene, type Transition } from '../scene.ts'
import type { MenuScreen, Screen } from '../screens.ts'
import { Menu, type MenuEntry } from './menu.ts'

type Heading = Pick<MenuScreen, 'role' | 'title'> & Partial<Pick<MenuScreen, 'lines' | 'notices' | 'setup'>>

function withWayBack(entries: readonly MenuEntry[]): readonly MenuEntry[] {
  return entries.some(({ id }) => id === 'back')
    ? entries
    : [...entries, { id: 'back', label: 'Back', choose: () => POP }]
}

/** A menu that is no more than its entries, and a way back. */
export class ListScene implements Scene {
  private readonly heading: Heading
  private readonly menu: Menu

  constructor(heading: Heading, entries: () => readonly MenuEntry[]) {
    this.heading = heading
    this.menu = new Menu(() => withWayBack(entries()))
  }

  screen(): Screen {
    return { kind: 'menu', lines: [], notices: [], ...this.heading, ...this.menu.show() }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    return intent.type === 'back' ? POP : this.menu.handle(intent)
  }
}

/** For entries that are read from storage, which is too slow to do for every frame. */
export function storedList(title: string, read: () => readonly MenuEntry[]): Scene {
  let entries: readonly MenuEntry[] = []
  const refresh = (): void => void (entries = read())
  return Object.assign(new ListScene({ role: 'plain', title }, () => entries), { refresh })
}
