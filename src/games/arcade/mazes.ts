import type { Dice } from '../../core/dice.ts'
import { InputError } from '../../core/errors.ts'
import type { Level } from '../../core/level.ts'
import { isError } from '../../core/level.ts'
import { foodProblems } from '../../core/level-problems.ts'
import type { Setup } from '../definition.ts'
import { oncePerLevel } from '../tile-maze.ts'
import { generateLevel } from './generator/generator.ts'
import type { ArcadeMaze } from './maze.ts'
import { buildMaze1980, framedAs1980 } from './maze-1980.ts'
import { mazeOfLevel } from './survey/survey.ts'

/** Gives each level's maze. A generated one hangs on the game's dice, so a re-seeded clone meets others. */
export type Mazes = (level: number, dice: Dice) => ArcadeMaze

let maze1980: ArcadeMaze | undefined
const only1980: Mazes = () => (maze1980 ??= buildMaze1980())
const generated: Mazes = (level, dice) => generatedMazeOf(generateLevel(dice.branch(level)))
const ownMazeOf = oncePerLevel(mazeOfLevel)

const drawings = new WeakMap<ArcadeMaze, Level>()

export function generatedMazeOf(drawing: Level): ArcadeMaze {
  const maze = mazeOfLevel(framedAs1980(drawing))
  drawings.set(maze, drawing)
  return maze
}

/** What the dice drew for a generated maze. Any other follows from the setup. */
export function generatedLevelOf(maze: ArcadeMaze): Level | null {
  return drawings.get(maze) ?? null
}

export function mazesOf({ levels, options }: Setup): Mazes {
  if (!levels) return options.mazes === 'generated' ? generated : only1980
  const own = levels.slice()
  // A level that its doors make unplayable is refused before the game starts.
  for (const level of own) {
    const fault = foodProblems(level, { game: 'arcade', wrap: true, areDoorsShut: true }).find(isError)
    if (fault) throw new InputError(fault.message, { file: level.name })
  }
  return (level) => ownMazeOf(own[(level - 1) % own.length])
}
