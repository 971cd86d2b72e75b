import { counted } from '../../core/text.ts'
import { GAMES } from '../../games/catalogue.ts'
import { keyLabelsOf } from '../input/bindings.ts'
import type { Intent } from '../input/intents.ts'
import { type Context, push, QUIT, type Scene, type Transition } from '../scene.ts'
import type { Screen } from '../screens.ts'
import type { ListedSave } from '../storage/saves.ts'
import { DemoScene } from './demo.ts'
import { openGameMenu } from './game-menu.ts'
import { allTopics, InstructionsScene } from './instructions.ts'
import { Menu, type MenuEntry } from './menu.ts'
import { continueEntry, savedGames } from './saved-games.ts'
import { browseScores } from './scores.ts'
import { settingsEntry, wantsCalm } from './settings.ts'
import { WatchScene, watchableOf } from './watch.ts'

const IDLE_MS = 20_000

export class MainMenuScene implements Scene {
  private readonly context: Context
  private readonly menu = new Menu(() => this.entries())
  private saves: readonly ListedSave[] = []
  private idleMs = 0
  private demosShown = 0

  constructor(context: Context) {
    this.context = context
    this.refresh()
  }

  /** A save that turns up takes the focus. */
  refresh(): void {
    const saves = this.context.platform.storage.saves.list()
    const isNew = ({ id, time }: ListedSave): boolean => !this.saves.some((it) => it.id === id && it.time === time)
    if (saves.some(isNew)) this.menu.focusFirst()
    this.saves = saves
  }

  screen(): Screen {
    return { kind: 'menu', role: 'main', title: 'Pacgum', lines: [], notices: [], ...this.menu.show() }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    this.idleMs = 0
    // Nothing here is stepped sideways, so the letter for right, which is D, is free to be the daily maze's.
    if (intent.type === 'direction' && intent.direction === 'right' && intent.device === 'letters')
      return this.openDaily()
    return intent.type === 'back' ? QUIT : this.menu.handle(intent)
  }

  update(elapsedMs: number): Transition {
    this.idleMs += Math.min(elapsedMs, 1000)
    if (this.idleMs < IDLE_MS || wantsCalm(this.context)) return undefined
    this.idleMs = 0
    return push(new DemoScene(this.context, GAMES[this.demosShown++ % GAMES.length]))
  }

  private entries(): MenuEntry[] {
    const { context } = this
    const { chooseFile, openEditor } = context.platform
    return [
      ...this.saveEntries(),
      ...GAMES.map((game) => ({
        id: game.id,
        label: game.title,
        hint: game.tagline,
        game,
        choose: async () => push(await openGameMenu(context, game)),
      })),
      {
        id: 'daily',
        label: 'Daily maze',
        hint: 'Three minutes, the same for everybody',
        detail: `(${keyLabelsOf(context.settings.keys).right})`,
        choose: () => this.openDaily(),
      },
      ...(openEditor
        ? [
            {
              id: 'editor',
              label: 'Level editor',
              hint: 'Draw a maze',
              choose: async () => push(await openEditor(context)),
            },
          ]
        : []),
      { id: 'scores', label: 'Highscores', choose: async () => push(await browseScores(context)) },
      { id: 'instructions', label: 'Instructions', choose: () => push(new InstructionsScene(context, allTopics())) },
      settingsEntry(context),
      { id: 'last-game', label: 'Watch last game', choose: () => this.watchLastGame() },
      ...(chooseFile
        ? [
            {
              id: 'open',
              label: 'Open a file',
              hint: 'A level, a config or a replay',
              choose: () => chooseFile(context),
            },
          ]
        : []),
      ...(context.platform.canQuit ? [{ id: 'quit', label: 'Quit', choose: () => QUIT }] : []),
    ]
  }

  private saveEntries(): MenuEntry[] {
    const { context, saves } = this
    const last = saves.find(({ isLater }) => !isLater)
    const hint = counted(saves.length, 'game')
    return [
      ...(last ? [continueEntry(context, last)] : []),
      ...(saves.length > 0
        ? [{ id: 'saves', label: 'Saved games', hint, choose: () => push(savedGames(context)) }]
        : []),
    ]
  }

  private async openDaily(): Promise<Transition> {
    const { DailyMenuScene } = await import('../daily/menu.ts')
    return push(new DailyMenuScene(this.context))
  }

  private async watchLastGame(): Promise<Transition> {
    const replay = await this.context.platform.storage.readLastReplay()
    if (replay) return push(new WatchScene(this.context, [watchableOf(replay)]))
    this.context.notify('No game has been played yet.')
    return undefined
  }
}
