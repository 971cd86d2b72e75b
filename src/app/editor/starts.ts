import { Dice } from '../../core/dice.ts'
import { sketchOfLevel } from '../../core/level.ts'
import { type Sketch, withMarks } from '../../core/sketch.ts'
import { generateLevel } from '../../games/arcade/generator/generator.ts'
import type { GameDefinition } from '../../games/definition.ts'
import { gamesForLevels } from '../../games/level-games.ts'
import { createGame } from '../../games/setup.ts'

/** It fits a terminal of 80 x 24, and a finger can hit its tiles on a phone. */
const BLANK = { width: 19, height: 21, start: { x: 9, y: 15 } }

const usualHeader = (): Omit<Sketch, 'rows'> => ({ name: 'My maze', game: gamesForLevels()[0].id, legend: null })

/** An empty room with Pac-Man in it. */
export function blankSketch(): Sketch {
  const { width, height, start } = BLANK
  const wall = '#'.repeat(width)
  const rows = [wall, ...Array<string>(height - 2).fill(`#${' '.repeat(width - 2)}#`), wall]
  return { ...usualHeader(), rows: withMarks(rows, [start], '@') }
}

const generated = new WeakSet<readonly string[]>()

/** Whether it is a generated maze that nobody has drawn on. */
export const isGenerated = ({ rows }: Sketch): boolean => generated.has(rows)

/** Its ghosts are numbered, so that each keeps its place in the order wherever it is moved. */
function arcadeRows(dice: Dice): Sketch['rows'] {
  const level = generateLevel(dice)
  return sketchOfLevel({ ...level, ghosts: level.ghosts.map((ghost, index) => ({ ...ghost, digit: index + 1 })) }).rows
}

export function generatedSketch(seed: number, game?: GameDefinition): Sketch {
  const dice = Dice.real(seed)
  const rows = game?.ownLevels?.generate(dice) ?? arcadeRows(dice)
  generated.add(rows)
  return { ...usualHeader(), ...(game?.ownLevels && { game: game.id }), rows }
}

/** The maze of a game that has no level for it, as it stands at the start. */
function sketchOfGame({ id }: GameDefinition): Sketch {
  const { tiles, pacman, ghosts } = createGame({ game: id }).view()
  const marked = ghosts.reduce<readonly string[]>(
    (rows, ghost, index) => withMarks(rows, [ghost], String(index + 1)),
    withMarks(tiles, [pacman], '@'),
  )
  const rows = marked.filter((row) => /[^_]/.test(row)).map((row) => row.replace(/[_h]/g, ' '))
  return { name: id, rows, legend: null }
}

export function builtInSketches(): Sketch[] {
  return gamesForLevels().flatMap((game) => {
    const sketches = game.builtInLevels?.()?.map(sketchOfLevel) ?? [sketchOfGame(game)]
    return sketches.map((sketch) => ({ ...sketch, game: game.id }))
  })
}
