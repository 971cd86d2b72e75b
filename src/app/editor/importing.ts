import type { Sketch } from '../../core/sketch.ts'
import { printable } from '../../core/text.ts'
import type { ForeignFile } from '../../formats/import/any-maze.ts'
import { type ForeignMaze, NOTHING } from '../../formats/import/foreign-maze.ts'
import { BLANK, MISSING } from '../../formats/import/grid.ts'
import { replace, type Scene } from '../scene.ts'
import { cycle } from '../scenes/menu.ts'
import { BRUSHES } from './commands.ts'
import { CANCEL, choiceOf, type PanelContent, type PanelEntry, PanelScene } from './panel.ts'
import { drawingOf } from './preview.ts'
import { type PanelScreen, sizeOf } from './screens.ts'

const MOST_LISTED = 6
/** Ghosts come out in the order of their numbers. */
const LATER_GHOSTS = Array.from('234', (mark) => ({ mark, label: `Ghost ${mark}` }))
const MEANINGS = [...BRUSHES, ...LATER_GHOSTS, { mark: NOTHING, label: 'No tile' }]
const NAMES = new Map([
  [BLANK, 'Space'],
  [MISSING, 'Missing'],
  ['\t', 'Tab'],
])

export const nameOfMark = (mark: string): string => NAMES.get(mark) ?? printable(mark)

export const meaningOf = (mark: string): (typeof MEANINGS)[number] =>
  MEANINGS.find((known) => known.mark === mark) ?? { mark, label: `Ghost ${mark}` }

/** The mazes that were found in a file, and the author's corrections. */
class Corrections {
  reading: ReturnType<ForeignMaze['read']>
  private readonly found: ForeignFile
  private readonly open: (sketch: Sketch) => Scene
  private index: number
  private shown: PanelContent | undefined

  constructor(found: ForeignFile, open: (sketch: Sketch) => Scene) {
    this.found = found
    this.open = open
    this.index = found.best
    this.reading = this.maze.read()
  }

  get content(): PanelContent {
    return (this.shown ??= this.describe())
  }

  private get maze(): ForeignMaze {
    return this.found.mazes[this.index]
  }

  private correcting<Value>(change: (value: Value) => unknown): (value: Value) => void {
    return (value) => {
      change(value)
      this.reading = this.maze.read()
      this.shown = undefined
    }
  }

  private stepper(id: string, label: string, value: string, change: (by: number) => unknown): PanelEntry {
    return { id, label, value, adjust: this.correcting(change) }
  }

  /** A few mazes are all in sight, each by its place in the file. */
  private mazeChoice(): PanelEntry {
    const { mazes } = this.found
    const indices = [...mazes.keys()]
    const take = (index: number): number => (this.index = index)
    if (mazes.length <= MOST_LISTED)
      return choiceOf('Maze', indices, this.index, this.correcting(take), (at) => `${at + 1}: ${mazes[at].place}`)
    return this.stepper('maze', 'Maze', `${this.index + 1} of ${mazes.length}`, (by) =>
      take(cycle(indices, this.index, by)),
    )
  }

  private describe(): PanelContent {
    const { maze, index, found, reading } = this
    const { mazes } = found
    const { meanings, grid, width } = maze
    const { sketch } = reading
    const isEmpty = sketch.rows.length === 0
    const refold = (by: number): unknown => (mazes[index] = maze.refolded(cycle(grid.widths ?? [], width, by)))
    const turn = this.correcting((isTurned: boolean) => (maze.isTurned = isTurned))
    const entryOf = ([mark, meaning]: [string, string]): PanelEntry =>
      this.stepper(`is ${mark}`, nameOfMark(mark), meaningOf(meaning).label, (by) =>
        meanings.set(mark, cycle(MEANINGS, meaningOf(meaning), by).mark),
      )
    return {
      title: 'Bring it in',
      lines: [
        [`From ${maze.place}${isEmpty ? '' : `, ${sizeOf(sketch)}`}.`, ...maze.remarks].join(' '),
        'Correct any wrong guess.',
      ],
      notices: [...found.notices, ...(isEmpty ? ['With these meanings there is no maze.'] : [])],
      drawing: isEmpty ? undefined : drawingOf(sketch),
      entries: [
        { id: 'done', label: 'Open it', choose: () => (isEmpty ? undefined : replace(this.open(sketch))) },
        ...(mazes.length > 1 ? [this.mazeChoice()] : []),
        ...(grid.widths?.length ? [this.stepper('width', 'Width', `${width}`, refold)] : []),
        ...Array.from(meanings, entryOf),
        choiceOf('Listed by', [false, true], maze.isTurned, turn, (isTurned) => (isTurned ? 'Columns' : 'Rows')),
        CANCEL,
      ],
    }
  }
}

/** Asks which maze is meant and what its marks stand for. The preview points out the mark that has the focus. */
export class ImportScene extends PanelScene {
  private readonly corrections: Corrections

  constructor(found: ForeignFile, open: (sketch: Sketch) => Scene) {
    const corrections = new Corrections(found, open)
    super(() => corrections.content)
    this.corrections = corrections
  }

  override screen(): PanelScreen {
    const screen = super.screen()
    const { drawing, items, focus } = screen
    const tiles = this.corrections.reading.tiles.get(/^is ([^]*)/.exec(items[focus].id)?.[1])
    if (!drawing || !tiles) return screen
    return { ...screen, drawing: { ...drawing, problems: [{ severity: 'hint', message: '', tiles }] } }
  }
}
