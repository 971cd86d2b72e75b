import xterm from '@xterm/headless'
import { App } from '../src/app/app.ts'
import { GameMenuScene } from '../src/app/scenes/game-menu.ts'
import { RecordStore } from '../src/app/storage/record-store.ts'
import { settingsOf } from '../src/app/storage/settings.ts'
import { Storage } from '../src/app/storage/storage.ts'
import { placeOf, withEntry } from '../src/formats/highscores/highscore-table.ts'
import { parseReplay } from '../src/formats/replay/replay-parser.ts'
import { definitionOf } from '../src/games/catalogue.ts'
import { Renderer } from '../src/terminal/renderer.ts'

/** All that is stored, with its parts as values. Players that are given the same one are two windows on one machine. */
class Kept {
  items = {}
  tables = {}

  textsOf(group) {
    const store = new RecordStore(this.items)
    return Object.fromEntries(store.idsOf(group).map((id) => [id, store.read(`${group}/${id}`)]))
  }

  get saves() {
    return this.textsOf('save')
  }

  get settings() {
    return settingsOf(JSON.parse(this.items['pacgum/settings'] ?? '{}'))
  }

  get lastReplay() {
    return 'pacgum/last-game' in this.items ? parseReplay(this.items['pacgum/last-game']) : null
  }
}

function memoryStorage(kept = new Kept()) {
  const store = new RecordStore(kept.items)
  const read = async ({ name }) => ({ entries: kept.tables[name] ?? [], notices: [] })
  store.tables = {
    list: async () => Object.keys(kept.tables),
    read,
    open: read,
    async add({ name }, entry, _, onSafe) {
      const place = placeOf(kept.tables[name] ?? [], entry.score)
      kept.tables[name] = withEntry(kept.tables[name] ?? [], entry)
      onSafe()
      return { entries: kept.tables[name], notices: [], place }
    },
  }
  return Object.assign(new Storage(store), { kept })
}

/** The app on a clock of our own, drawn through a terminal emulator. */
export class Player {
  now = 0
  events = []

  constructor({ content = {}, kept, columns = 80, rows = 24, isAscii = false, colourBits = 8, ...platform } = {}) {
    this.content = content
    this.storage = memoryStorage(kept)
    const onEvents = (events) => this.events.push(...events)
    this.app = new App({
      storage: this.storage,
      readContent: async () => ({ notices: [], ...content }),
      canQuit: true,
      isSmooth: false,
      randomSeed: () => 1,
      now: () => this.now,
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
    this.renderer.follow(this.app)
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
