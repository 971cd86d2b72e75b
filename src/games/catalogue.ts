import { InputError } from '../core/errors.ts'
import { arcade } from './arcade/definition.ts'
import { ascii } from './ascii/definition.ts'
import { berkeley } from './berkeley/definition.ts'
import { capture } from './capture/definition.ts'
import { course } from './course/definition.ts'
import type { GameDefinition } from './definition.ts'
import { hasEqualTeams } from './definition.ts'
import { maze } from './maze/definition.ts'
import { screen } from './screen/definition.ts'

const DEFINITIONS = [arcade, ascii, screen, maze, course, berkeley, capture] as const

/** Any one of the games, with its id and its options in its type. */
export type KnownDefinition = (typeof DEFINITIONS)[number]

export const GAMES: readonly GameDefinition[] = DEFINITIONS

/** Those in which one Pac-Man plays for a score. */
export const SOLO_GAMES: readonly GameDefinition[] = GAMES.filter((game) => !hasEqualTeams(game))

export function findDefinition(id: string): GameDefinition | undefined {
  return GAMES.find((definition) => definition.id === id)
}

export function definitionOf(id: string): GameDefinition {
  const definition = findDefinition(id)
  if (definition) return definition
  throw new InputError(`there is no game called "${id}": choose ${GAMES.map((game) => game.id).join(', ')}`)
}

/** The game that a level or config file opens. Any other extension is a text level. */
export function definitionOfFile(name: string): GameDefinition {
  return GAMES.find(({ extension }) => extension && name.toLowerCase().endsWith(extension)) ?? ascii
}
