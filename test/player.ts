import xterm from '@xterm/headless'
import { App } from '../src/app/app.ts'
import { GameMenuScene } from '../src/app/scenes/game-menu.ts'
import { DEFAULT_SETTINGS } from '../src/app/settings.ts'
import { placeOf, withEntry } from '../src/formats/highscore-table.ts'
import { definitionOf } from '../src/games/catalogue.ts'
import { Renderer } from '../src/terminal/renderer.ts'

function memoryStorage(content) {
  const kept = { tables: {}, lastReplay: null, settings: null }
  return {
    kept,
    readContent: async () => ({ notices: [], ...content }),
    readScores: async ({ name }) => ({ entries: kept.tables[name] ?? [], notices: [] }),
    async addScore({ name }, entry) {
      const place = placeOf(kept.tables[name] ?? [], entry.score)
      kept.tables[name] = withEntry(kept.tables[name] ?? [], entry)
      return { entries: kept.tables[name], notices: [], place }
    },
    readLastReplay: async () => kept.lastReplay,
    writeLastReplay: async (replay) => void (kept.lastReplay = replay),
    writeSettings: async (settings) => void (kept.settings = settings),
  }
}

/** The app on a clock of our own, drawn through a terminal emulator. */
export class Player {
  now = 0
  events = []

  constructor({ content = {}, columns = 80, rows = 24, isAscii = false, colourBits = 8, ...platform } = {}) {
    this.content = content
    this.storage = memoryStorage(content)
    const onEvents = (events) => this.events.push(...events)
    this.app = new App({
      storage: this.storage,
      settings: DEFAULT_SETTINGS,
      canQuit: true,
      isSmooth: false,
      randomSeed: () => 1,
      onEvents,
      ...platform,
    })
    this.renderer = new Renderer(isAscii, colourBits)
    this.terminal = new xterm.Terminal({ allowProposedApi: true })
    this.resize(columns, rows)
  }

  static async playing(game, options = {}) {
    const player = new Player(options)
    const menu = new GameMenuScene(player.app, definitionOf(game), { notices: [], ...player.content }, options.preset)
    player.app.open(...menu.startAtOnce())
    await player.app.settle()
    return player
  }

  get screen() {
    return this.app.screen
  }

  get view() {
    return this.screen.picture.view
  }

  resize(columns, rows) {
    this.terminal.resize(columns, rows)
    this.renderer.resize(columns, rows)
  }

  /** Keys far enough apart not to count as held. No game time passes. */
  async press(...keys) {
    for (const key of keys) {
      this.app.press(key, (this.now += 800))
      await this.app.settle()
    }
  }

  wait(ms, frameMs = 1000 / 60) {
    for (let frame = 0; frame < Math.round(ms / frameMs); frame++) this.app.update(frameMs)
    this.now += ms
  }

  waitFor(isDone) {
    for (let frame = 0; !isDone(this.screen); frame++) {
      if (frame > 200_000) throw new Error(`still waiting, on a ${this.screen.kind} screen`)
      this.wait(50, 50)
    }
  }

  frame() {
    return this.renderer.render(this.screen, this.app.toast, this.now)
  }

  async lines() {
    await new Promise((resolve) => this.terminal.write(this.frame(), resolve))
    const { active } = this.terminal.buffer
    return Array.from({ length: this.terminal.rows }, (_, y) => active.getLine(active.baseY + y).translateToString())
  }

  async text() {
    return (await this.lines()).join('\n')
  }
}
