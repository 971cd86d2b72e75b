import { isError, type Level, type LevelBuilding, regionsOf } from '../../core/level.ts'
import { findMarks, type Problem, type Sketch } from '../../core/sketch.ts'
import { counted } from '../../core/text.ts'
import { AGENTS, halfOf, startProblems, TEAM_NAMES, teamOf } from './field.ts'

export function isContestLayout(extension: string, rows: readonly string[]): boolean {
  return extension === '.lay' && !rows.some((row) => row.includes('@')) && rows.some((row) => /[2-4]/.test(row))
}

/** Dots that nobody can reach stay, since they count towards the end as they do in the course. */
function hintsFor({ tiles, ghosts, width }: Level): Problem[] {
  const regions = regionsOf(tiles, { wrap: false, areDoorsShut: false })
  const targets = TEAM_NAMES.map((_, team) => findMarks(tiles, '.', (x) => halfOf(x, width) !== team))
  const lost = targets.flatMap((dots, team) => {
    const reaches = ghosts.filter((_, agent) => teamOf(agent) === team).map((start) => regions.reachFrom(start))
    return dots.filter(({ x, y }) => !reaches.some((isReached) => isReached(x, y)))
  })
  const [blue, red] = targets.map(({ length }) => length)
  const hints = [
    lost.length > 0 && { message: `${counted(lost.length, 'dot')} can never be taken`, tiles: lost },
    red !== blue && {
      message: `the halves are uneven: red's has ${counted(red, 'dot')}, and blue's ${blue}`,
      tiles: [],
    },
  ]
  return hints.flatMap((hint) => (hint ? { severity: 'hint', ...hint } : []))
}

/** The digits 1 to 4 are the agents, who stand in the level as its ghosts. Its Pac-Man is the first of them. */
export function captureLevelOf({ rows, name, author }: Sketch): LevelBuilding {
  const width = rows[0].length
  const marked = AGENTS.map((agent) => findMarks(rows, String(agent + 1)))
  const problems = startProblems(marked, width)
  const others = findMarks(rows, '@56789')
  if (others.length > 0) {
    const message = `only the digits 1 to 4 are starts in capture, so ${counted(others.length, 'other')} became floor`
    problems.push({ severity: 'notice', message, tiles: others })
  }
  const tiles = rows.map((row) => row.replace(/[^#.o]/g, ' '))
  // The course has such a layout, for trying moves on.
  if (!tiles.some((row) => row.includes('.')))
    problems.push({ severity: 'notice', message: 'there is no dot to take, so every game is a draw', tiles: [] })
  if (problems.some(isError)) return { level: null, problems }
  const ghosts = marked.map(([start], agent) => (agent === 0 ? start : { ...start, digit: agent + 1 }))
  const header = { name, ...(author !== undefined && { author }), game: 'capture' }
  const level = { ...header, width, height: rows.length, tiles, pacman: ghosts[0], ghosts, legend: null }
  return { level, problems: [...problems, ...hintsFor(level)] }
}
