import { PLANES } from '../../batch/planes.ts'
import { GAMES, SOLO_GAMES } from '../../games/catalogue.ts'

/** A module for the Python package, with what it must know before Node is started. */
export function pythonFacts(version: string): string {
  const tuple = (names: readonly string[]): string => `(${names.map((name) => JSON.stringify(name)).join(', ')})`
  const lines = [
    `VERSION = "${version}"`,
    `GAMES = ${tuple(SOLO_GAMES.map(({ id }) => id))}`,
    `ENVIRONMENTS = ${tuple(GAMES.map(({ id }) => id))}`,
    `PLANES = ${tuple(PLANES)}`,
  ]
  return `# Written by the build.\n${lines.join('\n')}\n`
}
