import { describePlace } from '../../app/scenes/end-words.ts'
import type { EndScreen } from '../../app/screens.ts'
import { scramble } from '../../core/dice.ts'
import { drawWord, ghostBitmap, pacmanBitmap } from '../art/art.ts'
import type { Grid, TextLine } from '../drawing/grid.ts'
import { drawBitmap } from '../drawing/pixels.ts'
import { BOLD, type Colour, DIM, ink, TEXT } from '../drawing/style.ts'
import { clip, wrap } from '../drawing/text.ts'
import { drawItems } from './items.ts'

const FESTIVE: readonly Colour[] = ['red', 'orange', 'yellow', 'green', 'cyan', 'pink', 'white']
const ROCKETS = 5
const BURST_MS = 1500
const SPARKS = 20
const ITEMS_WIDTH = 22

function summary(screen: EndScreen, width: number): TextLine[] {
  const { score, lines } = screen
  return [
    [
      ['SCORE ', DIM],
      [`${score}`, ink('white') | BOLD],
    ],
    [],
    ...lines.flatMap((text) =>
      wrap(text, width)
        .slice(0, 3)
        .map((line): TextLine => [[line, TEXT]]),
    ),
    [[clip(describePlace(screen), width), DIM]],
  ]
}

/** In a short window they move up over the summary, so that all can be seen. */
function drawChoices(grid: Grid, screen: EndScreen, wantedTop: number, bottom: number): void {
  const height = screen.items.length
  const top = Math.min(wantedTop, bottom - height)
  const width = top < wantedTop ? Math.min(grid.width, 48) - 2 : ITEMS_WIDTH + 2
  grid.blank({ left: (grid.width - width) >> 1, top, width, height })
  drawItems(grid, screen, (grid.width - ITEMS_WIDTH) >> 1, top, ITEMS_WIDTH, height)
}

function drawFireworks(grid: Grid, clockMs: number): void {
  const { sparks } = grid.glyphs
  for (let rocket = 0; rocket < ROCKETS; rocket++) {
    const time = clockMs / BURST_MS + rocket / ROCKETS
    const age = time % 1
    const luck = scramble(Math.floor(time) * ROCKETS + rocket + 1) >>> 1
    const radius = 6 * Math.sqrt(age)
    for (let spark = 0; spark < SPARKS; spark++) {
      const angle = (spark / SPARKS) * 2 * Math.PI
      const reach = radius * (spark % 2 === 0 ? 1 : 0.55)
      const x = (luck % grid.width) + 2 * reach * Math.cos(angle)
      const y = ((luck >> 10) % grid.height) + reach * Math.sin(angle) + 2 * age * age
      const character = age > 0.75 ? sparks[0] : sparks[1 + ((luck >> 20) % (sparks.length - 1))]
      grid.put(Math.round(x), Math.round(y), character, ink(FESTIVE[(luck >> 5) % FESTIVE.length]))
    }
  }
}

/** Pac-Man chases four frightened ghosts round and round. */
function drawLapOfHonour(grid: Grid, top: number, clockMs: number): void {
  const lap = grid.width + 60
  const front = Math.floor(clockMs / 45 + grid.width * 0.8) % lap
  for (let ghost = 0; ghost < 4; ghost++)
    drawBitmap(grid, ghostBitmap('frightened', 'right', clockMs), front - 8 - ghost * 11, top * 2)
  drawBitmap(grid, pacmanBitmap(8, 'right', clockMs), front - 56, top * 2)
}

export function drawVictory(grid: Grid, screen: EndScreen, clockMs: number): void {
  const lines = summary(screen, grid.width - 4)
  const items = screen.items.length
  const isTall = grid.height >= lines.length + items + 11
  drawFireworks(grid, clockMs)
  let y = Math.max(0, (grid.height - lines.length - items - (isTall ? 11 : 3)) >> 1)
  const wave = Math.floor(clockMs / 150)
  y += drawWord(grid, 'VICTORY', y, (letter) => FESTIVE[(letter + wave * 6) % FESTIVE.length], isTall) + 1
  if (isTall) drawLapOfHonour(grid, y, clockMs)
  y += isTall ? 5 : 0
  for (const line of [[[screen.title, ink('yellow') | BOLD] as const], ...lines].slice(isTall ? 0 : 1)) {
    if (line.length > 0) grid.centreLine(y, [['  ', TEXT], ...line, ['  ', TEXT]])
    y++
  }
  drawChoices(grid, screen, y + 1, grid.height)
}

/** A panel over the last picture of the game. */
export function drawGameOver(grid: Grid, screen: EndScreen): void {
  const width = Math.min(grid.width, 48)
  const lines = summary(screen, width - 4)
  const box = grid.centredBox(width, Math.min(lines.length + screen.items.length + 5, grid.height))
  grid.panel(box, ink('red'))
  grid.centre(box.top + 1, screen.title.toUpperCase(), ink('red') | BOLD)
  for (const [index, line] of lines.entries()) grid.centreLine(box.top + 3 + index, line)
  drawChoices(grid, screen, box.top + lines.length + 4, box.top + box.height - 1)
}
