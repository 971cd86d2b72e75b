import { messageOf } from '../../core/errors.ts'
import type { SaveSummary } from '../../formats/replay/save.ts'
import { definitionOf, GAMES } from '../../games/catalogue.ts'
import type { Intent } from '../input/intents.ts'
import { Attempt } from '../play/attempt.ts'
import { type Context, push, QUIT, type Scene, type Transition } from '../scene.ts'
import type { Screen } from '../screens.ts'
import { keysEntry, soundEntry } from './common-entries.ts'
import { DemoScene } from './demo.ts'
import { openGameMenu } from './game-menu.ts'
import { InstructionsScene } from './instructions.ts'
import { Menu, type MenuEntry } from './menu.ts'
import { PlayScene } from './play.ts'
import { browseScores } from './scores.ts'
import { WatchScene, watchableOf } from './watch.ts'

const IDLE_MS = 20_000

export class MainMenuScene implements Scene {
  private readonly context: Context
  private readonly menu = new Menu(() => this.entries())
  private saves: readonly SaveSummary[] = []
  private hasToldOfLaterSave = false
  private idleMs = 0
  private demosShown = 0

  constructor(context: Context) {
    this.context = context
    this.refresh()
  }

  /** It offers the newest save of each game. An older one, from a second window, comes up after that. */
  refresh(): void {
    const stored = this.context.platform.storage.saves.list()
    const all = stored.filter(({ isLater }) => !isLater)
    if (all.length < stored.length && !this.hasToldOfLaterSave) {
      this.hasToldOfLaterSave = true
      this.context.showToast('A saved game is from a later Pacgum. It is kept: update to continue it.')
    }
    const saves = all.filter((save) => save === all.find(({ slot }) => slot === save.slot))
    if (saves.some(({ id }) => !this.saves.some((known) => known.id === id))) this.menu.focusFirst()
    this.saves = saves
  }

  screen(): Screen {
    return { kind: 'menu', role: 'main', title: 'Pacgum', lines: [], notices: [], ...this.menu.show() }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    this.idleMs = 0
    return intent.type === 'back' ? QUIT : this.menu.handle(intent)
  }

  update(elapsedMs: number): Transition {
    this.idleMs += Math.min(elapsedMs, 1000)
    if (this.idleMs < IDLE_MS) return undefined
    this.idleMs = 0
    return push(new DemoScene(this.context, GAMES[this.demosShown++ % GAMES.length]))
  }

  private entries(): MenuEntry[] {
    const { context } = this
    const { chooseFile, openEditor } = context.platform
    return [
      ...this.saves.map((save) => this.continueEntry(save)),
      ...GAMES.map((game) => ({
        id: game.id,
        label: game.title,
        hint: game.tagline,
        game,
        choose: async () => push(await openGameMenu(context, game)),
      })),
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
      { id: 'instructions', label: 'Instructions', choose: () => push(new InstructionsScene(context, GAMES)) },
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
      keysEntry(context),
      soundEntry(context),
      ...(context.platform.canQuit ? [{ id: 'quit', label: 'Quit', choose: () => QUIT }] : []),
    ]
  }

  private continueEntry({ id, game, slot, progress }: SaveSummary): MenuEntry {
    const { context } = this
    const choose = async (): Promise<Transition> => {
      try {
        return push(new PlayScene(context, await Attempt.continue(context, id)))
      } catch (error) {
        context.notify(`Could not continue: ${messageOf(error)}`)
        return undefined
      } finally {
        // So that it has the focus again if it comes back.
        this.saves = this.saves.filter((save) => save.id !== id)
      }
    }
    const hint = progress ?? 'This save is damaged'
    return { id: `continue-${slot}`, label: `Continue ${slot.replace(game, definitionOf(game).title)}`, hint, choose }
  }

  private async watchLastGame(): Promise<Transition> {
    const replay = await this.context.platform.storage.readLastReplay()
    if (replay) return push(new WatchScene(this.context, [watchableOf(replay)]))
    this.context.notify('No game has been played yet.')
    return undefined
  }
}
