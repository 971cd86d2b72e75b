import { expect, test } from 'vitest'
import { createGame } from '../../../games/setup.ts'
import { areSameAgents, areSameGhosts } from './parts.ts'

/** The fields in which two parts may differ and still be packed as one. */
function overlooked<Part extends object>(part: Part, areSame: (one: Part, other: Part) => boolean): string[] {
  return Object.keys(part).filter((field) => areSame(part, { ...part, [field]: { x: -9, y: -9 } }))
}

test('ghosts or agents that differ in any field that can change are packed apart', () => {
  expect(overlooked(createGame({ game: 'arcade' }).view().ghosts[0], areSameGhosts)).toEqual([])
  expect(overlooked(createGame({ game: 'capture' }).view().agents[0], areSameAgents)).toEqual(['team', 'start'])
})
