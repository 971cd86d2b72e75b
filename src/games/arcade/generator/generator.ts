// The output of this folder is part of the replay format: changing it changes every stored game on generated mazes.

import type { Dice } from '../../../core/dice.ts'
import { countTiles, foodOutOfReach, type Level } from '../../../core/level.ts'
import { type Block, fillWithBlocks } from './blocks.ts'
import { type Cells, COLUMNS, pickWeighted } from './cells.ts'
import { digCorridors, HALF_WIDTH, HEIGHT, type Ruling } from './corridors.ts'
import { furnish, GHOSTS, START } from './furnish.ts'
import { isFair, isVaried } from './judge.ts'
import { drawOutline } from './outline.ts'

const FEWEST_DOTS = 224
const MOST_DOTS = 296
/** An outline gets this many tries, so that those which are hard to fill are about as common as the others. */
const TRIES_PER_OUTLINE = 12

const LINE_COLUMNS = [
  [1, 3, 6, 9, 12],
  [1, 4, 6, 9, 12],
  [1, 4, 7, 9, 12],
]
/** One of the three rows of cells above the house is a tile taller. */
const UPPER_LINE_ROWS = [
  [1, 5, 8],
  [1, 4, 8],
  [1, 4, 7],
]
const LOWER_LINE_ROWS = [11, 14, 17, 20, 23, 26, 29]
const PELLET_ROWS = [
  [2, 3, 3, 6],
  [24, 27, 27, 28],
]

function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  return items[dice.below(items.length)]
}

/** The taller row makes a bar into a slab, which looks well, but it gives other shapes a fat arm. */
function tallRowFor(blocks: readonly Block[], dice: Dice): number {
  const fatness = UPPER_LINE_ROWS.map((_, row) => {
    const arms = blocks.map(({ family, cells }) => {
      const inRow = cells.filter((cell) => Math.floor(cell / COLUMNS) === row).length
      return family === 'bar' || inRow < 2 ? 0 : family === '+' ? 3 * inRow : inRow
    })
    return arms.reduce((sum, arm) => sum + arm)
  })
  const weights = fatness.map((fat) => Number(fat === Math.min(...fatness)))
  return pickWeighted(dice, weights)
}

function tryToFill(cells: Cells, dice: Dice): Level | null {
  const taste = { bar: 1 + dice.below(3), L: 1 + dice.below(3), T: 1 + dice.below(3), '+': 1 + dice.below(3) }
  const blocks = fillWithBlocks(cells, dice, taste)
  if (!blocks || !isVaried(cells, blocks) || !isFair(cells)) return null
  const ruling: Ruling = {
    xs: pick(dice, LINE_COLUMNS),
    ys: [...UPPER_LINE_ROWS[tallRowFor(blocks, dice)], ...LOWER_LINE_ROWS],
  }
  const half = digCorridors(cells, ruling)
  if (!half) return null
  const pelletRows = PELLET_ROWS.map((rows) => pick(dice, rows))
  const tiles = furnish(half, pelletRows)
  const dots = countTiles(tiles, '.')
  const level = {
    name: 'generated',
    width: 2 * HALF_WIDTH,
    height: HEIGHT,
    tiles,
    pacman: START,
    ghosts: GHOSTS,
    legend: null,
  }
  if (dots < FEWEST_DOTS || dots > MOST_DOTS) return null
  return foodOutOfReach(level, { wrap: false, areDoorsShut: true }).length === 0 ? level : null
}

/** A maze in the manner of the arcade's. */
export function generateLevel(dice: Dice): Level {
  for (;;) {
    const cells = drawOutline(dice)
    const outline = cells.blocks.slice()
    for (let tries = 0; tries < TRIES_PER_OUTLINE; tries++) {
      cells.blocks.set(outline)
      const level = tryToFill(cells, dice)
      if (level) return level
    }
  }
}
