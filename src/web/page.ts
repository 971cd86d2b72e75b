import { App } from '../app/app.ts'
import { GalleryScene } from '../app/editor/gallery.ts'
import type { Intent } from '../app/input/intents.ts'
import { canStand } from '../app/input/keys.ts'
import type { Scene } from '../app/scene.ts'
import type { MenuEntry } from '../app/scenes/menu.ts'
import { wantsCalm } from '../app/scenes/settings.ts'
import { WatchScene } from '../app/scenes/watch.ts'
import type { GameScreen, Screen } from '../app/screens.ts'
import { Storage } from '../app/storage/storage.ts'
import type { Heading } from '../core/direction.ts'
import { PALETTES, type Style } from './art/palette.ts'
import { Clips } from './clip.ts'
import { editPicked, type PageEditorHost, pageEditorHost } from './editor/host.ts'
import { handoutOf, isEditable } from './files/dropped.ts'
import { openOrExplain, sceneOfOwnFile, scenesOfHandout } from './files/opening.ts'
import { pageOutlet } from './files/outlet.ts'
import { OwnFiles } from './files/own-files.ts'
import { moveFocus, scrollText } from './input/focus.ts'
import { isSideways } from './input/offset.ts'
import { type LiveGame, LiveGames, liveWatchable } from './live-games.ts'
import { buzzOnDeath, devicesAtHand, phoneSettings } from './phone.ts'
import { type Place, placeOf } from './place.ts'
import { Sound } from './sound/sound.ts'
import { BrowserStore } from './store/browser-store.ts'

const REWIND_SPEED = 2

const systemCalm = matchMedia('(prefers-reduced-motion: reduce)')

/** The app, and all else that the page knows. Devices and components act on it, and it says when to draw. */
export class Page {
  readonly files = new OwnFiles()
  readonly store = new BrowserStore()
  readonly storage = new Storage(this.store)
  readonly sound = new Sound()
  readonly clips = new Clips((text) => this.app.showToast(text))
  readonly live = new LiveGames((game) => this.offer(game))
  /** The keys and buttons that are holding rewind down. */
  readonly rewinders = new Set<string>()
  readonly app: App
  readonly editorHost: PageEditorHost
  screen: Screen
  isDragging = false
  hasGamepad = false
  /** Whether it shows a game of an arena's report. */
  isInReport = false
  private readonly onChange: () => void
  private rewindMs = 0
  /** The bot's game that was last put on screen. */
  private watched: LiveGame | undefined

  constructor(onChange: () => void) {
    const { storage, sound } = this
    this.onChange = onChange
    if (this.store.isBlocked) storage.notices.push('This browser blocks storage, so scores last until the page closes.')
    this.app = new App({
      storage,
      readContent: (definition) => this.files.contentFor(definition),
      canQuit: false,
      isSmooth: true,
      now: () => Number(document.timeline.currentTime),
      devices: () => devicesAtHand(this.hasGamepad),
      ownSettings: phoneSettings,
      prefersCalm: () => systemCalm.matches,
      randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
      onEvents: (events) => sound.announce(events),
      outlet: pageOutlet((file) => this.openFiles([file])),
      openEditor: async () => new GalleryScene(this.editorHost),
    })
    this.editorHost = pageEditorHost(this.app)
    this.screen = this.app.screen
  }

  get style(): Style {
    return { palette: PALETTES[this.app.settings.palette], isCalm: wantsCalm(this.app) }
  }

  get place(): Place {
    return placeOf(this.screen)
  }

  /** The game on show, perhaps under a menu. */
  get game(): GameScreen | undefined {
    const { screen } = this
    return screen.kind === 'game' ? screen : 'backdrop' in screen ? screen.backdrop : undefined
  }

  /** Whether something else may come on without cutting in. */
  get isIdle(): boolean {
    const { screen, isAtMainMenu } = this.app
    return isAtMainMenu || (screen.kind === 'game' && screen.role === 'demo')
  }

  /** Whether the game in front has a key for standing still. */
  get canStay(): boolean {
    return this.screen.kind === 'game' && canStand(this.screen.picture.definition)
  }

  /** Gives an intent to the scene. */
  send(intent: Intent): void {
    this.app.handle(intent)
    this.refresh()
    void this.app.settle().then(() => this.refresh())
  }

  /** Takes an intent from a keyboard or a gamepad. In a menu, those move the DOM's focus and work what has it. */
  command(intent: Intent): void {
    const focused = document.activeElement
    this.noteActivity()
    if (this.screen.kind === 'game') this.send(intent)
    else if (intent.type === 'direction') this.steerMenu(intent.direction)
    else if (intent.type === 'select' && focused instanceof HTMLButtonElement) focused.click()
    else this.send(intent)
  }

  /** Puts off the demo. */
  noteActivity(): void {
    if (this.app.isAtMainMenu) this.app.handle({ type: 'activity' })
  }

  /** A lone maze goes to the editor if that is open. If nothing can be played, the first is offered to it. */
  openFiles(files: File[] | Promise<File[]>): void {
    const offers: MenuEntry[] = []
    const open = async (): Promise<Scene[]> => {
      const all = await files
      if (all.length > 0 && (await isEditable(all[0]))) {
        const edit = (): undefined => void editPicked(this.editorHost, all[0])
        if (all.length === 1 && this.screen.kind === 'editor') return edit() ?? []
        offers.push({ id: 'edit', label: `Open ${all.length > 1 ? 'the first' : 'it'} in the editor`, choose: edit })
      }
      const own = all.length === 1 && (await sceneOfOwnFile(this.app, all[0]))
      if (own) return [own]
      const handout = await handoutOf(all)
      const scenes = scenesOfHandout(this.app, handout)
      if (handout.playable) this.files.use(handout.playable.content)
      return scenes
    }
    void openOrExplain(this.app, 'Could not open that', open, offers)
  }

  watch(game: LiveGame): void {
    this.watched = game
    this.app.open(new WatchScene(this.app, [liveWatchable(game)]))
  }

  /** A bot's new game comes on at once, unless that would cut into something else. */
  offer(game: LiveGame): void {
    const { watched, app } = this
    const shown = app.screen.kind === 'game' ? app.screen : undefined
    const isWatchingBot = watched !== undefined && shown?.setup === watched.setup
    const isFromNewRun = isWatchingBot && !watched.isRunning && watched.connection !== game.connection
    if (this.isIdle || isFromNewRun) this.watch(game)
    else if (!isWatchingBot) app.showToast(`The bot ${game.name} is playing: watch it from the main menu.`)
  }

  advance(elapsedMs: number): void {
    const { app, screen: before } = this
    if (this.rewinders.size > 0 && this.screen.kind === 'game') this.rewind(this.screen, elapsedMs)
    else app.update(elapsedMs)
    this.refresh()
    this.clips.follow(this.screen, this.style, elapsedMs)
    if (app.settings.buzzes) buzzOnDeath(before, this.screen)
    this.sound.setVolume(app.settings.volume)
    this.sound.follow(app.settings.muted ? null : this.screen, elapsedMs)
  }

  refresh(): void {
    this.screen = this.app.screen
    this.onChange()
  }

  /** By whole ticks, so that its speed is the same at any frame rate. */
  private rewind({ picture: { definition } }: GameScreen, elapsedMs: number): void {
    this.rewindMs -= Math.min(elapsedMs, 250) * REWIND_SPEED
    if (this.rewindMs >= 0) return
    const ms = Math.ceil(-this.rewindMs / definition.tickMs) * definition.tickMs
    this.rewindMs += ms
    this.app.handle({ type: 'rewind', ms })
  }

  private steerMenu(direction: Heading): void {
    const { screen } = this
    const isText =
      'hasPages' in screen || (screen.kind === 'menu' && screen.role === 'message' && screen.items.length === 1)
    if (!this.app.settings.muted) this.sound.blip()
    if (isSideways(direction) && (isText || document.activeElement?.closest('.stepper, .choices')))
      this.send({ type: 'direction', direction })
    else if (isText) scrollText(direction)
    else moveFocus(direction)
  }
}
