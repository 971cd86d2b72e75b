import { messageOf } from '../core/errors.ts'
import type { Events } from '../core/events.ts'
import type { Replay } from '../formats/replay/replay.ts'
import { dvorakSteeringOf } from './input/dvorak.ts'
import { Gate } from './input/gate.ts'
import type { Intent } from './input/intents.ts'
import { HeldKey, intentOfKey, type Key, type KeyMode } from './input/keys.ts'
import type { Context, Platform, Scene, Transition } from './scene.ts'
import { MainMenuScene } from './scenes/main-menu.ts'
import type { Screen } from './screens.ts'
import { type Settings, withChange } from './storage/settings.ts'

/** A toast stays for as long as it takes to read. */
const TOAST_MS = { least: 2000, perCharacter: 45, most: 9000 }
const MOST_WAITING_KEYS = 32

/** The scene stack. A front end feeds it keys, intents and time, and draws its screen. */
export class App implements Context {
  readonly platform: Platform
  settings: Settings
  hasQuit = false
  /** The message that is showing over the scene. */
  toast: string | null = null
  private toastMs = 0
  private readonly stack: Scene[]
  private readonly heldKey = new HeldKey()
  private readonly gate = new Gate()
  private readonly work = new Set<Promise<unknown>>()
  /** Keys typed ahead while a scene waits for storage, or null when none waits. */
  private waitingKeys: [Key, number][] | null = null

  constructor(platform: Platform) {
    this.platform = platform
    const { storage, startsMuted } = platform
    this.settings = { ...storage.readSettings(), ...(startsMuted && { muted: true }) }
    this.stack = [new MainMenuScene(this)]
    if (storage.notices.length > 0) this.notify(storage.notices.join(' '))
  }

  get screen(): Screen {
    return this.top.screen()
  }

  get msUntilTick(): number | undefined {
    return this.top.msUntilTick
  }

  /** From the main menu up. */
  get scenes(): readonly Scene[] {
    return this.stack
  }

  /** How many scenes lie over the main menu. */
  get depth(): number {
    return this.stack.length - 1
  }

  /** Whether a scene is waiting for storage, and takes no intents meanwhile. */
  get isBusy(): boolean {
    return this.waitingKeys !== null
  }

  get isAtMainMenu(): boolean {
    return this.depth === 0
  }

  /** The game that is being played or has just ended. */
  get replay(): Replay | undefined {
    return this.stack.findLast((scene) => 'replay' in scene)?.replay?.()
  }

  get keyMode(): KeyMode {
    return this.top.keyMode ?? {}
  }

  private get top(): Scene {
    return this.stack[this.stack.length - 1]
  }

  /** Ends whatever is going on, and puts these scenes over the main menu. */
  open(...scenes: Scene[]): void {
    for (const scene of this.stack.splice(1).reverse()) scene.interrupt?.()
    this.stack.push(...scenes)
    this.noteScene()
    this.refresh()
  }

  /** Puts a scene over whatever is going on, which waits for it. */
  cover(scene: Scene): void {
    this.stack.push(scene)
    this.noteScene()
  }

  /** Whether a press of this control, just now, is meant for the screen that is showing. `press` asks this by itself. */
  admits(control: string): boolean {
    return this.gate.admits(control, this.platform.now())
  }

  /** `now` is by the platform's clock. Returns whether the key means anything here. */
  press(key: Key, now: number): boolean {
    if (this.waitingKeys) {
      if (this.waitingKeys.length < MOST_WAITING_KEYS) this.waitingKeys.push([key, now])
      return true
    }
    const { top } = this
    const meaning = intentOfKey(key, this.keyMode, this.settings.keys)
    const intent = dvorakSteeringOf(key, meaning, top) ?? meaning
    const isLeftOver = this.heldKey.isLeftOver(key, now, top, this.keyMode === 'text')
    const isUnwanted = isLeftOver && (top.ignoresHeldKeys || this.gate.isSurprise)
    if (intent && !isUnwanted && this.gate.admits(key, now)) this.handle(intent)
    return intent !== undefined
  }

  handle(intent: Intent): void {
    if (intent.type === 'mute') return this.changeSettings({ muted: !this.settings.muted })
    if (this.waitingKeys || this.hasQuit) return
    const transition = this.top.handle(intent)
    if (transition instanceof Promise) this.waitFor(transition)
    else this.apply(transition)
  }

  update(elapsedMs: number): void {
    this.toastMs -= elapsedMs
    if (this.toastMs <= 0) this.toast = null
    if (!this.waitingKeys && !this.hasQuit) this.apply(this.top.update?.(elapsedMs), true)
  }

  /** Resolves once nothing is being read or saved. */
  async settle(): Promise<void> {
    while (this.work.size > 0) await Promise.all(this.work)
  }

  /** Saves whatever would be lost. The app can go on afterwards, from the main menu. */
  async interrupt(): Promise<void> {
    await this.settle()
    this.open()
    await this.settle()
  }

  /** Has the scene on top look again at what is stored. */
  refresh(): void {
    this.top.refresh?.()
  }

  changeSettings(change: Partial<Settings>): void {
    const { storage, startsMuted } = this.platform
    const { muted: _, ...others } = change
    this.settings = withChange(this.settings, change)
    const store = async (): Promise<void> => {
      for (const notice of await storage.changeSettings(startsMuted ? others : change)) this.notify(notice)
      // Another window may have had the key, which then led to a swap.
      if (change.keys) this.settings = { ...this.settings, keys: storage.readSettings().keys }
    }
    this.track('Could not save the settings', store())
  }

  announce(events: Events): void {
    if (!this.settings.muted) this.platform.onEvents?.(events)
  }

  showToast(text: string | null): void {
    this.toast = text
    this.toastMs = Math.min(TOAST_MS.least + TOAST_MS.perCharacter * (text?.length ?? 0), TOAST_MS.most)
  }

  notify(text: string): void {
    this.showToast(text)
    this.platform.onNotice?.(text)
  }

  track(failure: string, work: Promise<unknown>): void {
    const tracked: Promise<unknown> = work
      .catch((error) => this.notify(`${failure}: ${messageOf(error)}`))
      .finally(() => {
        this.work.delete(tracked)
        if (this.work.size === 0) this.refresh()
      })
    this.work.add(tracked)
  }

  private waitFor(pending: Promise<Transition>): void {
    const { top } = this
    const keys: [Key, number][] = []
    this.waitingKeys = keys
    const finish = async (): Promise<void> => {
      const transition = await pending.finally(() => {
        this.waitingKeys = null
      })
      if (this.top === top) this.apply(transition)
      for (const [key, now] of keys) this.press(key, now)
    }
    this.track('Could not go on', finish())
  }

  private noteScene(isUnasked = false): void {
    this.gate.noteScene(this.top, this.platform.now(), isUnasked && this.screen.kind !== 'game')
  }

  private apply(transition: Transition, isUnasked = false): void {
    if (transition === undefined) return
    if (transition.type === 'quit') this.hasQuit = this.platform.canQuit
    if (transition.type === 'pop' || transition.type === 'replace') this.stack.pop()
    if (transition.type === 'push' || transition.type === 'replace') this.stack.push(transition.scene)
    if (transition.type === 'home') this.stack.length = 1
    this.noteScene(isUnasked)
    this.refresh()
    if (transition.type === 'pop' && transition.intent) this.handle(transition.intent)
  }
}
