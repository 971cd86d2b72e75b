import type { EditorScreen } from '../app/editor/screens.ts'
import { calmed } from '../app/picture/calm.ts'
import type { Context } from '../app/scene.ts'
import { wantsCalm } from '../app/scenes/settings.ts'
import type { GameScreen, Screen } from '../app/screens.ts'
import { Differ } from './device/differ.ts'
import { ASCII, UNICODE } from './drawing/glyphs.ts'
import { Grid, type Palette } from './drawing/grid.ts'
import { type Colour, faded, solid, TEXT } from './drawing/style.ts'
import { wrap } from './drawing/text.ts'
import { drawGameOver, drawVictory } from './screens/ending.ts'
import { GameScreenPainter } from './screens/game-screen.ts'
import { drawMenu } from './screens/menus.ts'
import { drawInstructions, drawNameEntry, drawScores } from './screens/pages.ts'
import { ReviewPainter } from './screens/review-screen.ts'

const LEAST_COLUMNS = 40
const LEAST_ROWS = 14

/** Turns each screen into the bytes that bring the terminal up to date. */
export class Renderer {
  /** The editor is loaded when it is first opened, and sets this. */
  static drawEditor: ((grid: Grid, screen: EditorScreen) => void) | undefined
  private readonly palette: Palette
  private readonly colourBits: number
  private differ: Differ
  private isColourBlind = false
  private isCalm = false
  private readonly games = new GameScreenPainter()
  private readonly reviews = new ReviewPainter()
  private latest: GameScreenPainter | ReviewPainter = this.games
  private grid: Grid

  constructor(isAscii: boolean, colourBits: number) {
    this.palette = { glyphs: isAscii ? ASCII : UNICODE, hasColour: colourBits >= 4 }
    this.colourBits = colourBits
    this.differ = new Differ({ colourBits, isColourBlind: false })
    this.grid = new Grid(0, 0, this.palette)
  }

  get isTooSmall(): boolean {
    return this.grid.width < LEAST_COLUMNS || this.grid.height < LEAST_ROWS
  }

  /** Whether actors should glide between ticks, as the last board drawn can show that. */
  get isSmooth(): boolean {
    return this.latest.isSmooth
  }

  /** The next frame is written whole. */
  resize(columns: number, rows: number): void {
    this.grid = new Grid(columns, rows, this.palette)
    this.differ.forget()
  }

  /** Draws from now on as the player's settings say. */
  follow(app: Context): void {
    const isColourBlind = app.settings.palette === 'colour-blind'
    if (isColourBlind !== this.isColourBlind) this.differ = new Differ({ colourBits: this.colourBits, isColourBlind })
    this.isColourBlind = isColourBlind
    this.isCalm = wantsCalm(app)
  }

  render(screen: Screen, toast: string | null, clockMs: number): string {
    const { grid } = this
    grid.clear()
    grid.hasLetters = this.isColourBlind
    if (this.isTooSmall) this.drawTooSmall()
    else {
      this.draw(screen, this.isCalm ? 0 : clockMs)
      if (toast !== null) this.drawToast(toast, 'orange')
      else if (screen.kind === 'game' && screen.guide) this.drawToast(screen.guide, 'text')
    }
    return this.differ.diff(grid)
  }

  private draw(screen: Screen, clockMs: number): void {
    const { grid } = this
    this.latest = screen.kind === 'review' ? this.reviews : this.games
    switch (screen.kind) {
      case 'game':
        return this.drawGame(screen)
      case 'menu':
        if (screen.backdrop) this.drawBackdrop(screen.backdrop)
        return drawMenu(grid, screen, clockMs)
      case 'end':
        if (screen.isVictory) return drawVictory(grid, screen, clockMs)
        this.drawBackdrop(screen.backdrop)
        return drawGameOver(grid, screen)
      case 'review':
        return this.reviews.paint(grid, this.steadied(screen))
      case 'name':
        return drawNameEntry(grid, screen, clockMs)
      case 'editor':
        return Renderer.drawEditor?.(grid, screen)
      case 'scores':
        return drawScores(grid, screen)
      case 'instructions':
        return drawInstructions(grid, screen)
    }
  }

  private drawGame(screen: GameScreen): void {
    this.games.paint(this.grid, this.steadied(screen))
  }

  private steadied<Shown extends Pick<GameScreen, 'picture'>>(screen: Shown): Shown {
    return this.isCalm ? { ...screen, picture: { ...calmed(screen.picture), clockMs: 0 } } : screen
  }

  private drawBackdrop(screen: GameScreen): void {
    this.drawGame(screen)
    const { styles } = this.grid
    for (let cell = 0; cell < styles.length; cell++) styles[cell] = faded(styles[cell])
  }

  private drawToast(text: string, colour: Colour): void {
    const { grid } = this
    const lines = wrap(text, grid.width - 2).slice(0, 3)
    for (const [index, line] of lines.entries()) {
      const y = grid.height - lines.length + index
      grid.text(0, y, ' '.repeat(grid.width), solid(colour))
      grid.centre(y, line, solid(colour))
    }
  }

  private drawTooSmall(): void {
    const { grid } = this
    const text = `Window too small. It needs ${LEAST_COLUMNS}x${LEAST_ROWS} and is ${grid.width}x${grid.height}.`
    const lines = wrap(text, Math.max(grid.width, 8))
    for (const [index, line] of lines.entries())
      grid.centre(Math.max(0, (grid.height - lines.length) >> 1) + index, line, TEXT)
  }
}
