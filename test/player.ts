import xterm from '@xterm/headless'
import { App } from '../src/app/app.ts'
import { GameMenuScene } from '../src/app/scenes/game-menu.ts'
import { DEFAULT_SETTINGS, withChange } from '../src/app/settings.ts'
import { placeOf, withEntry } from '../src/formats/highscore-table.ts'
import { makeSave, newestFirst, summariseSave } from '../src/formats/save.ts'
import { parseSave } from '../src/formats/save-parser.ts'
import { definitionOf } from '../src/games/catalogue.ts'
import { Renderer } from '../src/terminal/renderer.ts'

/** Saves as text, so that what is continued has been through the format. */
function memorySaves(saves) {
  return {
    list: () =>
      newestFirst(Object.keys(saves)).flatMap((id) =>
        saves[id].state === 'left' ? summariseSave(id, saves[id].text) : [],
      ),
    async take(id) {
      saves[id].state = 'playing'
      return parseSave(id, saves[id].text)
    },
    write: async (save, state) => void (saves[save.id] = { text: makeSave(save), state }),
    remove: async (id) => Reflect.deleteProperty(saves, id),
  }
}

/** Players that are given the same `kept` are two windows on one machine. */
function memoryStorage(content, kept = { tables: {}, saves: {}, lastReplay: null, settings: DEFAULT_SETTINGS }) {
  const readScores = async ({ name }) => ({ entries: kept.tables[name] ?? [], notices: [] })
  return {
    kept,
    saves: memorySaves(kept.saves),
    readContent: async () => ({ notices: [], ...content }),
    listTables: async () => Object.keys(kept.tables),
    readScores,
    openScores: readScores,
    async addScore({ name }, entry, saveId) {
      const place = placeOf(kept.tables[name] ?? [], entry.score)
      kept.tables[name] = withEntry(kept.tables[name] ?? [], entry)
      delete kept.saves[saveId]
      return { entries: kept.tables[name], notices: [], place }
    },
    readLastReplay: async () => kept.lastReplay,
    writeLastReplay: async (replay) => void (kept.lastReplay = replay),
    async changeSettings(change) {
      kept.settings = withChange(kept.settings, change)
      return []
    },
  }
}

/** The app on a clock of our own, drawn through a terminal emulator. */
export class Player {
  now = 0
  events = []

  constructor({ content = {}, kept, columns = 80, rows = 24, isAscii = false, colourBits = 8, ...platform } = {}) {
    this.content = content
    this.storage = memoryStorage(content, kept)
    const onEvents = (events) => this.events.push(...events)
    this.app = new App({
      storage: this.storage,
      settings: this.storage.kept.settings,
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

  /** Picks an item of the menu on screen by its label. */
  async choose(label) {
    const index = this.screen.items.findIndex((item) => item.label === label)
    if (index < 0) throw new Error(`no "${label}" among ${this.screen.items.map((item) => item.label).join()}`)
    this.app.handle({ type: 'choose', index })
    await this.app.settle()
  }

  wait(ms, frameMs = 1000 / 60) {
    for (let frame = 0; frame < Math.round(ms / frameMs); frame++) this.app.update(frameMs)
    this.now += ms
  }

  waitFor(isDone) {
    for (let frame = 0; !isDone(this.screen); frame++) {
      if (frame > 20_000) throw new Error(`still waiting, on a ${this.screen.kind} screen`)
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
