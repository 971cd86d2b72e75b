import { countTiles, foodOutOfReach, isError, type Level } from '../../core/level.ts'
import { LIMITS } from '../../core/limits.ts'
import { withMarks } from '../../core/sketch.ts'
import { counted } from '../../core/text.ts'
import { drawLevel, errorOf, examineSketch } from '../../formats/level/level.ts'
import { type LevelOptions, pairsOf } from '../../formats/level/level-options.ts'
import { readSketch } from '../../formats/level/sketch.ts'
import type { GameDefinition } from '../../games/definition.ts'
import { levelUseOf } from '../../games/level-games.ts'
import { createGame } from '../../games/setup.ts'
import { readText } from '../../host/reading.ts'
import type { Report } from './report.ts'

const MOST_TILES = 100

/** The level as the game that it opens has it. */
function describe(
  level: Level,
  game: GameDefinition,
  options: LevelOptions,
  isPlayable: boolean,
): Pick<Report, 'level' | 'game' | 'lines'> {
  const { name, author, width, height, legend } = level
  const tiles = game.ownLevels ? level.tiles : withMarks(level.tiles, foodOutOfReach(level, levelUseOf(game)), ' ')
  const [dots, pellets, ghosts] = [countTiles(tiles, '.'), countTiles(tiles, 'o'), level.ghosts.length]
  const inPlay =
    isPlayable && !game.field ? createGame({ ...options, game: game.id, levels: [level] }).ghostCount : undefined
  const facts = [
    `${width} x ${height}`,
    counted(dots, 'dot'),
    counted(pellets, 'pellet'),
    counted(ghosts, game.field ? 'agent' : 'ghost'),
  ]
  if (inPlay !== undefined && inPlay !== ghosts) facts.push(`${inPlay} in play`)
  if (game.field) facts.push(`a team ends it with ${game.field.goalOf(dots)}`)
  if (legend) facts.push(`legend at (${legend.x},${legend.y})`)
  const title = `"${name}"${author === undefined ? '' : ` by ${author}`} opens ${[game.id, ...pairsOf(options)].join(' ')}`
  return {
    level: { width, height, dots, pellets, ghosts },
    game: game.id,
    lines: [title, facts.join(', '), ...drawLevel({ ...level, tiles })],
  }
}

export function checkLevel(file: string): Report {
  const reading = readSketch(readText(file, LIMITS.smallFileBytes), file)
  const { level, game, problems } = examineSketch(reading, file)
  const errors = problems.filter(isError).map((problem) => errorOf(problem, reading))
  return {
    file,
    ok: errors.length === 0,
    error: errors.at(0)?.message,
    moreErrors: errors.slice(1).map(({ message }) => message),
    notices: problems.slice(errors.length).map(({ message }) => message),
    problems: problems.map((problem, index) => ({
      ...problem,
      tiles: problem.tiles.slice(0, MOST_TILES),
      line: errors.at(index)?.line,
      column: errors.at(index)?.column,
    })),
    ...(level ? describe(level, game, reading.options, errors.length === 0) : { lines: [] }),
  }
}
