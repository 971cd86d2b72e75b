// What this file draws is part of the rules: changing it changes every stored game on a generated level.
import { Board, UNREACHABLE } from '../../core/board.ts'
import type { Dice } from '../../core/dice.ts'
import type { Point } from '../../core/direction.ts'

const WIDTH = 32
const HEIGHT = 16
const HALF = WIDTH / 2
const DOTS_A_HALF = 30
const LEAST_CROSSINGS = 3
const LEAST_DEAD_ENDS = 4
/** Of the walls that a maze with no loop would have. */
const OPENED_IN_TEN = 3
/** No food lies this near to the border, or to a start. */
const BARE_COLUMNS = 3
const BARE_STEPS = 6
const STARTS: readonly Point[] = [
  { x: 1, y: HEIGHT - 2 },
  { x: 1, y: HEIGHT - 3 },
]

/** The left half, as rows of marks. */
type Half = string[][]

function shuffled<Item>(items: readonly Item[], dice: Dice): Item[] {
  const order = [...items]
  for (let last = order.length - 1; last > 0; last--) {
    const other = dice.below(last + 1)
    ;[order[last], order[other]] = [order[other], order[last]]
  }
  return order
}

/** Junctions lie two tiles apart. The height is even, so one pair of their rows lies three apart. */
function carve(dice: Dice): Half {
  const half = Array.from({ length: HEIGHT }, () => Array<string>(HALF).fill('#'))
  const thickAfter = dice.below(6)
  const ys = Array.from({ length: 7 }, (_, row) => 1 + 2 * row + Number(row > thickAfter))
  const columns = HALF / 2
  const cells = ys.flatMap((y) => Array.from({ length: columns }, (_, column) => ({ x: 1 + 2 * column, y })))
  const links = cells.flatMap((_, cell) => [
    ...(cell % columns < columns - 1 ? [[cell, cell + 1]] : []),
    ...(cell + columns < cells.length ? [[cell, cell + columns]] : []),
  ])
  const isAlongBorder = ([from]: number[]): boolean => from % columns === columns - 1
  const groups = [...cells.keys()]
  const groupOf = (cell: number): number => (groups[cell] === cell ? cell : groupOf(groups[cell]))
  const startLink = [cells.length - 2 * columns, cells.length - columns]
  for (const link of [startLink, ...shuffled(links, dice)]) {
    const [a, b] = link.map(groupOf)
    // Beside the other half's corridor, one along the border makes a yard with no cover.
    if (isAlongBorder(link) ? !dice.chance(1, 4) : a === b && !dice.chance(OPENED_IN_TEN, 10)) continue
    groups[a] = b
    const [from, to] = link.map((cell) => cells[cell])
    for (let y = from.y; y <= to.y; y++) half[y].fill(' ', from.x, to.x + 1)
  }
  return half
}

/** Red's starts turn into blue's. */
function turnedRound(half: Half): string[] {
  const turned = (mark: string): string => (mark === '1' ? '2' : mark === '3' ? '4' : mark)
  return half.map((row, y) => [...row, ...half[HEIGHT - 1 - y].toReversed().map(turned)].join(''))
}

/** For each tile, how deep it lies in a dead end. */
function depthsOf(board: Board, floor: readonly number[]): Map<number, number> {
  const peeled: number[] = []
  const onward = (tile: number): number[] =>
    [0, 1, 2, 3].map((way) => board.step(tile, way)).filter((next) => next !== tile && !peeled.includes(next))
  const mouths = new Map<number, number>()
  for (let tile of floor) {
    for (; !peeled.includes(tile) && onward(tile).length === 1; tile = mouths.get(tile) as number) {
      mouths.set(tile, onward(tile)[0])
      peeled.push(tile)
    }
  }
  const depths = new Map<number, number>()
  for (const tile of peeled.toReversed()) depths.set(tile, 1 + (depths.get(mouths.get(tile) as number) ?? 0))
  return depths
}

/** Undefined if the maze would make a poor game. */
function furnished(half: Half, dice: Dice): string[] | undefined {
  const rows = turnedRound(half)
  const board = new Board(rows, { wrap: false })
  const floor = half.flatMap((row, y) => row.flatMap((mark, x) => (mark === ' ' ? board.tileAt(x, y) : [])))
  const steps = board.sharedDistancesFrom(board.tileAt(STARTS[0].x, STARTS[0].y))
  const isCrossing = (y: number): boolean => rows[y].startsWith('  ', HALF - 1)
  const crossings = rows.filter((_, y) => isCrossing(y) && !isCrossing(y - 1)).length
  if (crossings < LEAST_CROSSINGS || floor.some((tile) => steps[tile] === UNREACHABLE)) return undefined

  const depths = depthsOf(board, floor)
  const places = floor.filter((tile) => board.xOf(tile) < HALF - BARE_COLUMNS && steps[tile] > BARE_STEPS)
  const isEnd = (tile: number): boolean => (board.exits[tile] & (board.exits[tile] - 1)) === 0
  if (places.filter(isEnd).length < LEAST_DEAD_ENDS) return undefined
  // Half of the dots lie in dead ends, where taking one is a risk.
  const order = shuffled(places, dice)
  const risky = order.filter((tile) => depths.has(tile)).slice(0, DOTS_A_HALF / 2)
  const [pellet, ...safe] = order.filter((tile) => !depths.has(tile))
  const dots = [...risky, ...safe].slice(0, DOTS_A_HALF)
  if (dots.length < DOTS_A_HALF) return undefined
  for (const tile of [pellet, ...dots]) half[board.yOf(tile)][board.xOf(tile)] = tile === pellet ? 'o' : '.'
  for (const [index, { x, y }] of STARTS.entries()) half[y][x] = index === 0 ? '1' : '3'
  return turnedRound(half)
}

/** The marks of a level that is the same when it is turned half round. */
export function generateRows(dice: Dice): string[] {
  for (;;) {
    const rows = furnished(carve(dice), dice)
    if (rows) return rows
  }
}
