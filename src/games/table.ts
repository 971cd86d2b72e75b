import { InputError } from '../core/errors.ts'
import { arcade } from './arcade/row.ts'
import { ascii } from './ascii/row.ts'
import { course } from './course/row.ts'
import { maze } from './maze/row.ts'
import type { GameRow } from './row.ts'
import { screen } from './screen/row.ts'

export const GAMES: readonly GameRow[] = [arcade, ascii, screen, maze, course]

export function findRow(id: string): GameRow | undefined {
  return GAMES.find((row) => row.id === id)
}

export function rowOf(id: string): GameRow {
  const row = findRow(id)
  if (row) return row
  throw new InputError(`there is no game called "${id}": choose ${GAMES.map((game) => game.id).join(', ')}`)
}

/** The game that a level or config file opens. Any other extension is a text level. */
export function rowOfFile(name: string): GameRow {
  return GAMES.find(({ extension }) => extension && name.toLowerCase().endsWith(extension)) ?? ascii
}
